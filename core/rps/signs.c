#include "core/rps/signs.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/number/exact.h"
#include "core/number/format.h"
#include "core/number/parse.h"
#include "core/number/plain.h"

typedef struct {
  mpq_t values[ZARY_RPS_SIGN_COUNT];
} Typed;

static void typed_clear (Typed *self)
{
  mpq_clears (self->values[0], self->values[1], self->values[2], NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Typed, typed_clear)

/* A bare comma comes last, since it may also be a decimal mark. */
static GStrv split_in_three (const char *text)
{
  static const char *const separators[] = { "[:;]", ",?\\s+", "," };
  g_autofree char *trimmed = g_strstrip (g_utf8_make_valid (text, -1));

  for (guint i = 0; i < G_N_ELEMENTS (separators); i++) {
    g_auto (GStrv) parts = g_regex_split_simple (separators[i], trimmed, 0, 0);
    if (g_strv_length (parts) == ZARY_RPS_SIGN_COUNT)
      return g_steal_pointer (&parts);
  }
  return NULL;
}

static gboolean read_numbers (Typed *typed, const char *text, GError **error)
{
  g_auto (GStrv) parts = split_in_three (text);
  if (parts == NULL)
    return zary_refuse (error,
                        _ ("Type three numbers, for rock, paper and scissors, as in 50:30:20."));

  guint shown = 0;
  for (guint sign = 0; sign < ZARY_RPS_SIGN_COUNT; sign++) {
    if (!zary_parse_decimal (parts[sign], typed->values[sign], error))
      return FALSE;
    if (mpq_sgn (typed->values[sign]) < 0)
      return zary_refuse (error, _ ("The chance of a sign cannot be negative."));
    shown += mpq_sgn (typed->values[sign]) > 0;
  }
  if (shown < 2)
    return zary_refuse (error, _ ("At least two signs need a chance above 0, or every round is "
                                  "a draw."));
  return TRUE;
}

/* The least common denominator of the three chances is the total of the weights. */
static gboolean reduce (ZaryRpsSigns *self, Typed *typed, GError **error)
{
  g_auto (ZaryRatio) sum;
  mpq_init (sum);
  g_auto (ZaryInt) total;
  mpz_init_set_ui (total, 1);

  for (guint sign = 0; sign < ZARY_RPS_SIGN_COUNT; sign++)
    mpq_add (sum, sum, typed->values[sign]);
  for (guint sign = 0; sign < ZARY_RPS_SIGN_COUNT; sign++) {
    mpq_div (typed->values[sign], typed->values[sign], sum);
    mpz_lcm (total, total, mpq_denref (typed->values[sign]));
  }
  if (mpz_cmp_ui (total, ZARY_RPS_MAX_TOTAL_WEIGHT) > 0) {
    g_autofree char *limit = zary_format_int (ZARY_RPS_MAX_TOTAL_WEIGHT);
    return zary_refuse_limit (
        error, _ ("Use fewer digits: as whole numbers, the three may add up to %s at most."),
        limit);
  }
  mpq_set_z (sum, total);
  for (guint sign = 0; sign < ZARY_RPS_SIGN_COUNT; sign++) {
    mpq_mul (typed->values[sign], typed->values[sign], sum);
    self->weights[sign] = (guint) mpz_get_ui (mpq_numref (typed->values[sign]));
  }
  return TRUE;
}

gboolean zary_rps_signs_read (ZaryRpsSigns *self, const char *text, char **spelling, GError **error)
{
  g_auto (Typed) typed;
  mpq_inits (typed.values[0], typed.values[1], typed.values[2], NULL);
  if (!read_numbers (&typed, text, error))
    return FALSE;

  g_autofree char *rock = zary_plain_decimal (typed.values[0]);
  g_autofree char *paper = zary_plain_decimal (typed.values[1]);
  g_autofree char *scissors = zary_plain_decimal (typed.values[2]);
  if (!reduce (self, &typed, error))
    return FALSE;
  *spelling = g_strjoin (":", rock, paper, scissors, NULL);
  return TRUE;
}

gboolean zary_rps_signs_equal (ZaryRpsSigns self, ZaryRpsSigns other)
{
  return memcmp (self.weights, other.weights, sizeof self.weights) == 0;
}

guint zary_rps_signs_get_total (ZaryRpsSigns self)
{
  return self.weights[0] + self.weights[1] + self.weights[2];
}

guint zary_rps_signs_get_beater (ZaryRpsSigns self, guint sign)
{
  return self.weights[(sign + 1) % ZARY_RPS_SIGN_COUNT];
}
