#include "app/cli/command.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/dice/answer.h"
#include "core/dice/simulation.h"
#include "core/dice/topic.h"
#include "core/number/parse.h"

#define QUOTED_CHARACTERS 36

static const ZaryOption options[] = {
  { "eq", N_ ("N"), N_ ("The chance of a total of exactly N") },
  { "ge", N_ ("N"), N_ ("The chance of a total of at least N") },
  { "le", N_ ("N"), N_ ("The chance of a total of at most N") },
  { "gt", N_ ("N"), N_ ("The chance of a total of more than N") },
  { "lt", N_ ("N"), N_ ("The chance of a total of less than N") },
  { "between", N_ ("A..B"), N_ ("The chance of a total from A to B") },
  { "table", NULL, N_ ("List every total with its ways") },
  { "names", N_ ("NAMES"), N_ ("Names for the expressions, with commas between them") },
  { "log", NULL, N_ ("Give the picture a logarithmic scale") },
  { "from", N_ ("N"), N_ ("The lowest total in the picture") },
  { "to", N_ ("N"), N_ ("The highest total in the picture") },
  { "rolls", N_ ("N"), N_ ("Draw this many simulated rolls over the picture") },
  { "seed", N_ ("N"), N_ ("Choose which rolls are simulated") },
  { NULL },
};

/* Adds the text around the character at fault to the message, with a mark under that character. */
static void quote_fault (GError *error, const char *typed)
{
  g_autofree char *text = g_strdelimit (g_utf8_make_valid (typed, -1), "\t\r\n", ' ');
  glong length = g_utf8_strlen (text, -1);
  glong fault = CLAMP (zary_error_get_character (error), 0, length);
  glong start = MAX (fault - QUOTED_CHARACTERS, 0);
  g_autofree char *quoted = g_utf8_substring (text, start, MIN (fault + QUOTED_CHARACTERS, length));
  g_autofree char *message = error->message;
  error->message = g_strdup_printf ("%s\n  %s\n  %*s^", message, quoted, (int) (fault - start), "");
}

static gboolean check_sweep_options (const ZaryFields *given, GError **error)
{
  static const char *const of_totals[] = { "log", "from", "to", "rolls" };
  for (gsize i = 0; i < G_N_ELEMENTS (of_totals); i++)
    if (zary_fields_get (given, of_totals[i], NULL) != NULL)
      return zary_refuse (error, _ ("The option --%s does not apply to a sweep."), of_totals[i]);
  return TRUE;
}

static gboolean check_expression (const char *text, const ZaryFields *given,
                                  const ZaryFields *question, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (ZaryDiceExpr) expr = zary_dice_expr_parse (text, &fault);
  if (expr == NULL) {
    quote_fault (fault, text);
    g_propagate_error (error, g_steal_pointer (&fault));
    return FALSE;
  }
  if (zary_dice_expr_get_sweep (expr) != NULL && !check_sweep_options (given, error))
    return FALSE;
  const char *condition = zary_fields_get (question, "condition", NULL);
  return condition == NULL || zary_dice_expr_get_test (expr) == NULL ||
         zary_refuse (error, _ ("Give only one condition: “%s” has its own, so leave out --%s."),
                      text, condition);
}

static gboolean read_band (const char *text, ZaryFields *question, GError **error)
{
  g_auto (GStrv) ends = g_strsplit (text, "..", 2);
  if (g_strv_length (ends) < 2 || zary_dice_target_is_blank (ends[0]) ||
      zary_dice_target_is_blank (ends[1]))
    return zary_refuse (error, _ ("--between needs two whole numbers, as in “7..9”."));
  zary_fields_set (question, "condition", zary_relation_get_id (ZARY_RELATION_BETWEEN));
  zary_fields_set (question, "target", ends[0]);
  zary_fields_set (question, "target-end", ends[1]);
  return TRUE;
}

static gboolean read_condition (const ZaryFields *given, ZaryFields *question, GError **error)
{
  const char *chosen = NULL;
  for (ZaryRelation relation = 0; relation <= ZARY_RELATION_BETWEEN; relation++) {
    const char *id = zary_relation_get_id (relation);
    const char *target = zary_fields_get (given, id, NULL);
    if (target == NULL)
      continue;
    if (chosen != NULL)
      return zary_refuse (error, _ ("Give only one condition, not both --%s and --%s."), chosen,
                          id);
    if (relation == ZARY_RELATION_BETWEEN)
      return read_band (target, question, error);
    if (zary_dice_target_is_blank (target))
      return zary_refuse (error, _ ("--%s needs a whole number."), id);
    chosen = id;
    zary_fields_set (question, "condition", id);
    zary_fields_set (question, "target", target);
  }
  return TRUE;
}

static gboolean read_names (const char *list, guint expressions, ZaryFields *question,
                            GError **error)
{
  /* A single name may hold commas. */
  g_auto (GStrv) names = g_strsplit (list, ",", expressions == 1 ? 1 : -1);
  if (g_strv_length (names) > expressions)
    return zary_refuse (error, _ ("There are more names than expressions."));
  for (guint i = 0; names[i] != NULL; i++)
    zary_fields_set (question, zary_dice_name_key (i), names[i]);
  return TRUE;
}

static gboolean read_setting (const ZaryFields *given, const char *key, gint64 min, gint64 max,
                              ZaryFields *view, GError **error)
{
  const char *text = zary_fields_get (given, key, NULL);
  gint64 value;
  if (text == NULL)
    return TRUE;
  if (!zary_parse_whole_in_range (text, min, max, &value, error))
    return zary_error_blame (error, key);
  zary_fields_set_int (view, key, value);
  return TRUE;
}

static gboolean read_view (const ZaryFields *given, ZaryFields *view, GError **error)
{
  const gint64 limit = ZARY_DICE_MAX_TOTAL;
  zary_fields_set_flag (view, "log", zary_fields_get_flag (given, "log"));
  return read_setting (given, "from", -limit, limit, view, error) &&
         read_setting (given, "to", zary_fields_get_int (view, "from", -limit, limit, -limit),
                       limit, view, error) &&
         read_setting (given, "rolls", 0, ZARY_DICE_MAX_ROLLS, view, error) &&
         read_setting (given, "seed", 0, G_MAXUINT32, view, error);
}

static gboolean read_question (const char *const *arguments, const ZaryFields *given,
                               ZaryFields *question, ZaryFields *view, GError **error)
{
  if (!read_condition (given, question, error))
    return FALSE;

  guint count = 0;
  for (; arguments[count] != NULL; count++) {
    if (count == ZARY_DICE_MAX_ENTRIES)
      return zary_refuse_limit (error, _ ("At most %d expressions can be compared."),
                                ZARY_DICE_MAX_ENTRIES);
    if (!check_expression (arguments[count], given, question, error))
      return FALSE;
    zary_fields_set (question, zary_dice_expression_key (count), arguments[count]);
  }
  zary_fields_set_flag (question, "table", zary_fields_get_flag (given, "table"));
  return read_names (zary_fields_get (given, "names", ""), count, question, error) &&
         read_view (given, view, error);
}

const ZaryCommand zary_dice_command = {
  .name = "dice",
  .parameters = N_ ("EXPRESSION…"),
  .summary = N_ ("Exact odds for up to six rolls, such as 2d6 or 4d6dl1"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .options = options,
  .topic = &zary_dice_topic,
  .read = read_question,
};
