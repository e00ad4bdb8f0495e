/* The answer of zary_rps_topic. */
#pragma once

#include "core/base/topic.h"
#include "core/rps/knockout.h"
#include "core/rps/question.h"
#include "core/rps/winner-curve.h"

extern const ZaryTopic zary_rps_topic;

#define ZARY_TYPE_RPS_ANSWER (zary_rps_answer_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRpsAnswer, zary_rps_answer, ZARY, RPS_ANSWER, ZaryAnswer)

typedef struct {
  ZaryRpsQuestion question;
  ZaryRpsRound round;
  mpq_t within; /* the chance of a decision within the question's rounds */
  gboolean within_is_exact;
  mpz_t rounds_needed;
  /* NULL past ZARY_RPS_WINNER_MAX_PLAYERS, where the next two mean nothing. */
  ZaryRpsWinnerCurve *winner_curve;
  mpq_t winner_within; /* the chance of one winner within the question's rounds */
  gboolean winner_within_is_exact;
  /* The knockout reaches at least this far, some way past the question, to show the trend. */
  guint trend_players;
  ZaryRpsKnockout *knockout;
} ZaryRpsOdds;

/* Borrowed from @answer, which is a ZaryRpsAnswer. */
const ZaryRpsOdds *zary_rps_answer_get_odds (ZaryAnswer *answer);
