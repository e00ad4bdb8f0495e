#include "core/rps/describe.h"

#include <glib/gi18n-lib.h>

#include "core/number/exact.h"
#include "core/rps/waiting.h"
#include "core/rps/winner.h"

#define MOST_DIGITS_BESIDE 24 /* of an exact count, beside its rounded size */
#define MEAN_DIGITS 5
#define MAX_SHORT_CONFIDENCE 14

void zary_rps_statement_clear (ZaryRpsStatement *self)
{
  g_free (self->name);
  g_free (self->value);
  g_free (self->exact);
}

ZaryRpsFigure zary_rps_figure_from_member (const char *member, ZaryRpsFigure fallback)
{
  static const char *const members[ZARY_RPS_FIGURE_COUNT] = {
    [ZARY_RPS_FIGURE_WITHIN] = "within",
    [ZARY_RPS_FIGURE_WINNER_WITHIN] = "winner_within",
    [ZARY_RPS_FIGURE_ROUNDS_NEEDED] = "rounds_needed",
    [ZARY_RPS_FIGURE_DECISIVE] = "decisive",
    [ZARY_RPS_FIGURE_DRAW] = "draw",
    [ZARY_RPS_FIGURE_ALL_THREE] = "draw_all_three",
    [ZARY_RPS_FIGURE_ALL_SAME] = "draw_all_same",
    [ZARY_RPS_FIGURE_MEAN_ROUNDS] = "mean_rounds",
    [ZARY_RPS_FIGURE_ROUNDS_TO_WINNER] = "rounds_to_winner",
  };

  for (ZaryRpsFigure figure = 0; figure < ZARY_RPS_FIGURE_COUNT; figure++)
    if (g_strcmp0 (member, members[figure]) == 0)
      return figure;
  return fallback;
}

char *zary_rps_describe_game (guint players)
{
  g_autofree char *count = zary_format_int (players);
  return g_strdup_printf (ngettext ("Rock-paper-scissors with %s player",
                                    "Rock-paper-scissors with %s players", players),
                          count);
}

char *zary_rps_describe_signs (ZaryRpsSigns signs)
{
  if (zary_rps_signs_equal (signs, ZARY_RPS_EQUAL_SIGNS))
    return NULL;

  guint total = zary_rps_signs_get_total (signs);
  g_autofree char *rock = zary_format_percent_of (signs.weights[0], total);
  g_autofree char *paper = zary_format_percent_of (signs.weights[1], total);
  g_autofree char *scissors = zary_format_percent_of (signs.weights[2], total);
  return g_strdup_printf (_ ("Each player shows rock %s of the time, paper %s and scissors %s."),
                          rock, paper, scissors);
}

static char *format_rounds (mpz_srcptr rounds, ZaryLength length)
{
  if (length == ZARY_LENGTH_FULL || zary_count_is_readable (rounds))
    return zary_format_count (rounds, length);

  g_auto (ZaryRatio) value;
  mpq_init (value);
  mpq_set_z (value, rounds);
  return zary_format_decimal (value, MEAN_DIGITS);
}

static char *format_mean (mpq_srcptr rounds)
{
  return zary_format_decimal (rounds, MEAN_DIGITS);
}

/* As typed and never rounded, since the rounds needed depend on every digit. */
static char *format_confidence (const ZaryRpsQuestion *question, ZaryLength length)
{
  g_autofree char *plain = zary_rps_question_spell_confidence (question);
  GString *text = g_string_new (plain);

  if (length == ZARY_LENGTH_SHORT && text->len > MAX_SHORT_CONFIDENCE) {
    g_string_erase (text, MAX_SHORT_CONFIDENCE / 2, (gssize) text->len - MAX_SHORT_CONFIDENCE + 3);
    g_string_insert (text, MAX_SHORT_CONFIDENCE / 2, "…");
  }
  g_string_replace (text, ".", zary_format_get_decimal_separator (), 1);
  g_string_append (text, "\u00a0%");
  return g_string_free (text, FALSE);
}

const char *zary_rps_describe_outcome (ZaryRpsOutcome outcome)
{
  static const char *const names[ZARY_RPS_OUTCOME_COUNT] = {
    [ZARY_RPS_TWO_SIGNS] = N_ ("Decisive round"),
    [ZARY_RPS_ALL_SIGNS] = N_ ("Draw, all three signs"),
    [ZARY_RPS_ONE_SIGN] = N_ ("Draw, all the same"),
  };
  return _ (names[outcome]);
}

const char *zary_rps_describe_wait (ZaryRpsWait wait)
{
  return wait == ZARY_RPS_TO_WINNER ? _ ("Mean rounds to one winner")
                                    : _ ("Mean rounds until someone is out");
}

char *zary_rps_describe_ways (const ZaryRpsRound *round, ZaryRpsOutcome outcome)
{
  if (!zary_rps_signs_equal (round->signs, ZARY_RPS_EQUAL_SIGNS) ||
      !zary_count_is_readable (round->total))
    return zary_format_helpful_fraction (round->chance[outcome]);

  g_autofree char *ways = zary_format_count (round->ways[outcome], ZARY_LENGTH_SHORT);
  g_autofree char *total = zary_format_count (round->total, ZARY_LENGTH_SHORT);
  return g_strdup_printf (_ ("%s of %s"), ways, total);
}

static char *format_if_fraction (mpq_srcptr value, ZaryLength length)
{
  if (length == ZARY_LENGTH_SHORT || mpz_cmp_ui (mpq_denref (value), 1) == 0)
    return zary_format_helpful_fraction (value);
  return zary_format_fraction (value, length);
}

static ZaryRpsStatement state_chance (const char *name, mpq_srcptr chance, ZaryLength length)
{
  return (ZaryRpsStatement){ g_strdup (name), zary_format_percent (chance),
                             format_if_fraction (chance, length) };
}

static ZaryRpsStatement state_outcome (const ZaryRpsOdds *odds, ZaryRpsOutcome outcome,
                                       ZaryLength length)
{
  return state_chance (zary_rps_describe_outcome (outcome), odds->round.chance[outcome], length);
}

static ZaryRpsStatement state_mean (const char *name, mpq_srcptr mean, gboolean is_exact,
                                    ZaryLength length)
{
  return (ZaryRpsStatement){ g_strdup (name), format_mean (mean),
                             is_exact ? format_if_fraction (mean, length) : NULL };
}

static char *name_within (ZaryRpsWait wait, mpz_srcptr rounds, ZaryLength length)
{
  g_autofree char *count = format_rounds (rounds, length);
  gulong plural = zary_format_plural_key (rounds);

  return g_strdup_printf (
      wait == ZARY_RPS_TO_WINNER
          ? ngettext ("One winner is left within %s round", "One winner is left within %s rounds",
                      plural)
          : ngettext ("Someone is out within %s round", "Someone is out within %s rounds", plural),
      count);
}

static ZaryRpsStatement state_within (const ZaryRpsOdds *odds, ZaryLength length)
{
  return (ZaryRpsStatement){
    name_within (ZARY_RPS_TO_DECISION, odds->question.rounds, length),
    zary_format_percent (odds->within),
    odds->within_is_exact ? format_if_fraction (odds->within, length) : NULL,
  };
}

static ZaryRpsStatement state_winner_within (const ZaryRpsOdds *odds, ZaryLength length)
{
  char *name = name_within (ZARY_RPS_TO_WINNER, odds->question.rounds, length);

  if (odds->winner_curve == NULL)
    return (ZaryRpsStatement){ name, g_strdup_printf (_ ("counted for up to %d players"),
                                                      ZARY_RPS_WINNER_MAX_PLAYERS) };
  return (ZaryRpsStatement){
    name,
    zary_format_percent (odds->winner_within),
    odds->winner_within_is_exact ? format_if_fraction (odds->winner_within, length) : NULL,
  };
}

static ZaryRpsStatement state_needed (const ZaryRpsOdds *odds, ZaryLength length)
{
  g_autofree char *confidence = format_confidence (&odds->question, length);
  g_autofree char *exact = zary_format_count (odds->rounds_needed, length);
  ZaryRpsStatement said = {
    /* Translators: %s is a percentage, such as “99 %”. */
    g_strdup_printf (_ ("Rounds to be %s sure that someone is out"), confidence),
    format_rounds (odds->rounds_needed, length),
  };

  if (!g_str_equal (exact, said.value) &&
      mpz_sizeinbase (odds->rounds_needed, 10) <= MOST_DIGITS_BESIDE)
    said.exact = g_steal_pointer (&exact);
  return said;
}

ZaryRpsStatement zary_rps_describe_figure (const ZaryRpsOdds *odds, ZaryRpsFigure figure,
                                           ZaryLength length)
{
  guint players = odds->question.players;

  switch (figure) {
  case ZARY_RPS_FIGURE_WITHIN:
    return state_within (odds, length);
  case ZARY_RPS_FIGURE_WINNER_WITHIN:
    return state_winner_within (odds, length);
  case ZARY_RPS_FIGURE_ROUNDS_NEEDED:
    return state_needed (odds, length);
  case ZARY_RPS_FIGURE_DECISIVE:
    return state_outcome (odds, ZARY_RPS_TWO_SIGNS, length);
  case ZARY_RPS_FIGURE_DRAW:
    return state_chance (C_ ("rock-paper-scissors", "Draw"), odds->round.draw, length);
  case ZARY_RPS_FIGURE_ALL_THREE:
    return state_outcome (odds, ZARY_RPS_ALL_SIGNS, length);
  case ZARY_RPS_FIGURE_ALL_SAME:
    return state_outcome (odds, ZARY_RPS_ONE_SIGN, length);
  case ZARY_RPS_FIGURE_MEAN_ROUNDS:
    return state_mean (zary_rps_describe_wait (ZARY_RPS_TO_DECISION), odds->round.mean_rounds, TRUE,
                       length);
  case ZARY_RPS_FIGURE_ROUNDS_TO_WINNER:
    return state_mean (zary_rps_describe_wait (ZARY_RPS_TO_WINNER),
                       zary_rps_knockout_get_mean (odds->knockout, players),
                       players <= ZARY_RPS_KNOCKOUT_MAX_EXACT, length);
  }
  g_assert_not_reached ();
}

char *zary_rps_describe_brief (const ZaryRpsOdds *odds, ZaryRpsFigure figure)
{
  g_auto (ZaryRpsStatement) said = zary_rps_describe_figure (odds, figure, ZARY_LENGTH_SHORT);
  return g_strdup_printf ("%s: %s", said.name, said.value);
}

char *zary_rps_describe_line (const ZaryRpsOdds *odds, ZaryRpsFigure figure)
{
  g_auto (ZaryRpsStatement) full = zary_rps_describe_figure (odds, figure, ZARY_LENGTH_FULL);
  g_auto (ZaryRpsStatement) brief = zary_rps_describe_figure (odds, figure, ZARY_LENGTH_SHORT);

  if (brief.exact == NULL || g_str_equal (brief.exact, full.value))
    return g_strdup_printf ("%s: %s", full.name, full.value);
  return g_strdup_printf ("%s: %s (%s)", full.name, full.value, brief.exact);
}

char *zary_rps_describe_question (const ZaryRpsQuestion *question, ZaryRpsFigure figure)
{
  g_autofree char *rounds = format_rounds (question->rounds, ZARY_LENGTH_SHORT);
  g_autofree char *confidence = format_confidence (question, ZARY_LENGTH_SHORT);
  gulong plural = zary_format_plural_key (question->rounds);

  switch (figure) {
  case ZARY_RPS_FIGURE_WITHIN:
    return g_strdup_printf (ngettext ("What is the chance that someone is out within %s round?",
                                      "What is the chance that someone is out within %s rounds?",
                                      plural),
                            rounds);
  case ZARY_RPS_FIGURE_WINNER_WITHIN:
    return g_strdup_printf (
        ngettext ("Losers drop out. What is the chance that one winner is left within %s round?",
                  "Losers drop out. What is the chance that one winner is left within %s rounds?",
                  plural),
        rounds);
  case ZARY_RPS_FIGURE_ROUNDS_NEEDED:
    return g_strdup_printf (_ ("How many rounds does it take to be %s sure that someone is out?"),
                            confidence);
  case ZARY_RPS_FIGURE_DECISIVE:
    return g_strdup (_ ("What is the chance that a round is decisive, and not a draw?"));
  case ZARY_RPS_FIGURE_DRAW:
    return g_strdup (_ ("What is the chance that a round is a draw?"));
  case ZARY_RPS_FIGURE_ALL_THREE:
    return g_strdup (_ ("What is the chance that all three signs appear in a round?"));
  case ZARY_RPS_FIGURE_ALL_SAME:
    return g_strdup (_ ("What is the chance that everyone shows the same sign in a round?"));
  case ZARY_RPS_FIGURE_MEAN_ROUNDS:
    return g_strdup (_ ("How many rounds does it take, on average, until someone is out?"));
  case ZARY_RPS_FIGURE_ROUNDS_TO_WINNER:
    return g_strdup (
        _ ("Losers drop out. How many rounds does it take, on average, until one winner is left?"));
  }
  g_assert_not_reached ();
}

char *zary_rps_describe_given (const ZaryRpsQuestion *question)
{
  g_autofree char *count = zary_format_int (question->players);
  g_autofree char *players = g_strdup_printf (
      ngettext ("%s player shows rock, paper or scissors at random.",
                "%s players each show rock, paper or scissors at random.", question->players),
      count);
  g_autofree char *signs = zary_rps_describe_signs (question->signs);

  return g_strjoin (" ", players, signs, NULL);
}

static char *describe_within (ZaryRpsWait wait, mpz_srcptr rounds, mpq_srcptr chance)
{
  g_autofree char *name = name_within (wait, rounds, ZARY_LENGTH_SHORT);
  g_autofree char *percent = zary_format_percent (chance);
  return g_strdup_printf ("%s: %s", name, percent);
}

char *zary_rps_describe_other_rounds (const ZaryRpsOdds *odds, mpz_srcptr rounds)
{
  g_auto (ZaryRatio) chance;
  mpq_init (chance);

  zary_rps_chance_within (chance, &odds->round, rounds);
  g_autofree char *decision = describe_within (ZARY_RPS_TO_DECISION, rounds, chance);
  if (odds->winner_curve == NULL)
    return g_steal_pointer (&decision);

  zary_rps_winner_curve_find (odds->winner_curve, rounds, chance);
  g_autofree char *winner = describe_within (ZARY_RPS_TO_WINNER, rounds, chance);
  return g_strjoin ("\n", decision, winner, NULL);
}

char *zary_rps_describe_other_players (const ZaryRpsOdds *odds, guint players)
{
  g_auto (ZaryRpsRound) round;
  zary_rps_round_init (&round, players, odds->question.signs);

  g_autofree char *count = zary_format_int (players);
  g_autofree char *title = g_strdup_printf (ngettext ("%s player", "%s players", players), count);
  g_autofree char *decision = format_mean (round.mean_rounds);
  g_autofree char *winner = format_mean (zary_rps_knockout_get_mean (odds->knockout, players));
  return g_strdup_printf ("%s\n%s: %s\n%s: %s", title,
                          zary_rps_describe_wait (ZARY_RPS_TO_DECISION), decision,
                          zary_rps_describe_wait (ZARY_RPS_TO_WINNER), winner);
}

static char *explain_round (const ZaryRpsRound *round)
{
  g_autofree char *power = zary_format_superscript (round->players);
  g_autofree char *percent = zary_format_percent (round->chance[ZARY_RPS_TWO_SIGNS]);
  g_autofree char *ways = zary_rps_describe_ways (round, ZARY_RPS_TWO_SIGNS);

  if (!zary_rps_signs_equal (round->signs, ZARY_RPS_EQUAL_SIGNS))
    /* Translators: the first three %s are an exponent, and the last is a percentage. */
    return g_strdup_printf (_ ("A round is decisive when exactly two signs appear. For two signs "
                               "with the chances a and b, that has the chance (a + b)%s − a%s − "
                               "b%s. Added up over the three pairs, the chance p is %s."),
                            power, power, power, percent);
  /* Translators: the first two %s are an exponent, and the last is like “18 of 27”. */
  return g_strdup_printf (_ ("A round is decisive when exactly two signs appear. There are three "
                             "pairs of signs, and the players can share out a pair in 2%s − 2 ways "
                             "that use both. All 3%s outcomes are equally likely, so the chance p "
                             "is %s."),
                          power, power, ways != NULL ? ways : percent);
}

static char *explain_waiting (const ZaryRpsOdds *odds)
{
  g_autofree char *rounds = format_rounds (odds->question.rounds, ZARY_LENGTH_SHORT);
  g_autofree char *within = zary_format_percent (odds->within);
  g_autofree char *confidence = format_confidence (&odds->question, ZARY_LENGTH_SHORT);
  g_autofree char *needed = format_rounds (odds->rounds_needed, ZARY_LENGTH_SHORT);

  return g_strdup_printf (_ ("A draw has the chance q = 1 − p, and r draws in a row qʳ. So someone "
                             "is out within r rounds with the chance 1 − qʳ: for r = %s that is "
                             "%s. It first reaches %s at r = %s. The mean wait is 1/p."),
                          rounds, within, confidence, needed);
}

char *zary_rps_describe_working (const ZaryRpsOdds *odds)
{
  g_autofree char *round = explain_round (&odds->round);
  g_autofree char *given = zary_rps_describe_given (&odds->question);
  g_autofree char *waiting = explain_waiting (odds);

  return g_strjoin ("\n\n", given, round, waiting,
                    _ ("A decisive round may leave several winners, who play on. The chance of "
                       "one winner adds up every path by which the group shrinks to one in time. "
                       "The mean wait is 1/p plus the mean for those who stay, averaged over every "
                       "way to split the players."),
                    NULL);
}
