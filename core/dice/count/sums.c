#include "core/dice/count/sums.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/number/exact.h"

/* Exact running totals would double the memory, so only one in this many is stored. */
#define ROWS_PER_MILESTONE 64
/* Exactly, at least and at most. */
#define CHARTED_RELATIONS 3
#define ROOT_BITS 128UL
/* A tail that is in doubt is shown only as far as it holds this power of ten. */
#define SHOWN_TAIL (-4)

struct ZarySums {
  ZaryTally *tally;
  ZaryTally *milestones; /* [i]: the ways of the rows before row i × ROWS_PER_MILESTONE */
  mpz_t outcomes;
  double *logs[CHARTED_RELATIONS];
  GArray *modes;
  ZaryDiceStats stats;
};

/* A count of any size, to the precision of a double. */
typedef struct {
  double mantissa;
  long exponent;
} Rough;

typedef struct {
  mpz_t moment, square; /* the sums of ways × distance and ways × distance², from the lowest */
  mpz_t scratch;
  mpz_srcptr most; /* the ways of the modes so far */
} Survey;

static void survey_clear (Survey *survey)
{
  mpz_clears (survey->moment, survey->square, survey->scratch, NULL);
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

/* Of a mirrored tally, a row is added together with its image. */
static void note_moments (const ZarySums *self, Survey *survey, const ZaryTallyRow *row)
{
  gulong distance = (gulong) (row->total - self->stats.min);
  gulong image = (gulong) (self->stats.max - row->total);
  gulong other = self->tally->mirrored && image != distance ? image : 0;
  if (!self->tally->mirrored)
    mpz_addmul_ui (survey->moment, row->ways, distance);

  mpz_t factor;
  mpz_set_ui (survey->scratch, distance);
  mpz_mul_ui (survey->scratch, survey->scratch, distance);
  mpz_addmul_ui (survey->scratch, mpz_roinit_n (factor, &other, 1), other);
  mpz_addmul (survey->square, row->ways, survey->scratch);
}

static Rough to_rough (mpz_srcptr count)
{
  Rough rough;
  rough.mantissa = mpz_get_d_2exp (&rough.exponent, count);
  return rough;
}

static Rough add_rough (Rough a, Rough b)
{
  if (a.exponent < b.exponent)
    return add_rough (b, a);
  return (Rough){ a.mantissa + ldexp (b.mantissa, (int) (b.exponent - a.exponent)), a.exponent };
}

static double log_share (Rough part, Rough whole)
{
  double bits = log2 (part.mantissa / whole.mantissa) + (double) (part.exponent - whole.exponent);
  return MIN (bits, 0) * G_LOG_2_BASE_10;
}

static void take_logs (ZarySums *self)
{
  gsize last = self->tally->length - 1;
  gboolean mirrored = self->tally->mirrored;
  double *exactly = self->logs[ZARY_RELATION_EXACTLY];
  double *at_most = self->logs[ZARY_RELATION_AT_MOST];
  double *at_least = self->logs[ZARY_RELATION_AT_LEAST];
  Rough outcomes = to_rough (self->outcomes);
  Rough below = { 0 };
  for (gsize i = 0; i <= last; i++) {
    Rough ways = to_rough (self->tally->rows[i].ways);
    below = add_rough (below, ways);
    exactly[i] = mirrored && last - i < i ? exactly[last - i] : log_share (ways, outcomes);
    at_most[i] = i < last ? log_share (below, outcomes) : 0;
  }
  Rough above = { 0 };
  for (gsize i = last; i > 0; i--) {
    if (!mirrored)
      above = add_rough (above, to_rough (self->tally->rows[i].ways));
    at_least[i] = mirrored ? at_most[last - i] : log_share (above, outcomes);
  }
  at_least[0] = 0;
}

/* Half of a mirrored tally says all about it. */
static gsize count_surveyed_rows (const ZarySums *self)
{
  return self->tally->mirrored ? (self->tally->length + 1) / 2 : self->tally->length;
}

static void count_rows_before (const ZarySums *self, gsize end, mpz_ptr ways)
{
  if (end > count_surveyed_rows (self)) {
    count_rows_before (self, self->tally->length - end, ways);
    mpz_sub (ways, self->outcomes, ways);
    return;
  }
  gsize milestone = MIN (end / ROWS_PER_MILESTONE, self->milestones->length - 1);
  mpz_set (ways, self->milestones->rows[milestone].ways);
  for (gsize row = milestone * ROWS_PER_MILESTONE; row < end; row++)
    mpz_add (ways, ways, self->tally->rows[row].ways);
}

/* A median has at most half of the rolls on either side of it. */
static void find_medians (ZarySums *self)
{
  g_auto (ZaryInt) ways;
  mpz_init (ways);
  gsize low = 0;
  gsize high = self->tally->length - 1;
  gboolean halves = FALSE;
  while (low < high) {
    gsize middle = (low + high) / 2;
    count_rows_before (self, middle + 1, ways);
    mpz_mul_2exp (ways, ways, 1);
    int order = mpz_cmp (ways, self->outcomes);
    halves |= order == 0;
    if (order >= 0)
      high = middle;
    else
      low = middle + 1;
  }
  self->stats.median_low = self->tally->rows[low].total;
  self->stats.median_high = self->tally->rows[low + halves].total;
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

static void add_second_half (ZarySums *self, Survey *survey)
{
  const ZaryDiceStats *stats = &self->stats;
  mpz_mul_2exp (self->outcomes, self->outcomes, 1);
  if (self->tally->length % 2 == 1)
    mpz_sub (self->outcomes, self->outcomes, self->tally->rows[self->tally->length / 2].ways);
  mpz_mul_si (survey->moment, self->outcomes, stats->max - stats->min);
  mpz_divexact_ui (survey->moment, survey->moment, 2);
  for (guint i = self->modes->len; i-- > 0;) {
    gint64 mode = g_array_index (self->modes, gint64, i);
    gint64 image = stats->min + stats->max - mode;
    if (image != mode)
      g_array_append_val (self->modes, image);
  }
}

static gboolean survey_rows (ZarySums *self, ZaryMeter *meter)
{
  g_auto (Survey) survey = { .most = self->tally->rows[0].ways };
  mpz_inits (survey.moment, survey.square, survey.scratch, NULL);
  for (gsize i = 0; i < count_surveyed_rows (self); i++) {
    const ZaryTallyRow *row = &self->tally->rows[i];
    if (i % ROWS_PER_MILESTONE == 0)
      zary_tally_append (self->milestones, row->total, self->outcomes);
    mpz_add (self->outcomes, self->outcomes, row->ways);
    note_mode (self, &survey, row);
    note_moments (self, &survey, row);
    if (!zary_meter_spend (meter, zary_time_to_survey ((double) mpz_size (row->ways))))
      return FALSE;
  }
  if (self->tally->mirrored)
    add_second_half (self, &survey);
  take_logs (self);
  find_medians (self);
  finish_stats (self, &survey);
  return TRUE;
}

static gboolean is_in_doubt (const ZarySums *self, gsize row)
{
  double total = (double) self->tally->rows[row].total;
  return total >= self->stats.doubt.low && total <= self->stats.doubt.high;
}

/* The bounds alone may be too wide, so an end counts as open only if it is as rare as a cut. */
static void note_cut (ZarySums *self, const ZaryDiceNode *tree)
{
  ZaryDiceStats *stats = &self->stats;
  stats->doubt = tree->bounds.doubt;
  stats->cut = zary_depth_suffices (tree, NULL) ? 0 : fmax (tree->dice, 1) * ZARY_POOL_CUT_CHANCE;
  gsize first = 0;
  gsize last = self->tally->length - 1;
  const double *logs = self->logs[ZARY_RELATION_EXACTLY];
  stats->no_min = stats->doubt.low == -INFINITY && logs[first] < SHOWN_TAIL;
  stats->no_max = stats->doubt.high == INFINITY && logs[last] < SHOWN_TAIL;
  while (stats->no_min && first < last && is_in_doubt (self, first) &&
         self->logs[ZARY_RELATION_AT_MOST][first] < SHOWN_TAIL)
    first++;
  while (stats->no_max && first < last && is_in_doubt (self, last) &&
         self->logs[ZARY_RELATION_AT_LEAST][last] < SHOWN_TAIL)
    last--;
  stats->shown = (ZaryDiceRange){ self->tally->rows[first].total, self->tally->rows[last].total };
}

/* Otherwise the outcomes are only a common denominator. */
static gboolean throws_fixed_dice (const ZaryDiceNode *node)
{
  const ZaryPool *pool = node->pool;
  if (pool != NULL && (pool->endless || pool->count_varies || pool->die == ZARY_DIE_SIDES))
    return FALSE;
  for (guint i = 0; i < node->children->len; i++) {
    const ZaryDiceNode *child = zary_dice_node_get_child (node, i);
    if ((node->kind == ZARY_DICE_NODE_IF && i > 0 && child->rolls) || !throws_fixed_dice (child))
      return FALSE;
  }
  return TRUE;
}

ZarySums *zary_sums_new_booked (ZaryBooking *booking, ZaryMeter *meter)
{
  ZaryTally *tally = zary_booking_count (booking, meter);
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
  if (!survey_rows (self, meter))
    return NULL;
  self->stats.countable = throws_fixed_dice (zary_dice_expr_get_tree (booking->expr));
  note_cut (self, zary_dice_expr_get_tree (booking->expr));
  return g_steal_pointer (&self);
}

ZarySums *zary_sums_new (const ZaryDiceExpr *expr, ZaryWork *work, GError **error)
{
  g_return_val_if_fail (expr != NULL, NULL);

  if (zary_dice_expr_get_sweep (expr) != NULL) {
    zary_refuse (error, _ ("One roll is needed here, not a sweep."));
    return NULL;
  }
  ZaryBudget budget = { 0 };
  g_auto (ZaryBooking) booking = { 0 };
  if (!zary_booking_init (&booking, expr, NULL, &budget, error))
    return NULL;
  ZaryMeter meter = { work, booking.time };
  ZarySums *self = zary_sums_new_booked (&booking, &meter);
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
  *first = *end = 0;
  for (guint i = 0; i < zary_dice_test_count_ranges (test); i++) {
    ZaryDiceRange range = zary_dice_test_get_range (test, i);
    gsize from = zary_sums_find (self, range.from);
    gsize to = zary_sums_find (self, range.to + 1);
    if (*first == *end)
      *first = *end = from;
    if (from < to)
      *end = to;
  }
}

void zary_sums_count (const ZarySums *self, ZaryDiceTest test, mpz_ptr ways)
{
  g_auto (ZaryInt) before;
  mpz_init (before);
  mpz_set_ui (ways, 0);
  for (guint i = 0; i < zary_dice_test_count_ranges (test); i++) {
    ZaryDiceRange range = zary_dice_test_get_range (test, i);
    gsize first = zary_sums_find (self, range.from);
    gsize end = zary_sums_find (self, range.to + 1);
    if (first + 1 == end) {
      mpz_add (ways, ways, self->tally->rows[first].ways);
    } else if (first < end) {
      count_rows_before (self, end, before);
      mpz_add (ways, ways, before);
      count_rows_before (self, first, before);
      mpz_sub (ways, ways, before);
    }
  }
}

double zary_sums_get_error (const ZarySums *self, ZaryDiceTest test)
{
  if (self->stats.cut == 0)
    return 0;
  ZaryInterval passes = zary_interval_test (self->stats.doubt, test);
  return passes.low < passes.high ? self->stats.cut : 0;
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
  if (test.relation < ZARY_RELATION_COUNT)
    return first == 0 ? self->logs[ZARY_RELATION_AT_MOST][end - 1]
                      : self->logs[ZARY_RELATION_AT_LEAST][first];
  g_auto (ZaryInt) ways;
  mpz_init (ways);
  zary_sums_count (self, test, ways);
  return log_share (to_rough (ways), to_rough (self->outcomes));
}

const ZaryDiceStats *zary_sums_get_stats (const ZarySums *self)
{
  return &self->stats;
}
