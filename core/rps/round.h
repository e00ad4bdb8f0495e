/* One round, in which each player shows one of three signs at random. */
#pragma once

#include "core/rps/signs.h"

typedef enum {
  ZARY_RPS_TWO_SIGNS, /* decisive: one sign beats the other */
  ZARY_RPS_ALL_SIGNS, /* a draw */
  ZARY_RPS_ONE_SIGN,  /* a draw too */
} ZaryRpsOutcome;

#define ZARY_RPS_OUTCOME_COUNT 3

typedef struct {
  guint players;
  ZaryRpsSigns signs;
  mpz_t total; /* equally likely ways for the players to choose; a sign has as many as its weight */
  mpz_t ways[ZARY_RPS_OUTCOME_COUNT];
  mpq_t chance[ZARY_RPS_OUTCOME_COUNT];
  mpq_t draw;
  mpq_t mean_rounds; /* up to and including the first decisive one */
} ZaryRpsRound;

void zary_rps_round_init (ZaryRpsRound *self, guint players, ZaryRpsSigns signs);
void zary_rps_round_clear (ZaryRpsRound *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryRpsRound, zary_rps_round_clear)

/* Sets @ways to those of a decisive round, without the cost of reducing any fraction. */
void zary_rps_count_decisive (mpz_ptr ways, guint players, ZaryRpsSigns signs);
/* Sets @chance, not reduced, to that of @left players staying in. All stay after a draw. */
void zary_rps_round_find_left (const ZaryRpsRound *self, guint left, mpq_ptr chance);
