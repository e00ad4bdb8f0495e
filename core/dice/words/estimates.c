#include "core/dice/words/estimates.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/runs.h"
#include "core/number/exact.h"
#include "core/number/format.h"

#define MEAN_DIGITS 4
/* A chance within so many errors of 0 or 1 has no digit to show. */
#define LEAST_ERRORS 20

typedef enum {
  ABOUT,
  BELOW,
  ABOVE,
} Side;

/* To a whole number of 10^@power, which @rounding chooses. */
static void round_to_power (mpq_ptr result, double value, int power, double (*rounding) (double))
{
  g_auto (ZaryRatio) unit;
  mpq_init (unit);
  mpz_ui_pow_ui (mpq_numref (unit), 10, (gulong) ABS (power));
  if (power < 0)
    mpq_inv (unit, unit);
  mpq_set_d (result, rounding (value / mpq_get_d (unit)));
  mpq_mul (result, result, unit);
}

static char *format_estimate (mpq_srcptr chance, double error, Side *side)
{
  double value = mpq_get_d (chance);
  double margin = fmin (value, 1 - value);
  g_auto (ZaryRatio) shown;
  mpq_init (shown);
  *side = margin >= LEAST_ERRORS * error ? ABOUT : value < 0.5 ? BELOW : ABOVE;
  int power = (int) floor (log10 (margin + error));
  if (*side == ABOUT)
    round_to_power (shown, value, (int) ceil (log10 (2 * error)), round);
  else if (*side == BELOW)
    round_to_power (shown, value + error, power, ceil);
  else
    round_to_power (shown, value - error, MAX (power, -6), floor);
  return zary_format_percent (shown);
}

char *zary_dice_describe_estimate (mpq_srcptr chance, double error)
{
  if (error == 0)
    return zary_format_percent (chance);
  Side side;
  g_autofree char *percent = format_estimate (chance, error, &side);
  return g_strdup_printf (side == ABOUT   ? _ ("about %s")
                          : side == BELOW ? _ ("less than %s")
                                          : _ ("more than %s"),
                          percent);
}

char *zary_dice_describe_share (const ZarySums *sums, ZaryDiceTest test)
{
  static const char *const signs[] = { [ABOUT] = "≈", [BELOW] = "<", [ABOVE] = ">" };
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  zary_sums_chance (sums, test, chance);
  double error = zary_sums_get_error (sums, test);
  if (error == 0)
    return zary_format_percent_cell (chance);
  Side side;
  g_autofree char *percent = format_estimate (chance, error, &side);
  return g_strconcat (signs[side], "\u00A0", percent, NULL);
}

char *zary_dice_describe_mean (const ZaryDiceStats *stats)
{
  /* However large the totals, the mean keeps its whole part and one decimal. */
  double mean = mpq_get_d (stats->mean);
  guint digits = 2;
  for (gint64 whole = (gint64) mean / 10; whole != 0; whole /= 10)
    digits++;
  digits = MAX (digits, MEAN_DIGITS);
  if (stats->cut == 0)
    return zary_format_decimal (stats->mean, digits);

  /* A cut moves it by a small share of the totals, which may be far larger than the mean is. */
  double scale = fmax (fmax (fabs (mean), mpq_get_d (stats->deviation)), stats->cut * 1e4);
  g_auto (ZaryRatio) rounded;
  mpq_init (rounded);
  round_to_power (rounded, mean,
                  (int) floor (log10 (scale)) + 1 - (int) MIN (digits, MEAN_DIGITS + 1), round);
  return zary_format_decimal (rounded, digits);
}

char *zary_dice_describe_mean_cell (const ZaryDiceStats *stats)
{
  return stats->cut > 0 ? zary_dice_describe_mean (stats) : zary_format_decimal_cell (stats->mean);
}

char *zary_dice_describe_span (const ZaryDiceStats *stats)
{
  if (!stats->no_min && !stats->no_max)
    return zary_runs_describe_range (stats->min, stats->max);
  if (stats->no_min && stats->no_max)
    return g_strdup (C_ ("range of totals", "no limits"));
  g_autofree char *end = zary_format_int (stats->no_max ? stats->min : stats->max);
  return g_strdup_printf (stats->no_max ? C_ ("range of totals", "%s and up")
                                        : C_ ("range of totals", "%s and down"),
                          end);
}
