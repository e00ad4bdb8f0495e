#include "core/nardy/comparison.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/nardy/judge/describe.h"
#include "core/nardy/words/describe.h"
#include "core/number/format.h"

#define NAMED_REPLIES 3
#define LEAST_GAP 0.005

static void clear_row (gpointer data)
{
  ZaryComparisonRow *row = data;

  g_free (row->chosen);
  g_free (row->best);
}

/* Takes both texts, and adds the row if they differ. */
static void add_row (GArray *rows, const char *name, char *chosen, char *best)
{
  ZaryComparisonRow row = { name, chosen, best };

  if (g_str_equal (chosen, best))
    clear_row (&row);
  else
    g_array_append_val (rows, row);
}

char *zary_estimate_describe_briefly (const ZaryEstimate *estimate, double chance)
{
  char *percent = zary_judge_describe_chance (estimate, chance);

  if (estimate->method == ZARY_METHOD_EXACT || chance == 0 || chance == 1 ||
      !g_ascii_isdigit (*percent))
    return percent;

  g_autofree char *plain = percent;

  return g_strconcat ("≈\u00A0", plain, NULL);
}

typedef struct {
  const char *name;
  double (*get) (ZaryChances chances, int points);
  int points;
} Result;

/* The chance of a win, and that of a mars where it differs by more. */
static void add_chances (GArray *rows, const ZaryEstimate *chosen, const ZaryEstimate *best)
{
  const Result results[] = { { _ ("Wins"), zary_chances_get_win, 1 },
                             { _ ("Wins with a mars"), zary_chances_get_win, 2 },
                             { _ ("Loses with a mars"), zary_chances_get_lose, 2 } };
  /* Closer estimates would differ only by their rounding. */
  double least =
      chosen->method == ZARY_METHOD_EXACT && best->method == ZARY_METHOD_EXACT ? 0 : LEAST_GAP;

  for (const Result *result = results; result < results + G_N_ELEMENTS (results); result++) {
    double one = result->get (chosen->chances, result->points);
    double other = result->get (best->chances, result->points);

    if (fabs (one - other) > least)
      add_row (rows, result->name, zary_estimate_describe_briefly (chosen, one),
               zary_estimate_describe_briefly (best, other));
    if (result == results)
      least = MAX (least, fabs (one - other));
  }
}

GArray *zary_comparison_list_rows (const ZaryContrast *contrast)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (ZaryComparisonRow));

  g_array_set_clear_func (rows, clear_row);
  for (ZaryCount count = 0; count < ZARY_N_COUNTS; count++)
    if (zary_count_matters (count, &contrast->chosen.play.play.after) ||
        zary_count_matters (count, &contrast->best.play.play.after))
      add_row (rows, zary_judge_describe_count (count),
               zary_format_int (contrast->chosen.counts.of[count]),
               zary_format_int (contrast->best.counts.of[count]));
  add_chances (rows, &contrast->chosen.play.estimate, &contrast->best.play.estimate);
  return rows;
}

char *zary_comparison_describe_gaps (const ZaryContrast *contrast)
{
  g_autoptr (GString) rolls = g_string_new (NULL);

  for (int i = 0; contrast->has_replies && i < NAMED_REPLIES; i++) {
    int index = contrast->by_gap[i];
    g_autofree char *roll = zary_nardy_describe_roll (zary_roll_at (index));

    if (zary_grade_of (contrast->gaps[index]) != ZARY_GRADE_BEST)
      g_string_append_printf (rolls, "%s%s", i > 0 ? ", " : "", roll);
  }
  /* Translators: %s is a list of rolls, such as "6-4, 5-5, 6-6". */
  return rolls->len > 0
             ? g_strdup_printf (_ ("This play suffers most from the replies %s."), rolls->str)
             : NULL;
}

char *zary_comparison_describe_reply (const ZaryContrast *contrast, gboolean to_best, ZaryRoll roll)
{
  const ZaryContrastSide *side = to_best ? &contrast->best : &contrast->chosen;
  const ZaryRankedPlay *reply = &side->replies[zary_roll_get_index (roll)];
  g_autofree char *play = zary_ranked_play_describe (reply);
  g_autofree char *win = zary_estimate_describe_briefly (
      &reply->estimate, zary_chances_get_lose (reply->estimate.chances, 1));

  /* Translators: in these two, the opponent's play and then a chance. */
  return g_strdup_printf (to_best ? _ ("Reply to the best: %s; you win %s.")
                                  : _ ("Reply to this play: %s; you win %s."),
                          play, win);
}

char *zary_comparison_describe_replies (const ZaryContrast *contrast, ZaryRoll roll)
{
  g_autofree char *chosen = zary_comparison_describe_reply (contrast, FALSE, roll);
  g_autofree char *best = zary_comparison_describe_reply (contrast, TRUE, roll);

  return g_strjoin ("\n", chosen, best, NULL);
}

char *zary_ranked_play_describe (const ZaryRankedPlay *play)
{
  return play->play.route.n_steps > 0 ? zary_nardy_describe_route (&play->play.route, NULL)
                                      : zary_nardy_describe_play_count (0);
}
