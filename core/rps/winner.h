/* The chance that one winner is left within some rounds, when those who lose a round drop out. */
#pragma once

#include "core/base/work.h"
#include "core/rps/round.h"

/* The work grows as the fourth power of the players. */
#define ZARY_RPS_WINNER_MAX_PLAYERS 100

/* Sets @chance for the players of @first. If @is_exact comes back FALSE, the fraction was too long,
 * and this is a stand-in with the same digits (enclosure.h). FALSE if @work is cancelled. */
gboolean zary_rps_chance_of_winner (mpq_ptr chance, gboolean *is_exact, const ZaryRpsRound *first,
                                    mpz_srcptr rounds, ZaryWork *work, GError **error);
