#include "app/pages/dice/draft.h"

#include "core/base/error.h"
#include "core/base/str.h"
#include "core/dice/notation/opening.h"
#include "core/number/parse.h"
#include "core/number/plain.h"

#define REFUSED_OPENING "?"

static void store_total (char **place, gint64 total)
{
  zary_str_take (place, g_strdup_printf ("%" G_GINT64_FORMAT, total));
}

static void store_text (ZaryDiceDraft *self, guint slot, const char *text)
{
  ZaryDiceLine *line = &self->lines[slot];
  zary_str_set (&line->text, text);
  g_clear_pointer (&line->expr, zary_dice_expr_unref);
  line->expr = zary_dice_expr_parse (line->text, NULL);
  g_clear_error (&self->opening_refusal);
}

static void clear_line (ZaryDiceLine *line)
{
  g_clear_pointer (&line->text, g_free);
  g_clear_pointer (&line->name, g_free);
  g_clear_pointer (&line->expr, zary_dice_expr_unref);
}

void zary_dice_draft_clear (ZaryDiceDraft *self)
{
  for (; self->count > 0; self->count--)
    clear_line (&self->lines[self->count - 1]);
  g_clear_pointer (&self->target, g_free);
  g_clear_pointer (&self->target_end, g_free);
  g_clear_error (&self->opening_refusal);
}

void zary_dice_draft_load (ZaryDiceDraft *self, const ZaryFields *question)
{
  zary_dice_draft_clear (self);
  for (guint slot = 0; slot < ZARY_DICE_MAX_ENTRIES; slot++)
    if (slot == 0 || zary_fields_get (question, zary_dice_expression_key (slot), NULL) != NULL)
      self->count = slot + 1;

  g_autofree char *usual = zary_dice_spell_plain (2, 6);
  for (guint slot = 0; slot < self->count; slot++) {
    store_text (
        self, slot,
        zary_fields_get (question, zary_dice_expression_key (slot), slot == 0 ? usual : ""));
    zary_str_set (&self->lines[slot].name,
                  zary_fields_get (question, zary_dice_name_key (slot), ""));
  }
  if (!zary_relation_from_id (zary_fields_get (question, "condition", ""), &self->relation))
    self->relation = ZARY_RELATION_EXACTLY;
  zary_str_set (&self->target, zary_fields_get (question, "target", ""));
  zary_str_set (&self->target_end, zary_fields_get (question, "target-end", ""));
}

void zary_dice_draft_save (const ZaryDiceDraft *self, ZaryFields *question)
{
  for (guint slot = 0; slot < self->count; slot++) {
    const ZaryDiceLine *line = &self->lines[slot];
    zary_fields_set (question, zary_dice_expression_key (slot), line->text);
    zary_fields_set (question, zary_dice_name_key (slot), *line->name != '\0' ? line->name : NULL);
  }
  zary_fields_set (question, "condition", zary_relation_get_id (self->relation));
  zary_fields_set (question, "target", self->target);
  if (self->relation == ZARY_RELATION_BETWEEN)
    zary_fields_set (question, "target-end", self->target_end);
}

/* The test of the only expression, if the controls can hold it. */
static const ZaryDiceTest *get_plain_test (const ZaryDiceDraft *self)
{
  const ZaryDiceExpr *expr = self->count == 1 ? self->lines[0].expr : NULL;
  const ZaryDiceTest *test = expr != NULL ? zary_dice_expr_get_test (expr) : NULL;
  if (test == NULL || zary_dice_expr_get_sweep (expr) != NULL)
    return NULL;
  return test->relation == ZARY_RELATION_BETWEEN ||
                 zary_dice_expr_get_comparison (expr, NULL) != NULL
             ? test
             : NULL;
}

static void mirror_test (ZaryDiceDraft *self)
{
  const ZaryDiceTest *test = get_plain_test (self);
  if (test == NULL)
    return;
  self->relation = test->relation;
  zary_str_take (&self->target, zary_plain_count (zary_dice_expr_get_target (self->lines[0].expr)));
  if (test->relation == ZARY_RELATION_BETWEEN)
    store_total (&self->target_end, test->last);
}

static void adopt_test (ZaryDiceDraft *self)
{
  mirror_test (self);
  if (get_plain_test (self) != NULL)
    store_text (self, 0, zary_dice_expr_get_roll_text (self->lines[0].expr));
}

void zary_dice_draft_set_text (ZaryDiceDraft *self, guint slot, const char *text)
{
  store_text (self, slot, text);
  mirror_test (self);
}

void zary_dice_draft_set_example (ZaryDiceDraft *self, guint slot, const char *text)
{
  if (self->count == 1) {
    zary_str_set (&self->target, "");
    zary_str_set (&self->target_end, "");
  }
  zary_dice_draft_set_text (self, slot, text);
}

void zary_dice_draft_set_name (ZaryDiceDraft *self, guint slot, const char *name)
{
  zary_str_set (&self->lines[slot].name, name);
}

static gboolean read_number (const char *text, const char *key, guint min, guint max, guint *number,
                             GError **error)
{
  gint64 value = 0;
  if (!zary_parse_whole_in_range (text, min, max, &value, error))
    return zary_error_blame (error, key);
  *number = (guint) value;
  return TRUE;
}

void zary_dice_draft_set_opening (ZaryDiceDraft *self, guint slot, const char *dice,
                                  const char *faces)
{
  const char *old = self->lines[slot].text;
  guint count = 0;
  guint sides = 0;
  const char *rest = g_str_has_prefix (old, REFUSED_OPENING)
                         ? old + strlen (REFUSED_OPENING)
                         : zary_dice_read_opening (old, &count, &sides);
  /* From blank controls, one click or one digit is enough for a whole roll. */
  if (rest == NULL) {
    dice = *dice != '\0' ? dice : "1";
    faces = *faces != '\0' ? faces : "6";
  }

  GError *refusal = NULL;
  g_autofree char *opening =
      read_number (faces, "faces", 1, ZARY_DICE_MAX_FACES, &sides, &refusal) &&
              read_number (dice, "dice", 0, ZARY_DICE_MAX_DICE, &count, &refusal)
          ? zary_dice_spell_plain (count, sides)
          : g_strdup (REFUSED_OPENING);
  g_autofree char *text = g_strconcat (opening, rest, NULL);
  zary_dice_draft_set_text (self, slot, text);
  self->opening_refusal = refusal;
}

void zary_dice_draft_add_line (ZaryDiceDraft *self)
{
  g_return_if_fail (self->count < ZARY_DICE_MAX_ENTRIES);
  self->lines[self->count++] = (ZaryDiceLine){ g_strdup (""), g_strdup (""), NULL };
}

void zary_dice_draft_remove_line (ZaryDiceDraft *self, guint slot)
{
  g_return_if_fail (self->count > 1 && slot < self->count);
  clear_line (&self->lines[slot]);
  for (self->count--; slot < self->count; slot++)
    self->lines[slot] = self->lines[slot + 1];
  self->lines[self->count] = (ZaryDiceLine){ NULL };
  g_clear_error (&self->opening_refusal);
  mirror_test (self);
}

gboolean zary_dice_draft_is_overruled (const ZaryDiceDraft *self)
{
  for (guint slot = 0; slot < self->count; slot++)
    if (self->lines[slot].expr == NULL || zary_dice_expr_get_test (self->lines[slot].expr) == NULL)
      return FALSE;
  return get_plain_test (self) == NULL;
}

void zary_dice_draft_set_condition (ZaryDiceDraft *self, ZaryRelation relation, const char *target,
                                    const char *target_end)
{
  const gboolean starts_band = relation == ZARY_RELATION_BETWEEN && relation != self->relation &&
                               zary_dice_target_is_blank (target_end);
  g_autofree char *typed = g_strdup (target);
  g_autofree char *typed_end = g_strdup (starts_band ? target : target_end);
  adopt_test (self);
  self->relation = relation;
  zary_str_set (&self->target, typed);
  zary_str_set (&self->target_end, typed_end);
}

void zary_dice_draft_set_band (ZaryDiceDraft *self, ZaryDiceRange band)
{
  adopt_test (self);
  self->relation = ZARY_RELATION_BETWEEN;
  store_total (&self->target, band.from);
  store_total (&self->target_end, band.to);
}

/* From one end of the band to the other; 0 while either is not a total. */
static gint64 measure_band (const ZaryDiceDraft *self)
{
  const gint64 limit = ZARY_DICE_MAX_TOTAL;
  gint64 from = 0;
  gint64 to = 0;
  return zary_parse_whole_in_range (self->target, -limit, limit, &from, NULL) &&
                 zary_parse_whole_in_range (self->target_end, -limit, limit, &to, NULL)
             ? ABS (to - from)
             : 0;
}

void zary_dice_draft_pick (ZaryDiceDraft *self, gint64 total)
{
  adopt_test (self);
  if (self->relation == ZARY_RELATION_BETWEEN)
    store_total (&self->target_end, total + measure_band (self));
  store_total (&self->target, total);
}
