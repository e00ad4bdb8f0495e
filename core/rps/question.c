#include "core/rps/question.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/number/exact.h"
#include "core/number/parse.h"
#include "core/number/plain.h"

void zary_rps_question_init (ZaryRpsQuestion *self)
{
  self->players = ZARY_RPS_MIN_PLAYERS;
  self->signs = ZARY_RPS_EQUAL_SIGNS;
  self->signs_spelling = NULL;
  mpz_init (self->rounds);
  mpq_init (self->confidence);
}

void zary_rps_question_clear (ZaryRpsQuestion *self)
{
  mpz_clear (self->rounds);
  mpq_clear (self->confidence);
  g_free (self->signs_spelling);
}

static gboolean read_players (const char *text, guint *players, GError **error)
{
  gint64 value = 0;
  if (!zary_parse_whole_in_range (text, ZARY_RPS_MIN_PLAYERS, ZARY_RPS_MAX_PLAYERS, &value, error))
    return FALSE;
  *players = (guint) value;
  return TRUE;
}

static gboolean read_rounds (const char *text, mpz_ptr rounds, GError **error)
{
  if (!zary_parse_whole (text, rounds, error))
    return FALSE;
  if (mpz_sgn (rounds) < 0)
    return zary_refuse (error, _ ("The number of rounds cannot be negative."));

  g_auto (ZaryInt) too_many;
  mpz_init (too_many);
  mpz_ui_pow_ui (too_many, 10, ZARY_RPS_MAX_ROUNDS_DIGITS);
  if (mpz_cmp (rounds, too_many) >= 0)
    return zary_refuse_limit (error, _ ("The number of rounds may have at most %d digits."),
                              ZARY_RPS_MAX_ROUNDS_DIGITS);
  return TRUE;
}

static gboolean read_confidence (const char *text, mpq_ptr confidence, GError **error)
{
  if (!zary_parse_decimal (text, confidence, error))
    return FALSE;
  if (mpq_sgn (confidence) <= 0 || mpq_cmp_ui (confidence, 100, 1) >= 0)
    return zary_refuse (error, _ ("The confidence must be above 0 and below 100 percent."));
  mpz_mul_ui (mpq_denref (confidence), mpq_denref (confidence), 100);
  mpq_canonicalize (confidence);
  return TRUE;
}

gboolean zary_rps_question_read (ZaryRpsQuestion *self, const ZaryFields *fields, GError **error)
{
  const char *players = zary_fields_get (fields, "players", ZARY_RPS_DEFAULT_PLAYERS);
  const char *rounds = zary_fields_get (fields, "rounds", ZARY_RPS_DEFAULT_ROUNDS);
  const char *confidence = zary_fields_get (fields, "confidence", ZARY_RPS_DEFAULT_CONFIDENCE);
  const char *signs = zary_fields_get (fields, "signs", NULL);

  if (!read_players (players, &self->players, error))
    return zary_error_blame (error, "players");
  if (!read_rounds (rounds, self->rounds, error))
    return zary_error_blame (error, "rounds");
  if (!read_confidence (confidence, self->confidence, error))
    return zary_error_blame (error, "confidence");
  if (signs != NULL && !zary_rps_signs_read (&self->signs, signs, &self->signs_spelling, error))
    return zary_error_blame (error, "signs");
  return TRUE;
}

char *zary_rps_question_spell_confidence (const ZaryRpsQuestion *self)
{
  g_auto (ZaryRatio) percent;
  mpq_init (percent);
  mpq_set_ui (percent, 100, 1);
  mpq_mul (percent, percent, self->confidence);
  return zary_plain_decimal (percent);
}

ZaryFields *zary_rps_question_to_fields (const ZaryRpsQuestion *self)
{
  ZaryFields *fields = zary_fields_new ();
  zary_fields_set_int (fields, "players", self->players);
  zary_fields_take (fields, "rounds", zary_plain_count (self->rounds));
  zary_fields_take (fields, "confidence", zary_rps_question_spell_confidence (self));
  zary_fields_set (fields, "signs", self->signs_spelling);
  return fields;
}
