/* For keep-any.c and keep-runs.c, with one number of dice after another: the rolls in which every
 * die shows one face, but for at most a few stragglers that show any of some others. */
#pragma once

#include <glib.h>
#include <gmp.h>

typedef struct {
  mpz_t ways; /* Σ(i ≤ most) C(dice, i)·others^i·face^(dice − i) */

  /* private */
  guint dice, most;
  mpz_t face, either;
  mpz_t overflow; /* the rolls of one more die that have one straggler too many */
} ZaryStragglers;

/* @face and @others are weights. It starts at @most dice. */
void zary_stragglers_init (ZaryStragglers *self, mpz_srcptr face, mpz_srcptr others, guint most);
void zary_stragglers_add_die (ZaryStragglers *self);
void zary_stragglers_clear (ZaryStragglers *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryStragglers, zary_stragglers_clear)

/* The same sum for one number of dice. */
void zary_stragglers_count (mpz_ptr ways, mpz_srcptr face, mpz_srcptr others, guint most,
                            guint dice);
