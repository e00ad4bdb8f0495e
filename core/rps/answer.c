#include "core/rps/answer.h"

#include <mpfr.h>

#include "core/number/plain.h"
#include "core/rps/describe.h"
#include "core/rps/waiting.h"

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

static void write_json (ZaryAnswer *answer, JsonObject *object)
{
  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (answer);
  const ZaryRpsRound *round = &odds->round;

  json_object_set_int_member (object, "players", odds->question.players);
  zary_json_set_count (object, "rounds", odds->question.rounds);
  zary_json_set_fraction (object, "confidence", odds->question.confidence);
  zary_json_set_fraction (object, "decisive", round->chance[ZARY_RPS_TWO_SIGNS]);
  zary_json_set_fraction (object, "draw", round->draw);
  zary_json_set_fraction (object, "draw_all_same", round->chance[ZARY_RPS_ONE_SIGN]);
  zary_json_set_fraction (object, "draw_all_three", round->chance[ZARY_RPS_ALL_SIGNS]);
  zary_json_set_fraction (object, "mean_rounds", round->mean_rounds);
  zary_json_set_count (object, "rounds_needed", odds->rounds_needed);
  zary_json_set_decimal (object, "within", odds->within);
  zary_json_set_decimal (object, "rounds_to_winner",
                         zary_rps_knockout_get_mean (odds->knockout, odds->question.players));
}

static void write_text (ZaryAnswer *answer, GString *text)
{
  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (answer);
  g_autofree char *game = zary_rps_describe_game (odds->question.players);

  g_string_append_printf (text, "%s\n", game);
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
  mpq_clear (odds->within);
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
  mpq_init (self->odds.within);
  mpz_init (self->odds.rounds_needed);
}

static ZaryRpsKnockout *find_knockout (guint players, ZaryAnswer *previous, ZaryWork *work,
                                       GError **error)
{
  ZaryRpsKnockout *known = previous != NULL ? zary_rps_answer_get_odds (previous)->knockout : NULL;
  if (known != NULL && zary_rps_knockout_get_max_players (known) >= players)
    return zary_rps_knockout_ref (known);
  return zary_rps_knockout_new (players, work, error);
}

static gboolean work_out (ZaryRpsOdds *odds, ZaryAnswer *previous, ZaryWork *work, GError **error)
{
  const ZaryRpsQuestion *question = &odds->question;
  guint further = question->players + question->players / 4;

  odds->trend_players = CLAMP (further, MIN_TREND_PLAYERS, ZARY_RPS_MAX_PLAYERS);
  odds->knockout = find_knockout (odds->trend_players, previous, work, error);
  if (odds->knockout == NULL)
    return FALSE;

  zary_rps_round_init (&odds->round, question->players);
  odds->within_is_exact = zary_rps_chance_within (odds->within, &odds->round, question->rounds);
  zary_rps_rounds_needed (odds->rounds_needed, &odds->round, question->confidence);
  return TRUE;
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
  .keys = (const char *const[]){ "players", "rounds", "confidence", NULL },
  .normalize = normalize_question,
  .answer = answer_question,
};
