#include "core/dice/count/sums.h"

#include <math.h>

#include "core/number/exact.h"

/* Exact running totals would double the memory, so only one in this many is stored. */
#define ROWS_PER_MILESTONE 64
/* Exactly, at least and at most. */
#define CHARTED_RELATIONS 3
#define ROOT_BITS 128UL

struct ZarySums {
  ZaryTally *tally;
  ZaryTally *milestones; /* [i]: the ways of the rows before row i × ROWS_PER_MILESTONE */
  mpz_t outcomes;
  double *logs[CHARTED_RELATIONS];
  GArray *modes;
  ZaryDiceStats stats;
};

static double time_per_row (double limbs)
{
  return 100 + 10 * zary_time_to_add (limbs);
}

gboolean zary_sums_book (const ZaryDiceExpr *expr, ZaryBudget *budget, ZaryShape *shape,
                         GError **error)
{
  ZaryEstimate estimate = zary_plan_estimate (zary_dice_expr_get_tree (expr));
  *shape = estimate.shape;
  double limbs = zary_shape_get_limbs (shape);
  double kept_bytes = estimate.result_bytes + zary_shape_get_bytes (shape) / ROWS_PER_MILESTONE +
                      shape->length * (CHARTED_RELATIONS * sizeof (double) + sizeof (gint64));
  /* Reducing the mean, the variance and a chance takes some greatest common divisors. */
  double reducing = 150 * zary_time_to_multiply (limbs, limbs);
  ZaryCost cost = { estimate.cost.time + shape->length * time_per_row (limbs) + reducing,
                    fmax (estimate.cost.bytes, kept_bytes) };
  return zary_budget_add (budget, cost, kept_bytes, error) &&
         zary_budget_check_digits (shape, error);
}

typedef struct {
  mpz_t below;          /* the ways of the rows so far */
  mpz_t moment, square; /* their sums of ways × distance and ways × distance², from the lowest */
  mpz_t half, scratch;  /* half the outcomes, rounded down */
  mpz_srcptr most;      /* the ways of the modes so far */
  double log_outcomes;
} Survey;

static void survey_clear (Survey *survey)
{
  mpz_clears (survey->below, survey->moment, survey->square, survey->half, survey->scratch, NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Survey, survey_clear)

static void note_mode (ZarySums *self, Survey *survey, const ZaryTallyRow *row)
{
  int order = mpz_cmp (row->ways, survey->most);
  if (order > 0) {
    survey->most = row->ways;
    g_array_set_size (self->modes, 0);
  }
  if (order >= 0)
    g_array_append_val (self->modes, row->total);
}

static void note_moments (const ZarySums *self, Survey *survey, const ZaryTallyRow *row)
{
  gulong distance = (gulong) (row->total - self->stats.min);
  mpz_mul_ui (survey->scratch, row->ways, distance);
  mpz_add (survey->moment, survey->moment, survey->scratch);
  mpz_addmul_ui (survey->square, survey->scratch, distance);
}

static void note_log (ZarySums *self, const Survey *survey, ZaryRelation relation, gsize row,
                      mpz_srcptr ways)
{
  self->logs[relation][row] = fmin (zary_int_log10 (ways) - survey->log_outcomes, 0);
}

static void note_running_total (ZarySums *self, Survey *survey, gsize index)
{
  const ZaryTallyRow *row = &self->tally->rows[index];
  if (index % ROWS_PER_MILESTONE == 0)
    zary_tally_append (self->milestones, row->total, survey->below);

  /* A median has at most half of the rolls on either side of it. */
  if (mpz_cmp (survey->below, survey->half) <= 0)
    self->stats.median_high = row->total;
  mpz_sub (survey->scratch, self->outcomes, survey->below);
  if (mpz_cmp (survey->scratch, survey->half) > 0)
    self->stats.median_low = row->total;

  mpz_add (survey->below, survey->below, row->ways);
  note_log (self, survey, ZARY_RELATION_EXACTLY, index, row->ways);
  note_log (self, survey, ZARY_RELATION_AT_LEAST, index, survey->scratch);
  note_log (self, survey, ZARY_RELATION_AT_MOST, index, survey->below);
}

/* √(p/q) = √(pq)/q. An inexact root gets an odd last bit, so it never passes for a tie in rounding.
 */
static void set_root (mpq_ptr root, mpq_srcptr square)
{
  g_auto (ZaryInt) rest;
  mpz_init (rest);
  mpz_mul (mpq_numref (root), mpq_numref (square), mpq_denref (square));
  mpz_mul_2exp (mpq_numref (root), mpq_numref (root), 2 * ROOT_BITS);
  mpz_sqrtrem (mpq_numref (root), rest, mpq_numref (root));
  if (mpz_sgn (rest) != 0)
    mpz_setbit (mpq_numref (root), 0);
  mpz_mul_2exp (mpq_denref (root), mpq_denref (square), ROOT_BITS);
}

static void finish_stats (ZarySums *self, Survey *survey)
{
  ZaryDiceStats *stats = &self->stats;
  stats->modes = (gconstpointer) self->modes->data;
  stats->mode_count = self->modes->len;

  mpz_mul (survey->square, survey->square, self->outcomes);
  mpz_submul (survey->square, survey->moment, survey->moment);
  mpz_mul (survey->scratch, self->outcomes, self->outcomes);
  zary_ratio_set_quotient (stats->variance, survey->square, survey->scratch);
  set_root (stats->deviation, stats->variance);

  mpz_mul_si (survey->scratch, self->outcomes, stats->min);
  mpz_add (survey->scratch, survey->scratch, survey->moment);
  zary_ratio_set_quotient (stats->mean, survey->scratch, self->outcomes);
}

static gboolean survey_rows (ZarySums *self, ZaryMeter *meter)
{
  g_auto (Survey) survey = { .most = self->tally->rows[0].ways,
                             .log_outcomes = zary_int_log10 (self->outcomes) };
  mpz_inits (survey.below, survey.moment, survey.square, survey.half, survey.scratch, NULL);
  mpz_tdiv_q_2exp (survey.half, self->outcomes, 1);

  double time = time_per_row ((double) mpz_size (self->outcomes));
  for (gsize i = 0; i < self->tally->length; i++) {
    note_mode (self, &survey, &self->tally->rows[i]);
    note_moments (self, &survey, &self->tally->rows[i]);
    note_running_total (self, &survey, i);
    if (!zary_meter_spend (meter, time))
      return FALSE;
  }
  finish_stats (self, &survey);
  return TRUE;
}

ZarySums *zary_sums_new_booked (const ZaryDiceExpr *expr, ZaryMeter *meter)
{
  ZaryTally *tally = zary_plan_count (zary_dice_expr_get_tree (expr), meter);
  if (tally == NULL)
    return NULL;

  g_autoptr (ZarySums) self = g_atomic_rc_box_new0 (ZarySums);
  self->tally = tally;
  self->milestones = zary_tally_new (0);
  self->modes = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (guint i = 0; i < CHARTED_RELATIONS; i++)
    self->logs[i] = g_new (double, tally->length);
  self->stats.min = zary_tally_get_min (tally);
  self->stats.max = zary_tally_get_max (tally);
  mpq_inits (self->stats.mean, self->stats.variance, self->stats.deviation, NULL);
  mpz_init (self->outcomes);
  zary_tally_sum (tally, self->outcomes);
  return survey_rows (self, meter) ? g_steal_pointer (&self) : NULL;
}

ZarySums *zary_sums_new (const ZaryDiceExpr *expr, ZaryWork *work, GError **error)
{
  g_return_val_if_fail (expr != NULL, NULL);

  ZaryBudget budget = { 0 };
  ZaryShape shape;
  if (!zary_sums_book (expr, &budget, &shape, error))
    return NULL;
  ZaryMeter meter = { work, budget.time };
  ZarySums *self = zary_sums_new_booked (expr, &meter);
  zary_meter_finish (&meter, error);
  return self;
}

ZarySums *zary_sums_ref (ZarySums *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void sums_clear (gpointer data)
{
  ZarySums *self = data;
  zary_tally_free (self->tally);
  zary_tally_free (self->milestones);
  g_array_unref (self->modes);
  for (guint i = 0; i < CHARTED_RELATIONS; i++)
    g_free (self->logs[i]);
  mpq_clears (self->stats.mean, self->stats.variance, self->stats.deviation, NULL);
  mpz_clear (self->outcomes);
}

void zary_sums_unref (ZarySums *self)
{
  g_atomic_rc_box_release_full (self, sums_clear);
}

gsize zary_sums_get_length (const ZarySums *self)
{
  return self->tally->length;
}

gint64 zary_sums_get_total (const ZarySums *self, gsize row)
{
  g_assert (row < self->tally->length);
  return self->tally->rows[row].total;
}

mpz_srcptr zary_sums_get_ways (const ZarySums *self, gsize row)
{
  g_assert (row < self->tally->length);
  return self->tally->rows[row].ways;
}

gsize zary_sums_find (const ZarySums *self, gint64 total)
{
  return zary_tally_find (self->tally, total);
}

mpz_srcptr zary_sums_get_outcomes (const ZarySums *self)
{
  return self->outcomes;
}

void zary_sums_select (const ZarySums *self, ZaryDiceTest test, gsize *first, gsize *end)
{
  gsize length = self->tally->length;
  gsize below = zary_sums_find (self, test.value);
  gsize above = below + (below < length && self->tally->rows[below].total == test.value);
  const gsize bounds[ZARY_RELATION_COUNT][2] = {
    [ZARY_RELATION_EXACTLY] = { below, above }, [ZARY_RELATION_AT_LEAST] = { below, length },
    [ZARY_RELATION_AT_MOST] = { 0, above },     [ZARY_RELATION_MORE_THAN] = { above, length },
    [ZARY_RELATION_LESS_THAN] = { 0, below },
  };
  *first = bounds[test.relation][0];
  *end = bounds[test.relation][1];
}

static void count_rows_before (const ZarySums *self, gsize end, mpz_ptr ways)
{
  gsize milestone = MIN (end / ROWS_PER_MILESTONE, self->milestones->length - 1);
  mpz_set (ways, self->milestones->rows[milestone].ways);
  for (gsize row = milestone * ROWS_PER_MILESTONE; row < end; row++)
    mpz_add (ways, ways, self->tally->rows[row].ways);
}

void zary_sums_count (const ZarySums *self, ZaryDiceTest test, mpz_ptr ways)
{
  gsize first;
  gsize end;
  zary_sums_select (self, test, &first, &end);
  if (first == end) {
    mpz_set_ui (ways, 0);
  } else if (first + 1 == end) {
    mpz_set (ways, self->tally->rows[first].ways);
  } else if (first == 0) {
    count_rows_before (self, end, ways);
  } else {
    count_rows_before (self, first, ways);
    mpz_sub (ways, self->outcomes, ways);
  }
}

void zary_sums_chance (const ZarySums *self, ZaryDiceTest test, mpq_ptr chance)
{
  zary_sums_count (self, test, mpq_numref (chance));
  mpz_set (mpq_denref (chance), self->outcomes);
}

const double *zary_sums_get_logs (const ZarySums *self, ZaryRelation relation)
{
  g_return_val_if_fail (relation < CHARTED_RELATIONS, NULL);
  return self->logs[relation];
}

double zary_sums_log_chance (const ZarySums *self, ZaryDiceTest test)
{
  gsize first;
  gsize end;
  zary_sums_select (self, test, &first, &end);
  if (first == end)
    return -INFINITY;
  if (first + 1 == end)
    return self->logs[ZARY_RELATION_EXACTLY][first];
  return first == 0 ? self->logs[ZARY_RELATION_AT_MOST][end - 1]
                    : self->logs[ZARY_RELATION_AT_LEAST][first];
}

const ZaryDiceStats *zary_sums_get_stats (const ZarySums *self)
{
  return &self->stats;
}
