#include "core/rps/winner-curve.h"

#include <float.h>
#include <math.h>
#include <mpfr.h>

#include "core/number/exact.h"
#include "core/rps/winner.h"

#define NEARLY_CERTAIN (1 - 1e-12L)
/* Below this, products would become subnormal, which is slow. */
#define NEGLIGIBLE 1e-1000L

/* A double's range ends before the chance that 99 players all show a rare sign. */
typedef long double Chance;

struct ZaryRpsWinnerCurve {
  guint players;
  /* Table i holds the chance that 2ⁱ rounds lead from one number of players to another. After the
   * last of them a winner is nearly certain. */
  GPtrArray *tables;
};

/* Where the row of @from players begins. It is indexed by the number of players left. */
static gsize find_row (guint from)
{
  return (gsize) from * (from + 1) / 2;
}

static Chance to_chance (mpq_srcptr ratio)
{
  MPFR_DECL_INIT (value, LDBL_MANT_DIG);
  mpfr_set_q (value, ratio, MPFR_RNDN);
  return mpfr_get_ld (value, MPFR_RNDN);
}

/* Sets @hazards to −ln of the chance of a draw, for each number of players. */
static Chance *make_first_table (const ZaryRpsRound *first, Chance *hazards)
{
  Chance *table = g_new0 (Chance, find_row (first->players + 1));
  g_auto (ZaryRatio) chance;
  mpq_init (chance);

  table[find_row (1) + 1] = 1;
  for (guint from = 2; from <= first->players; from++) {
    g_auto (ZaryRpsRound) round;
    zary_rps_round_init (&round, from, first->signs);
    for (guint left = 1; left <= from; left++) {
      zary_rps_round_find_left (&round, left, chance);
      table[find_row (from) + left] = to_chance (chance);
    }
    mpq_div (chance, round.chance[ZARY_RPS_TWO_SIGNS], round.draw);
    hazards[from] = log1pl (to_chance (chance));
  }
  return table;
}

/* Adds to @after what @table makes of @before, chances for up to @most players. */
static void apply (const Chance *table, const Chance *before, Chance *after, guint most)
{
  for (guint from = 1; from <= most; from++) {
    const Chance *row = table + find_row (from);
    if (before[from] > NEGLIGIBLE)
      for (guint left = 1; left <= from; left++)
        after[left] += before[from] * row[left];
  }
}

/* The chance of only draws is worked out anew, since squaring a number so near 1 loses it. */
static Chance *double_table (const Chance *table, guint players, const Chance *hazards, int level)
{
  Chance *doubled = g_new0 (Chance, find_row (players + 1));

  for (guint from = 1; from <= players; from++) {
    Chance *row = doubled + find_row (from);
    apply (table, table + find_row (from), row, from);
    row[from] = expl (-fminl (ldexpl (hazards[from], level), -logl (NEGLIGIBLE)));
  }
  return doubled;
}

ZaryRpsWinnerCurve *zary_rps_winner_curve_new (const ZaryRpsRound *first)
{
  g_assert (first->players <= ZARY_RPS_WINNER_MAX_PLAYERS);

  ZaryRpsWinnerCurve *self = g_atomic_rc_box_new (ZaryRpsWinnerCurve);
  Chance hazards[ZARY_RPS_WINNER_MAX_PLAYERS + 1] = { 0 };
  Chance *table = make_first_table (first, hazards);

  self->players = first->players;
  self->tables = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (self->tables, table);
  while (table[find_row (self->players) + 1] < NEARLY_CERTAIN) {
    table = double_table (table, self->players, hazards, (int) self->tables->len);
    g_ptr_array_add (self->tables, table);
  }
  return self;
}

ZaryRpsWinnerCurve *zary_rps_winner_curve_ref (ZaryRpsWinnerCurve *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void curve_clear (gpointer data)
{
  g_ptr_array_unref (((ZaryRpsWinnerCurve *) data)->tables);
}

void zary_rps_winner_curve_unref (ZaryRpsWinnerCurve *self)
{
  g_atomic_rc_box_release_full (self, curve_clear);
}

static Chance play (const ZaryRpsWinnerCurve *self, mpz_srcptr rounds)
{
  Chance spread[ZARY_RPS_WINNER_MAX_PLAYERS + 1] = { 0 };

  if (mpz_sizeinbase (rounds, 2) > self->tables->len)
    return NEARLY_CERTAIN;
  spread[self->players] = 1;
  for (guint level = 0; level < self->tables->len; level++) {
    if (!mpz_tstbit (rounds, level))
      continue;
    Chance after[ZARY_RPS_WINNER_MAX_PLAYERS + 1] = { 0 };
    apply (self->tables->pdata[level], spread, after, self->players);
    memcpy (spread, after, sizeof spread);
  }
  return spread[1];
}

void zary_rps_winner_curve_find (const ZaryRpsWinnerCurve *self, mpz_srcptr rounds, mpq_ptr chance)
{
  Chance value = fminl (play (self, rounds), 1 - powl (10, -ZARY_RPS_CURVE_DIGITS));
  long decimals = value > 0 ? ZARY_RPS_CURVE_DIGITS - 1 - lroundl (floorl (log10l (value))) : 0;

  mpz_set_si (mpq_numref (chance), lroundl (value * powl (10, (Chance) decimals)));
  mpz_ui_pow_ui (mpq_denref (chance), 10, (gulong) decimals);
  mpq_canonicalize (chance);
}
