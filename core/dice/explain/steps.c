#include "core/dice/explain/steps.h"

#include "core/number/format.h"

void zary_steps_add (ZarySteps *self, char *text, GString *formula)
{
  ZaryDiceStep *step = g_new (ZaryDiceStep, 1);
  step->heading = g_strdup (g_steal_pointer (&self->heading));
  step->text = text;
  step->formula = formula != NULL ? g_string_free (formula, FALSE) : NULL;
  g_ptr_array_add (self->steps, step);
}

void zary_steps_append_count (GString *formula, mpz_srcptr count)
{
  g_autofree char *text = zary_format_count (count, ZARY_LENGTH_SHORT);
  g_string_append (formula, text);
}

void zary_steps_append_int (GString *formula, gint64 value)
{
  g_autofree char *text = zary_format_int (value);
  g_string_append (formula, text);
}
