#include "app/pages/dice/model.h"

#include <glib/gi18n-lib.h>

#include "core/base/str.h"
#include "core/dice/square.h"
#include "core/dice/topic.h"

#define FRAME_MS 20
#define FRAMES_PER_BATCH 40

struct _ZaryDiceModel {
  ZaryPageModel parent_instance;

  ZaryDiceDraft draft;
  ZaryDiceLook look;
  ZaryDiceAnswer *shown;
  gboolean dice_edited; /* since the answer on show */
  char *marked_row;

  ZaryDiceExpr *rolled; /* what the look's rolls are of; NULL if that is yet to be answered */
  ZaryDiceExpr *rival;  /* what they are rolled against, or NULL */
  ZarySimulation *simulation;
  guint rolls_per_frame;
  guint timer;
};

G_DEFINE_FINAL_TYPE (ZaryDiceModel, zary_dice_model, ZARY_TYPE_PAGE_MODEL)

static guint count_missing_rolls (const ZaryDiceModel *self)
{
  guint64 made = self->simulation != NULL ? zary_simulation_get_rolls (self->simulation) : 0;
  return self->look.rolls - (guint) made;
}

static gboolean roll_some_cb (gpointer model)
{
  ZaryDiceModel *self = model;
  if (self->simulation == NULL)
    self->simulation = zary_simulation_new_contest (self->rolled, self->rival, self->look.seed);
  zary_simulation_roll (self->simulation, MIN (self->rolls_per_frame, count_missing_rolls (self)));
  const gboolean goes_on = count_missing_rolls (self) > 0;
  if (!goes_on)
    self->timer = 0;
  g_signal_emit_by_name (self, "rolled");
  return goes_on;
}

static void start_rolling (ZaryDiceModel *self)
{
  self->rolls_per_frame = count_missing_rolls (self) / FRAMES_PER_BATCH + 1;
  /* Below the priority of drawing, so that slow dice cannot starve it. */
  if (self->timer == 0 && count_missing_rolls (self) > 0)
    self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, FRAME_MS, roll_some_cb, self, NULL);
}

static void stop_rolling (ZaryDiceModel *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->simulation, zary_simulation_free);
  self->look.rolls = 0;
}

/* By their text, as another target may have exploding dice followed deeper. */
static gboolean is_same_roll (const ZaryDiceExpr *expr, const ZaryDiceExpr *other)
{
  return g_str_equal (zary_dice_expr_get_roll_text (expr), zary_dice_expr_get_roll_text (other)) &&
         (zary_dice_expr_get_sweep (expr) == NULL ||
          zary_dice_expr_get_swept_value (expr) == zary_dice_expr_get_swept_value (other));
}

/* Against another rival, the same rolls are made again. */
static void follow_rival (ZaryDiceModel *self, const ZaryDiceEntry *rival)
{
  if (rival == NULL ? self->rival == NULL
                    : self->rival != NULL && is_same_roll (rival->expr, self->rival))
    return;
  g_clear_pointer (&self->simulation, zary_simulation_free);
  g_clear_pointer (&self->rival, zary_dice_expr_unref);
  self->rival = rival != NULL ? zary_dice_expr_ref (rival->expr) : NULL;
}

/* Rolls belong to the dice that they were made of. */
static void follow_entry (ZaryDiceModel *self)
{
  const ZaryDiceEntry *entry = zary_dice_model_get_entry (self);
  if (entry == NULL)
    return;
  if (self->rolled != NULL && !is_same_roll (entry->expr, self->rolled))
    stop_rolling (self);
  g_clear_pointer (&self->rolled, zary_dice_expr_unref);
  self->rolled = zary_dice_expr_ref (entry->expr);
  follow_rival (self, zary_dice_answer_get_rival (self->shown, entry));
  start_rolling (self);
}

static void zary_dice_model_answered (ZaryPageModel *model)
{
  ZaryDiceModel *self = ZARY_DICE_MODEL (model);
  ZaryDiceAnswer *answer = ZARY_DICE_ANSWER (zary_page_model_get_answer (model));
  if (answer == NULL)
    return;
  /* A zoom belongs to the totals that it was made on. */
  if (self->dice_edited && self->shown != NULL &&
      !zary_dice_range_equal (zary_dice_range_whole (answer), zary_dice_range_whole (self->shown)))
    self->look.zoomed = FALSE;
  self->dice_edited = FALSE;
  g_set_object (&self->shown, answer);
  follow_entry (self);
  zary_page_model_note_view (model);
}

static void zary_dice_model_write_example (ZaryFields *question, ZaryFields *view)
{
  zary_fields_set (question, "condition", "ge");
  zary_fields_set (question, "target", "8");
}

static void zary_dice_model_load (ZaryPageModel *model, const ZaryFields *question,
                                  const ZaryFields *view)
{
  ZaryDiceModel *self = ZARY_DICE_MODEL (model);
  stop_rolling (self);
  g_clear_pointer (&self->rolled, zary_dice_expr_unref);
  zary_dice_draft_load (&self->draft, question);
  self->look = zary_dice_look_load (view);
  self->look.selected = MIN (self->look.selected, self->draft.count - 1);
  self->dice_edited = FALSE;
  g_signal_emit_by_name (self, "rolled");
}

static void zary_dice_model_save (ZaryPageModel *model, ZaryFields *question, ZaryFields *view)
{
  ZaryDiceModel *self = ZARY_DICE_MODEL (model);
  ZaryDiceLook look = self->look;
  if (look.tab == ZARY_DICE_TAB_SQUARE && !zary_dice_model_check_tab (self, look.tab, NULL))
    look.tab = ZARY_DICE_TAB_CHART;
  zary_dice_draft_save (&self->draft, question);
  zary_dice_look_save (&look, view);
}

/* The table's marked row, or else the whole answer as the command line prints it. */
static char *zary_dice_model_copy (ZaryPageModel *model, const char **message)
{
  const ZaryDiceModel *self = ZARY_DICE_MODEL (model);
  ZaryAnswer *answer = zary_page_model_get_answer (model);
  if (answer == NULL || zary_page_model_is_concealed (model))
    return NULL;
  const gboolean is_row = self->look.tab == ZARY_DICE_TAB_TABLE && self->marked_row != NULL;
  *message = is_row ? _ ("Row copied") : _ ("Answer copied");
  return is_row ? g_strdup (self->marked_row) : zary_answer_to_text (answer);
}

static void zary_dice_model_dispose (GObject *object)
{
  g_clear_handle_id (&ZARY_DICE_MODEL (object)->timer, g_source_remove);
  G_OBJECT_CLASS (zary_dice_model_parent_class)->dispose (object);
}

static void zary_dice_model_finalize (GObject *object)
{
  ZaryDiceModel *self = ZARY_DICE_MODEL (object);
  stop_rolling (self);
  g_clear_pointer (&self->rival, zary_dice_expr_unref);
  g_clear_pointer (&self->rolled, zary_dice_expr_unref);
  g_clear_object (&self->shown);
  g_free (self->marked_row);
  zary_dice_draft_clear (&self->draft);
  G_OBJECT_CLASS (zary_dice_model_parent_class)->finalize (object);
}

static void zary_dice_model_class_init (ZaryDiceModelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_dice_model_dispose;
  G_OBJECT_CLASS (klass)->finalize = zary_dice_model_finalize;
  g_signal_new ("rolled", ZARY_TYPE_DICE_MODEL, G_SIGNAL_RUN_FIRST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  ZaryPageModelClass *model_class = ZARY_PAGE_MODEL_CLASS (klass);
  model_class->topic = &zary_dice_topic;
  model_class->write_example = zary_dice_model_write_example;
  model_class->load = zary_dice_model_load;
  model_class->save = zary_dice_model_save;
  model_class->answered = zary_dice_model_answered;
  model_class->copy = zary_dice_model_copy;
}

static void zary_dice_model_init (ZaryDiceModel *self)
{
}

void zary_dice_model_watch (ZaryDiceModel *self, GCallback show, gpointer widget)
{
  g_signal_connect_object (self, "changed", show, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "answered", show, widget, G_CONNECT_SWAPPED);
}

const ZaryDiceDraft *zary_dice_model_get_draft (ZaryDiceModel *self)
{
  return &self->draft;
}

static void note_dice_edit (ZaryDiceModel *self, const char *run)
{
  self->dice_edited = TRUE;
  zary_page_model_note_edit (ZARY_PAGE_MODEL (self), run);
}

void zary_dice_model_set_line (ZaryDiceModel *self, guint slot, const char *text, const char *name)
{
  self->look.selected = slot;
  zary_dice_draft_set_text (&self->draft, slot, text);
  zary_dice_draft_set_name (&self->draft, slot, name);
  note_dice_edit (self, zary_dice_expression_key (slot));
}

void zary_dice_model_select (ZaryDiceModel *self, guint slot)
{
  self->look.selected = MIN (slot, self->draft.count - 1);
  follow_entry (self);
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}

void zary_dice_model_add_line (ZaryDiceModel *self)
{
  zary_dice_draft_add_line (&self->draft);
  self->look.selected = self->draft.count - 1;
  note_dice_edit (self, NULL);
}

void zary_dice_model_remove_line (ZaryDiceModel *self, guint slot)
{
  zary_dice_draft_remove_line (&self->draft, slot);
  self->look.selected = MIN (slot, self->draft.count - 1);
  self->dice_edited = TRUE;
  zary_page_model_note_replacement (ZARY_PAGE_MODEL (self), _ ("Expression removed"));
}

void zary_dice_model_set_opening (ZaryDiceModel *self, const char *dice, const char *faces)
{
  zary_dice_draft_set_opening (&self->draft, self->look.selected, dice, faces);
  note_dice_edit (self, "opening");
}

void zary_dice_model_respell (ZaryDiceModel *self, const char *text)
{
  zary_dice_draft_set_text (&self->draft, self->look.selected, text);
  note_dice_edit (self, NULL);
}

void zary_dice_model_set_example (ZaryDiceModel *self, const char *text)
{
  zary_dice_draft_set_example (&self->draft, self->look.selected, text);
  self->look.has_value = FALSE;
  zary_page_model_drop_focus (ZARY_PAGE_MODEL (self));
  note_dice_edit (self, NULL);
}

void zary_dice_model_set_condition (ZaryDiceModel *self, ZaryRelation relation, const char *target,
                                    const char *target_end)
{
  zary_dice_draft_set_condition (&self->draft, relation, target, target_end);
  zary_page_model_note_edit (ZARY_PAGE_MODEL (self), "condition");
}

void zary_dice_model_set_band (ZaryDiceModel *self, ZaryDiceRange band)
{
  if (zary_dice_draft_is_overruled (&self->draft))
    return;
  zary_dice_draft_set_band (&self->draft, band);
  zary_page_model_note_edit (ZARY_PAGE_MODEL (self), "condition");
}

void zary_dice_model_pick (ZaryDiceModel *self, gint64 total)
{
  if (zary_dice_draft_is_overruled (&self->draft))
    return;
  zary_dice_draft_pick (&self->draft, total);
  zary_page_model_note_edit (ZARY_PAGE_MODEL (self), "condition");
}

ZaryDiceChart zary_dice_model_get_chart (ZaryDiceModel *self)
{
  ZaryDiceChart chart = { self->shown, self->look, self->simulation,
                          zary_page_model_is_concealed (ZARY_PAGE_MODEL (self)), .keyed = TRUE };
  if (!zary_dice_model_check_tab (self, chart.look.tab, NULL))
    chart.look.tab = ZARY_DICE_TAB_CHART;
  return chart;
}

const ZaryDiceEntry *zary_dice_model_get_entry (ZaryDiceModel *self)
{
  ZaryAnswer *answer = zary_page_model_get_answer (ZARY_PAGE_MODEL (self));
  return answer != NULL ? zary_dice_look_get_entry (&self->look, ZARY_DICE_ANSWER (answer)) : NULL;
}

gboolean zary_dice_model_check_tab (ZaryDiceModel *self, ZaryDiceTab tab, GError **error)
{
  ZarySquare square;
  if (tab == ZARY_DICE_TAB_TABLE)
    return !zary_page_model_is_concealed (ZARY_PAGE_MODEL (self));
  return tab == ZARY_DICE_TAB_CHART || self->shown == NULL ||
         zary_square_init (&square, zary_dice_look_get_entry (&self->look, self->shown), error);
}

void zary_dice_model_set_tab (ZaryDiceModel *self, ZaryDiceTab tab)
{
  self->look.tab = tab;
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}

void zary_dice_model_set_scale (ZaryDiceModel *self, ZaryRelation relation, gboolean log)
{
  self->look.relation = relation;
  self->look.log = log;
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}

void zary_dice_model_choose_value (ZaryDiceModel *self, gint64 value)
{
  self->look.has_value = TRUE;
  self->look.value = value;
  follow_entry (self);
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}

void zary_dice_model_set_zoom (ZaryDiceModel *self, const ZaryDiceRange *zoom)
{
  self->look.zoomed = zoom != NULL;
  if (zoom != NULL)
    self->look.zoom = *zoom;
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}

void zary_dice_model_set_marked_row (ZaryDiceModel *self, const char *text)
{
  zary_str_set (&self->marked_row, text);
}

void zary_dice_model_roll (ZaryDiceModel *self, guint count)
{
  if (zary_dice_model_get_entry (self) == NULL)
    return;
  if (self->look.rolls == 0)
    self->look.seed = g_random_int ();
  self->look.rolls = MIN (self->look.rolls + count, ZARY_DICE_MAX_ROLLS);
  start_rolling (self);
  zary_dice_model_set_tab (self, ZARY_DICE_TAB_CHART);
}

void zary_dice_model_clear_rolls (ZaryDiceModel *self)
{
  stop_rolling (self);
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}
