/* As a polynomial, the sum is F = P₁^e₁ · P₂^e₂ · …, with one P for each kind of die. Its
 * logarithmic derivative gives Q·xF′ = R·F, where Q = P₁·P₂·… and R = Q·Σ eⱼ·xPⱼ′/Pⱼ. Comparing the
 * coefficients of x^k on both sides leaves each count in terms of earlier ones:
 *
 *   q₀·k·f[k] = Σ(i ≥ 1) (rᵢ − (k − i)·qᵢ)·f[k − i]
 *
 * That costs one multiplication for each term of Q, so Q should have few. Most dice have runs of
 * equal weights, and then (1 − x)·P has fewer terms than P. It takes P's place, and one factor of
 * 1 − x with a negative exponent makes up for it. Any number of fair dice of one kind need three
 * terms. */
#include "core/dice/count/methods/recurrence.h"

#include <math.h>

#include "core/dice/count/tally/bins.h"
#include "core/number/exact.h"

#define SETUP_TIME 6000
#define SETUP_PAIR_TIME 500

typedef struct {
  ZaryTally *q, *r;
} Equation;

typedef struct {
  gsize lag;    /* i */
  mpz_t factor; /* of f[k − i], for the current k */
  mpz_t step;   /* qᵢ */
} Term;

ZaryShape zary_addends_get_shape (const ZaryAddend *addends, guint count)
{
  ZaryShape sum = zary_shape_repeat (&addends[0].die.shape, addends[0].copies);
  for (guint i = 1; i < count; i++) {
    ZaryShape pool = zary_shape_repeat (&addends[i].die.shape, addends[i].copies);
    sum = zary_shape_add (&sum, &pool);
  }
  return sum;
}

static gboolean gains_by_differences (const ZaryShape *die, gint64 stride)
{
  return die->stride == stride && die->edges < die->length;
}

/* An outline of Q. */
static ZaryShape estimate_q (const ZaryAddend *addends, guint count, gint64 stride, double *setup)
{
  double terms = 1;
  double degree = 1;
  double bits = 0;
  gboolean differenced = FALSE;
  *setup = 0;
  for (guint i = 0; i < count; i++) {
    const ZaryShape *die = &addends[i].die.shape;
    gboolean gains = gains_by_differences (die, stride);
    differenced |= gains;
    terms *= gains ? die->edges : die->length;
    *setup += SETUP_TIME + SETUP_PAIR_TIME * terms;
    degree += (double) (die->max - die->min) / (double) stride + 1;
    terms = fmin (terms, degree);
    bits += die->bits;
  }
  /* Each factor also holds the number of dice and an exponent. */
  return (ZaryShape){ .length = fmin (differenced ? 2 * terms : terms, degree), .bits = bits + 32 };
}

/* How many of the counts must be worked out; the others mirror them. */
static double get_share (const ZaryShape *sum)
{
  return sum->symmetric ? 0.5 : 1;
}

static double time_per_count (const ZaryShape *sum, const ZaryShape *q)
{
  double limbs = zary_shape_get_limbs (sum);
  double term = zary_time_to_multiply (limbs, zary_shape_get_limbs (q)) + zary_time_to_add (1);
  /* The division and the store cost about as much as six more terms. */
  return (q->length + 6) * term;
}

ZaryCost zary_recurrence_estimate (const ZaryAddend *addends, guint count)
{
  ZaryShape sum = zary_addends_get_shape (addends, count);
  double setup;
  ZaryShape q = estimate_q (addends, count, MAX (sum.stride, 1), &setup);
  double slots = zary_shape_get_slots (&sum);
  double digits = sum.length * zary_shape_get_limbs (&sum) * sizeof (mp_limb_t);
  return (ZaryCost){
    setup + slots * get_share (&sum) * time_per_count (&sum, &q),
    slots * sizeof (ZaryTallyRow) + digits * get_share (&sum) + 12 * zary_shape_get_bytes (&q),
  };
}

/* a·b + c·d, where the second pair may be NULL. NULL if cancelled. */
static ZaryTally *multiply (const ZaryTally *a, const ZaryTally *b, const ZaryTally *c,
                            const ZaryTally *d, ZaryMeter *meter)
{
  g_autoptr (ZaryBins) bins = zary_bins_new (NULL);
  gboolean done = zary_bins_add_product (bins, a, b, meter) &&
                  (c == NULL || zary_bins_add_product (bins, c, d, meter));
  return done ? zary_bins_to_tally (bins, meter) : NULL;
}

static void equation_clear (Equation *equation)
{
  g_clear_pointer (&equation->q, zary_tally_free);
  g_clear_pointer (&equation->r, zary_tally_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Equation, equation_clear)

/* Multiplies F by @p to the power of @exponent. */
static gboolean add_factor (Equation *equation, const ZaryTally *p, long exponent, ZaryMeter *meter)
{
  g_autoptr (ZaryTally) slope = zary_tally_new (p->length);
  g_auto (ZaryInt) coefficient;
  mpz_init (coefficient);
  for (gsize i = 1; i < p->length; i++) {
    mpz_mul_si (coefficient, p->rows[i].ways, p->rows[i].total);
    mpz_mul_si (coefficient, coefficient, exponent);
    zary_tally_append (slope, p->rows[i].total, coefficient);
  }

  Equation next = { multiply (equation->q, p, NULL, NULL, meter),
                    multiply (equation->r, p, equation->q, slope, meter) };
  equation_clear (equation);
  *equation = next;
  return next.q != NULL && next.r != NULL;
}

/* The polynomial of @die, with exponents that count slots from its lowest total. */
static ZaryTally *to_polynomial (const ZaryTally *die, gint64 stride)
{
  ZaryTally *p = zary_tally_new (die->length);
  for (gsize i = 0; i < die->length; i++)
    zary_tally_append (p, (die->rows[i].total - die->rows[0].total) / stride, die->rows[i].ways);
  return p;
}

static gboolean build_equation (Equation *equation, const ZaryAddend *addends, guint count,
                                gint64 stride, ZaryMeter *meter)
{
  *equation = (Equation){ zary_tally_new (1), zary_tally_new (0) };
  zary_tally_append_small (equation->q, 0, 1);
  g_autoptr (ZaryTally) one_minus_x = zary_tally_new (2);
  zary_tally_append_small (one_minus_x, 0, 1);
  zary_tally_append_small (one_minus_x, 1, -1);

  long differenced = 0;
  for (guint i = 0; i < count; i++) {
    g_autoptr (ZaryTally) p = to_polynomial (addends[i].die.tally, stride);
    if (gains_by_differences (&addends[i].die.shape, stride)) {
      g_autoptr (ZaryTally) whole = p;
      p = multiply (whole, one_minus_x, NULL, NULL, meter);
      differenced += addends[i].copies;
    }
    if (p == NULL || !add_factor (equation, p, addends[i].copies, meter))
      return FALSE;
  }
  return differenced == 0 || add_factor (equation, one_minus_x, -differenced, meter);
}

static void term_clear (gpointer data)
{
  Term *term = data;
  mpz_clears (term->factor, term->step, NULL);
}

/* @q or @r is NULL where that polynomial has no such term. */
static void add_term (GArray *terms, gint64 lag, mpz_srcptr q, mpz_srcptr r)
{
  Term term = { .lag = (gsize) lag };
  mpz_inits (term.factor, term.step, NULL);
  if (q != NULL)
    mpz_set (term.step, q);
  if (r != NULL)
    mpz_set (term.factor, r);
  mpz_addmul_ui (term.factor, term.step, term.lag);
  g_array_append_val (terms, term);
}

/* The right-hand side, as it stands for k = 0. */
static GArray *list_terms (const Equation *equation)
{
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (Term));
  g_array_set_clear_func (terms, term_clear);
  for (gsize i = 1; i < equation->q->length; i++) {
    const ZaryTallyRow *q = &equation->q->rows[i];
    add_term (terms, q->total, q->ways, zary_tally_look_up (equation->r, q->total));
  }
  for (gsize i = 0; i < equation->r->length; i++) {
    const ZaryTallyRow *r = &equation->r->rows[i];
    if (zary_tally_look_up (equation->q, r->total) == NULL)
      add_term (terms, r->total, NULL, r->ways);
  }
  return terms;
}

/* Extends @sum, which holds f[0], to @end counts. */
static gboolean extend (ZaryTally *sum, gsize end, const Equation *equation, double time,
                        ZaryMeter *meter)
{
  g_autoptr (GArray) terms = list_terms (equation);
  g_auto (ZaryInt) ways;
  mpz_init (ways);
  g_auto (ZaryInt) divisor;
  mpz_init (divisor);

  for (gsize k = 1; k < end; k++) {
    mpz_set_ui (ways, 0);
    for (guint i = 0; i < terms->len; i++) {
      Term *term = &g_array_index (terms, Term, i);
      mpz_sub (term->factor, term->factor, term->step);
      if (term->lag <= k)
        mpz_addmul (ways, sum->rows[k - term->lag].ways, term->factor);
    }
    mpz_add (divisor, divisor, equation->q->rows[0].ways);
    mpz_divexact (ways, ways, divisor);
    zary_tally_append (sum, (gint64) k, ways);
    if (!zary_meter_spend (meter, time))
      return FALSE;
  }
  return TRUE;
}

/* Every die at its lowest total. */
static void append_first (ZaryTally *sum, const ZaryAddend *addends, guint count)
{
  g_auto (ZaryInt) ways;
  mpz_init_set_ui (ways, 1);
  g_auto (ZaryInt) power;
  mpz_init (power);
  for (guint i = 0; i < count; i++) {
    mpz_pow_ui (power, addends[i].die.tally->rows[0].ways, addends[i].copies);
    mpz_mul (ways, ways, power);
  }
  zary_tally_append (sum, 0, ways);
}

ZaryTally *zary_recurrence_count (const ZaryAddend *addends, guint count, ZaryMeter *meter)
{
  ZaryShape shape = zary_addends_get_shape (addends, count);
  gint64 stride = MAX (shape.stride, 1);
  gint64 min = 0;
  gint64 max = 0;
  for (guint i = 0; i < count; i++) {
    min += zary_tally_get_min (addends[i].die.tally) * addends[i].copies;
    max += zary_tally_get_max (addends[i].die.tally) * addends[i].copies;
  }
  gsize slots = (gsize) ((max - min) / stride) + 1;
  double setup;
  ZaryShape q = estimate_q (addends, count, stride, &setup);

  g_auto (Equation) equation = { 0 };
  g_autoptr (ZaryTally) sum = zary_tally_new (slots);
  zary_tally_reserve (sum,
                      (gsize) (shape.length * get_share (&shape) * zary_shape_get_limbs (&shape)));
  append_first (sum, addends, count);
  if (!build_equation (&equation, addends, count, stride, meter) ||
      !extend (sum, shape.symmetric ? (slots + 1) / 2 : slots, &equation,
               time_per_count (&shape, &q), meter))
    return NULL;

  if (shape.symmetric)
    zary_tally_mirror (sum, slots);
  zary_tally_drop_zeros (sum);
  zary_tally_transform (sum, stride, min);
  return g_steal_pointer (&sum);
}
