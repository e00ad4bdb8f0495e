#include "app/pages/nardy/hand.h"

#include <glib/gi18n-lib.h>

struct _ZaryHand {
  GObject parent_instance;

  gboolean is_active;
  ZaryDraft draft;
  GError *refusal;
};

G_DEFINE_FINAL_TYPE (ZaryHand, zary_hand, G_TYPE_OBJECT)

static void zary_hand_finalize (GObject *object)
{
  g_clear_error (&ZARY_HAND (object)->refusal);
  G_OBJECT_CLASS (zary_hand_parent_class)->finalize (object);
}

static void zary_hand_class_init (ZaryHandClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_hand_finalize;
  g_signal_new ("changed", ZARY_TYPE_HAND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("finished", ZARY_TYPE_HAND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void zary_hand_init (ZaryHand *self)
{
}

void zary_hand_start (ZaryHand *self, const ZaryDecision *decision)
{
  g_clear_error (&self->refusal);
  self->is_active = decision != NULL;
  if (decision != NULL)
    self->draft = (ZaryDraft){ *decision };
}

const ZaryDraft *zary_hand_get_draft (ZaryHand *self)
{
  return self->is_active ? &self->draft : NULL;
}

char *zary_hand_describe (ZaryHand *self)
{
  const ZaryDraft *draft = &self->draft;
  int n_left = zary_roll_get_moves (draft->decision.roll) - draft->made.n_steps;

  if (self->refusal != NULL)
    return g_strdup (self->refusal->message);
  if (draft->made.n_steps == 0)
    return g_strdup (_ ("Drag a checker, or click it and then where it goes."));
  /* Translators: how many moves of the roll are left, and the die that they use. */
  return g_strdup_printf (
      ngettext ("%d more move, with the %d.", "%d more moves, with the %d.", n_left), n_left,
      zary_draft_get_next_die (draft));
}

gboolean zary_hand_was_refused (ZaryHand *self)
{
  return self->refusal != NULL;
}

/* Whether it may act, which ends the last refusal. */
static gboolean begin_action (ZaryHand *self)
{
  g_clear_error (&self->refusal);
  return self->is_active;
}

static void end_action (ZaryHand *self)
{
  g_signal_emit_by_name (self, "changed");
  if (zary_draft_is_whole (&self->draft))
    g_signal_emit_by_name (self, "finished");
}

void zary_hand_lift (ZaryHand *self, int place)
{
  if (!begin_action (self))
    return;
  self->draft.picked = place;
  self->draft.obstacles = 0;
  end_action (self);
}

void zary_hand_move (ZaryHand *self, int from, int to)
{
  if (!begin_action (self))
    return;
  zary_draft_move (&self->draft, from, to, &self->refusal);
  end_action (self);
}

void zary_hand_click (ZaryHand *self, int place)
{
  if (!begin_action (self))
    return;
  zary_draft_click (&self->draft, place, &self->refusal);
  end_action (self);
}

gboolean zary_hand_take_back (ZaryHand *self)
{
  if (!begin_action (self) || !zary_draft_take_back (&self->draft))
    return FALSE;
  end_action (self);
  return TRUE;
}
