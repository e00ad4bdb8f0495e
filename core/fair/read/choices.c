#include "core/fair/read/choices.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"

#define LETTERS 26

static const char *const form_ids[] = {
  [ZARY_FAIR_AS_ROLLS] = "rolls",
  [ZARY_FAIR_AS_TOTALS] = "totals",
  [ZARY_FAIR_AS_COUNTS] = "counts",
};

static const char *get_unless_blank (const ZaryFields *fields, const char *key)
{
  const char *text = zary_fields_get (fields, key, "");
  return text[strspn (text, " \t")] != '\0' ? text : NULL;
}

gboolean zary_fair_choices_read (ZaryFairChoices *self, const ZaryFields *fields, GError **error)
{
  const char *form = get_unless_blank (fields, "as");

  *self = (ZaryFairChoices){
    .dice = get_unless_blank (fields, "dice"),
    .columns = get_unless_blank (fields, "columns"),
  };
  for (; self->form < G_N_ELEMENTS (form_ids); self->form++)
    if (g_strcmp0 (form, form_ids[self->form]) == 0)
      return TRUE;

  self->form = ZARY_FAIR_AS_UNSAID;
  zary_refuse (error, _ ("“%s” is not one of rolls, totals and counts."), form);
  return zary_error_blame (error, "as");
}

void zary_fair_choices_write (const ZaryFairChoices *self, ZaryFields *fields)
{
  zary_fields_set (fields, "dice", self->dice);
  zary_fields_set (fields, "as", form_ids[self->form]);
  zary_fields_set (fields, "columns", self->columns);
}

gboolean zary_fair_error_is_about_choices (const GError *error)
{
  static const char *const keys[] = { ZARY_FAIR_CHOICE_KEYS, NULL };
  const char *key = zary_error_get_field (error);

  return key != NULL && g_strv_contains (keys, key);
}

const char *zary_fair_role_get_id (ZaryFairRole role)
{
  static const char *const ids[ZARY_FAIR_ROLE_COUNT] = {
    [ZARY_FAIR_ROLE_NONE] = "skip",     [ZARY_FAIR_ROLE_ROLLS] = "rolls",
    [ZARY_FAIR_ROLE_COUNTS] = "counts", [ZARY_FAIR_ROLE_PLAYER] = "player",
    [ZARY_FAIR_ROLE_SIZE] = "size",
  };
  return ids[role];
}

char *zary_fair_spell_column (guint column)
{
  if (column < LETTERS)
    return g_strdup_printf ("%c", 'A' + column);
  return g_strdup_printf ("%c%c", 'A' + column / LETTERS - 1, 'A' + column % LETTERS);
}

char *zary_fair_spell_roles (const ZaryFairRole *roles, guint count)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++) {
    g_autofree char *letter = zary_fair_spell_column (i);
    g_string_append_printf (text, "%s%s:%s", i > 0 ? "," : "", letter,
                            zary_fair_role_get_id (roles[i]));
  }
  return g_string_free (text, FALSE);
}
