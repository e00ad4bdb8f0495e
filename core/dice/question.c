#include "core/dice/question.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/number/parse.h"

#define DEFAULT_EXPRESSION "2d6"

/* Each slot's two keys come first. */
const char *const zary_dice_keys[] = {
  "expression",   "name",   "expression-2", "name-2", "expression-3", "name-3",
  "expression-4", "name-4", "expression-5", "name-5", "expression-6", "name-6",
  "condition",    "target", "table",        NULL,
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
  if (name == NULL || g_utf8_strlen (name, -1) <= ZARY_DICE_MAX_NAME_LENGTH)
    return TRUE;
  zary_refuse_limit (error, _ ("A name is limited to %d characters."), ZARY_DICE_MAX_NAME_LENGTH);
  return zary_error_blame (error, zary_dice_name_key (slot));
}

static gboolean read_condition (ZaryDiceQuestion *self, const ZaryFields *fields, GError **error)
{
  const char *condition = zary_fields_get (fields, "condition", "eq");
  if (!zary_relation_from_id (condition, &self->relation)) {
    zary_refuse (error, _ ("The condition “%s” is not one of eq, ge, le, gt and lt."), condition);
    return zary_error_blame (error, "condition");
  }

  const char *target = zary_fields_get (fields, "target", "");
  self->has_target = !zary_dice_target_is_blank (target);
  return !self->has_target || zary_parse_whole (target, self->target, error) ||
         zary_error_blame (error, "target");
}

ZaryDiceQuestion *zary_dice_question_read (const ZaryFields *fields, GError **error)
{
  g_autoptr (ZaryDiceQuestion) self = g_new0 (ZaryDiceQuestion, 1);
  mpz_init (self->target);
  self->table = zary_fields_get_flag (fields, "table");
  for (guint slot = 0; slot < ZARY_DICE_MAX_ENTRIES; slot++)
    if (!read_roll (self, fields, slot, error))
      return NULL;
  return read_condition (self, fields, error) ? g_steal_pointer (&self) : NULL;
}

void zary_dice_question_free (ZaryDiceQuestion *self)
{
  for (guint i = 0; i < self->count; i++) {
    g_free (self->rolls[i].name);
    zary_dice_expr_unref (self->rolls[i].expr);
  }
  mpz_clear (self->target);
  g_free (self);
}
