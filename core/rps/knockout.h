/* The mean number of rounds until one player is left, when those who lose a round drop out, for
 * every number of players up to some limit. Immutable and reference counted. */
#pragma once

#include "core/base/work.h"
#include "core/rps/signs.h"

/* Up to here the means are exact fractions; above, stand-ins with the same digits (enclosure.h). */
#define ZARY_RPS_KNOCKOUT_MAX_EXACT 12

typedef struct ZaryRpsKnockout ZaryRpsKnockout;

/* NULL if @work is cancelled. */
ZaryRpsKnockout *zary_rps_knockout_new (guint max_players, ZaryRpsSigns signs, ZaryWork *work,
                                        GError **error);
ZaryRpsKnockout *zary_rps_knockout_ref (ZaryRpsKnockout *self);
void zary_rps_knockout_unref (ZaryRpsKnockout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryRpsKnockout, zary_rps_knockout_unref)

guint zary_rps_knockout_get_max_players (const ZaryRpsKnockout *self);
/* Borrowed from @self. */
mpq_srcptr zary_rps_knockout_get_mean (const ZaryRpsKnockout *self, guint players);
