/* The chance of winner.h for any number of rounds at once, in machine arithmetic: quick enough for
 * a chart and its table. Immutable and reference counted. */
#pragma once

#include "core/rps/round.h"

#define ZARY_RPS_CURVE_DIGITS 10

typedef struct ZaryRpsWinnerCurve ZaryRpsWinnerCurve;

ZaryRpsWinnerCurve *zary_rps_winner_curve_new (const ZaryRpsRound *first);
ZaryRpsWinnerCurve *zary_rps_winner_curve_ref (ZaryRpsWinnerCurve *self);
void zary_rps_winner_curve_unref (ZaryRpsWinnerCurve *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryRpsWinnerCurve, zary_rps_winner_curve_unref)

/* Sets @chance, to ZARY_RPS_CURVE_DIGITS and always below 1. Each bit set in @rounds takes time. */
void zary_rps_winner_curve_find (const ZaryRpsWinnerCurve *self, mpz_srcptr rounds, mpq_ptr chance);
