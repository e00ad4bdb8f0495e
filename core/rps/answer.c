#include "core/rps/answer.h"

#include <mpfr.h>

#include "core/number/exact.h"
#include "core/number/plain.h"
#include "core/rps/describe.h"
#include "core/rps/waiting.h"
#include "core/rps/winner.h"

#define MIN_TREND_PLAYERS 10

struct _ZaryRpsAnswer {
  ZaryAnswer parent_instance;
  ZaryRpsOdds odds;
};

G_DEFINE_FINAL_TYPE (ZaryRpsAnswer, zary_rps_answer, ZARY_TYPE_ANSWER)

const ZaryRpsOdds *zary_rps_answer_get_odds (ZaryAnswer *answer)
{
  return &ZARY_RPS_ANSWER (answer)->odds;
}

static void write_signs (JsonObject *object, ZaryRpsSigns signs)
{
  static const char *const names[ZARY_RPS_SIGN_COUNT] = { "rock", "paper", "scissors" };
  JsonObject *chances = json_object_new ();
  g_auto (ZaryRatio) chance;
  mpq_init (chance);

  for (guint sign = 0; sign < ZARY_RPS_SIGN_COUNT; sign++) {
    mpq_set_ui (chance, signs.weights[sign], zary_rps_signs_get_total (signs));
    mpq_canonicalize (chance);
    zary_json_set_fraction (chances, names[sign], chance);
  }
  json_object_set_object_member (object, "signs", chances);
}

static void write_json (ZaryAnswer *answer, JsonObject *object)
{
  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (answer);
  const ZaryRpsRound *round = &odds->round;

  json_object_set_int_member (object, "players", odds->question.players);
  zary_json_set_count (object, "rounds", odds->question.rounds);
  zary_json_set_fraction (object, "confidence", odds->question.confidence);
  write_signs (object, odds->question.signs);
  zary_json_set_fraction (object, "decisive", round->chance[ZARY_RPS_TWO_SIGNS]);
  zary_json_set_fraction (object, "draw", round->draw);
  zary_json_set_fraction (object, "draw_all_same", round->chance[ZARY_RPS_ONE_SIGN]);
  zary_json_set_fraction (object, "draw_all_three", round->chance[ZARY_RPS_ALL_SIGNS]);
  zary_json_set_fraction (object, "mean_rounds", round->mean_rounds);
  zary_json_set_count (object, "rounds_needed", odds->rounds_needed);
  zary_json_set_decimal (object, "within", odds->within);
  if (odds->winner_curve != NULL)
    zary_json_set_decimal (object, "winner_within", odds->winner_within);
  else
    json_object_set_null_member (object, "winner_within");
  zary_json_set_decimal (object, "rounds_to_winner",
                         zary_rps_knockout_get_mean (odds->knockout, odds->question.players));
}

static void write_text (ZaryAnswer *answer, GString *text)
{
  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (answer);
  g_autofree char *game = zary_rps_describe_game (odds->question.players);
  g_autofree char *signs = zary_rps_describe_signs (odds->question.signs);

  g_string_append_printf (text, "%s\n", game);
  if (signs != NULL)
    g_string_append_printf (text, "%s\n", signs);
  for (ZaryRpsFigure figure = 0; figure < ZARY_RPS_FIGURE_COUNT; figure++) {
    g_autofree char *line = zary_rps_describe_line (odds, figure);
    g_string_append_printf (text, "%s\n", line);
  }
}

static void zary_rps_answer_finalize (GObject *object)
{
  ZaryRpsOdds *odds = &ZARY_RPS_ANSWER (object)->odds;

  /* A question that was refused or cancelled got no further than this. */
  if (odds->knockout != NULL) {
    zary_rps_knockout_unref (odds->knockout);
    zary_rps_round_clear (&odds->round);
  }
  zary_rps_question_clear (&odds->question);
  g_clear_pointer (&odds->winner_curve, zary_rps_winner_curve_unref);
  mpq_clears (odds->within, odds->winner_within, NULL);
  mpz_clear (odds->rounds_needed);
  G_OBJECT_CLASS (zary_rps_answer_parent_class)->finalize (object);
}

static void zary_rps_answer_class_init (ZaryRpsAnswerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_rps_answer_finalize;
  ZARY_ANSWER_CLASS (klass)->write_json = write_json;
  ZARY_ANSWER_CLASS (klass)->write_text = write_text;
}

static void zary_rps_answer_init (ZaryRpsAnswer *self)
{
  zary_rps_question_init (&self->odds.question);
  mpq_inits (self->odds.within, self->odds.winner_within, NULL);
  mpz_init (self->odds.rounds_needed);
}

/* The odds of @previous if they are about the same signs, so that parts of them serve again. */
static const ZaryRpsOdds *find_known (const ZaryRpsQuestion *question, ZaryAnswer *previous)
{
  const ZaryRpsOdds *known = previous != NULL ? zary_rps_answer_get_odds (previous) : NULL;
  return known != NULL && zary_rps_signs_equal (known->question.signs, question->signs) ? known
                                                                                        : NULL;
}

static gboolean find_knockout (ZaryRpsOdds *odds, const ZaryRpsOdds *known, ZaryWork *work,
                               GError **error)
{
  guint further = odds->question.players + odds->question.players / 4;

  odds->trend_players = CLAMP (further, MIN_TREND_PLAYERS, ZARY_RPS_MAX_PLAYERS);
  if (known != NULL && zary_rps_knockout_get_max_players (known->knockout) >= odds->trend_players)
    odds->knockout = zary_rps_knockout_ref (known->knockout);
  else
    odds->knockout = zary_rps_knockout_new (odds->trend_players, odds->question.signs, work, error);
  return odds->knockout != NULL;
}

static gboolean find_winner (ZaryRpsOdds *odds, const ZaryRpsOdds *known, ZaryWork *work,
                             GError **error)
{
  if (known != NULL && known->question.players == odds->question.players)
    odds->winner_curve = zary_rps_winner_curve_ref (known->winner_curve);
  else
    odds->winner_curve = zary_rps_winner_curve_new (&odds->round);
  return zary_rps_chance_of_winner (odds->winner_within, &odds->winner_within_is_exact,
                                    &odds->round, odds->question.rounds, work, error);
}

static gboolean work_out (ZaryRpsOdds *odds, ZaryAnswer *previous, ZaryWork *work, GError **error)
{
  const ZaryRpsQuestion *question = &odds->question;
  const ZaryRpsOdds *known = find_known (question, previous);

  if (!find_knockout (odds, known, work, error))
    return FALSE;
  zary_rps_round_init (&odds->round, question->players, question->signs);
  odds->within_is_exact = zary_rps_chance_within (odds->within, &odds->round, question->rounds);
  zary_rps_rounds_needed (odds->rounds_needed, &odds->round, question->confidence);
  return question->players > ZARY_RPS_WINNER_MAX_PLAYERS || find_winner (odds, known, work, error);
}

static ZaryAnswer *answer_question (const ZaryFields *fields, ZaryAnswer *previous, ZaryWork *work,
                                    GError **error)
{
  g_autoptr (ZaryRpsAnswer) self = g_object_new (ZARY_TYPE_RPS_ANSWER, NULL);
  gboolean answered = zary_rps_question_read (&self->odds.question, fields, error) &&
                      work_out (&self->odds, previous, work, error);

  /* MPFR keeps constants for each thread, and would lose them when this one ends. */
  mpfr_free_cache2 (MPFR_FREE_LOCAL_CACHE);
  return answered ? ZARY_ANSWER (g_steal_pointer (&self)) : NULL;
}

static ZaryFields *normalize_question (const ZaryFields *fields, GError **error)
{
  g_auto (ZaryRpsQuestion) question;
  zary_rps_question_init (&question);
  if (!zary_rps_question_read (&question, fields, error))
    return NULL;
  return zary_rps_question_to_fields (&question);
}

const ZaryTopic zary_rps_topic = {
  .id = "rps",
  .keys = (const char *const[]){ "players", "rounds", "confidence", "signs", NULL },
  .normalize = normalize_question,
  .answer = answer_question,
};
