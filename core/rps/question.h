/* A question about rock-paper-scissors. Its fields are "players", "rounds", "confidence" and
 * "signs". */
#pragma once

#include "core/base/fields.h"
#include "core/rps/signs.h"

#define ZARY_RPS_MIN_PLAYERS 2
#define ZARY_RPS_MAX_PLAYERS 1000
#define ZARY_RPS_MAX_ROUNDS_DIGITS 200

#define ZARY_RPS_DEFAULT_PLAYERS "3"
#define ZARY_RPS_DEFAULT_ROUNDS "1"
#define ZARY_RPS_DEFAULT_CONFIDENCE "99"

typedef struct {
  guint players;
  mpz_t rounds;
  mpq_t confidence; /* a finite decimal above 0 and below 1 */
  ZaryRpsSigns signs;
  char *signs_spelling; /* NULL if they were not given */
} ZaryRpsQuestion;

void zary_rps_question_init (ZaryRpsQuestion *self);
void zary_rps_question_clear (ZaryRpsQuestion *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryRpsQuestion, zary_rps_question_clear)

gboolean zary_rps_question_read (ZaryRpsQuestion *self, const ZaryFields *fields, GError **error);
/* The caller owns both results. */
ZaryFields *zary_rps_question_to_fields (const ZaryRpsQuestion *self);
/* The confidence in percent, with a point and all its digits. */
char *zary_rps_question_spell_confidence (const ZaryRpsQuestion *self);
