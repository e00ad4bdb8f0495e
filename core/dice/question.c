#include "core/dice/question.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/number/parse.h"

#define DEFAULT_EXPRESSION "2d6"

/* Each slot's two keys come first. */
const char *const zary_dice_keys[] = {
  "expression",   "name",   "expression-2", "name-2", "expression-3", "name-3",
  "expression-4", "name-4", "expression-5", "name-5", "expression-6", "name-6",
  "condition",    "target", "target-end",   "table",  NULL,
};

const char *zary_dice_expression_key (guint slot)
{
  g_return_val_if_fail (slot < ZARY_DICE_MAX_ENTRIES, NULL);
  return zary_dice_keys[(gsize) 2 * slot];
}

const char *zary_dice_name_key (guint slot)
{
  g_return_val_if_fail (slot < ZARY_DICE_MAX_ENTRIES, NULL);
  return zary_dice_keys[(gsize) 2 * slot + 1];
}

/* On one line, without outer spaces; NULL if nothing is left. */
static char *tidy (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  GString *line = g_string_new (NULL);
  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar character = g_utf8_get_char (p);
    gboolean blank = g_unichar_iscntrl (character) || g_unichar_isspace (character);
    g_string_append_unichar (line, blank ? ' ' : character);
  }
  g_autofree char *text = g_strstrip (g_string_free (line, FALSE));
  return *text != '\0' ? g_steal_pointer (&text) : NULL;
}

gboolean zary_dice_target_is_blank (const char *typed)
{
  g_autofree char *visible = tidy (typed);
  return visible == NULL;
}

static gboolean share_sweep (ZaryDiceQuestion *self, const ZaryDiceSweep *sweep, GError **error)
{
  if (self->sweep == NULL)
    self->sweep = sweep;
  if (sweep == NULL ||
      (sweep->count == self->sweep->count &&
       memcmp (sweep->values, self->sweep->values, sweep->count * sizeof *sweep->values) == 0))
    return TRUE;
  return zary_refuse (error, _ ("Sweeps can be compared only over the same values."));
}

static gboolean read_roll (ZaryDiceQuestion *self, const ZaryFields *fields, guint slot,
                           GError **error)
{
  const char *key = zary_dice_expression_key (slot);
  const char *text = zary_fields_get (fields, key, slot == 0 ? DEFAULT_EXPRESSION : NULL);
  if (text == NULL)
    return TRUE;
  ZaryDiceExpr *expr = zary_dice_expr_parse (text, error);
  if (expr == NULL)
    return zary_error_blame (error, key);

  char *name = tidy (zary_fields_get (fields, zary_dice_name_key (slot), ""));
  self->rolls[self->count++] = (ZaryDiceRoll){ slot, name, expr };
  if (!share_sweep (self, zary_dice_expr_get_sweep (expr), error))
    return zary_error_blame (error, key);
  if (name == NULL || g_utf8_strlen (name, -1) <= ZARY_DICE_MAX_NAME_LENGTH)
    return TRUE;
  zary_refuse_limit (error, _ ("A name is limited to %d characters."), ZARY_DICE_MAX_NAME_LENGTH);
  return zary_error_blame (error, zary_dice_name_key (slot));
}

static gboolean read_target (ZaryDiceQuestion *self, const ZaryFields *fields, const char *key,
                             mpz_ptr target, GError **error)
{
  const char *typed = zary_fields_get (fields, key, "");
  gboolean blank = zary_dice_target_is_blank (typed);
  self->has_target &= !blank;
  return blank || zary_parse_whole (typed, target, error) || zary_error_blame (error, key);
}

static gboolean read_condition (ZaryDiceQuestion *self, const ZaryFields *fields, GError **error)
{
  const char *condition = zary_fields_get (fields, "condition", "eq");
  if (!zary_relation_from_id (condition, &self->relation)) {
    zary_refuse (error, _ ("The condition “%s” is not one of eq, ge, le, gt, lt and between."),
                 condition);
    return zary_error_blame (error, "condition");
  }

  gboolean band = self->relation == ZARY_RELATION_BETWEEN;
  self->has_target = TRUE;
  if (!read_target (self, fields, "target", self->target, error) ||
      (band && !read_target (self, fields, "target-end", self->target_end, error)))
    return FALSE;
  if (band && mpz_cmp (self->target, self->target_end) > 0)
    mpz_swap (self->target, self->target_end);
  return TRUE;
}

/* A sweep puts them all on one axis. */
static gboolean check_figures (const ZaryDiceQuestion *self, GError **error)
{
  gboolean tested = zary_dice_expr_get_test (self->rolls[0].expr) != NULL;
  for (guint i = 1; self->sweep != NULL && !self->has_target && i < self->count; i++) {
    if ((zary_dice_expr_get_test (self->rolls[i].expr) != NULL) != tested) {
      zary_refuse (
          error,
          _ ("A sweep compares either chances or means. End every roll with a test, or none."));
      return zary_error_blame (error, zary_dice_expression_key (self->rolls[i].slot));
    }
  }
  return TRUE;
}

ZaryDiceQuestion *zary_dice_question_read (const ZaryFields *fields, GError **error)
{
  g_autoptr (ZaryDiceQuestion) self = g_new0 (ZaryDiceQuestion, 1);
  mpz_inits (self->target, self->target_end, NULL);
  self->table = zary_fields_get_flag (fields, "table");
  for (guint slot = 0; slot < ZARY_DICE_MAX_ENTRIES; slot++)
    if (!read_roll (self, fields, slot, error))
      return NULL;
  return read_condition (self, fields, error) && check_figures (self, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void zary_dice_question_free (ZaryDiceQuestion *self)
{
  for (guint i = 0; i < self->count; i++) {
    g_free (self->rolls[i].name);
    zary_dice_expr_unref (self->rolls[i].expr);
  }
  mpz_clears (self->target, self->target_end, NULL);
  g_free (self);
}
