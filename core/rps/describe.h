/* What the window, the command line and the exports say about rock-paper-scissors. The caller frees
 * every string that is not const. */
#pragma once

#include "core/number/format.h"
#include "core/rps/answer.h"

typedef enum {
  ZARY_RPS_FIGURE_WITHIN,
  ZARY_RPS_FIGURE_WINNER_WITHIN,
  ZARY_RPS_FIGURE_ROUNDS_NEEDED,
  ZARY_RPS_FIGURE_DECISIVE,
  ZARY_RPS_FIGURE_DRAW,
  ZARY_RPS_FIGURE_ALL_THREE,
  ZARY_RPS_FIGURE_ALL_SAME,
  ZARY_RPS_FIGURE_MEAN_ROUNDS,
  ZARY_RPS_FIGURE_ROUNDS_TO_WINNER,
} ZaryRpsFigure;

#define ZARY_RPS_FIGURE_COUNT 9

typedef enum {
  ZARY_RPS_TO_DECISION,
  ZARY_RPS_TO_WINNER,
} ZaryRpsWait;

typedef struct {
  char *name;  /* Decisive round */
  char *value; /* 66.67 % */
  char *exact; /* 2/3; NULL where it adds nothing or is not known */
} ZaryRpsStatement;

void zary_rps_statement_clear (ZaryRpsStatement *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryRpsStatement, zary_rps_statement_clear)

/* The figure that has this name in JSON, or else @fallback. */
ZaryRpsFigure zary_rps_figure_from_member (const char *member, ZaryRpsFigure fallback);

ZaryRpsStatement zary_rps_describe_figure (const ZaryRpsOdds *odds, ZaryRpsFigure figure,
                                           ZaryLength length);
/* The same on one line: for a terminal, and without the fraction for a picture. */
char *zary_rps_describe_line (const ZaryRpsOdds *odds, ZaryRpsFigure figure);
char *zary_rps_describe_brief (const ZaryRpsOdds *odds, ZaryRpsFigure figure);

/* Asks for @figure. The players and their signs are left to the next function. */
char *zary_rps_describe_question (const ZaryRpsQuestion *question, ZaryRpsFigure figure);
char *zary_rps_describe_given (const ZaryRpsQuestion *question);
/* A sentence on the chances of the signs; NULL if they are equal. */
char *zary_rps_describe_signs (ZaryRpsSigns signs);
char *zary_rps_describe_game (guint players); /* Rock-paper-scissors with 3 players */
const char *zary_rps_describe_outcome (ZaryRpsOutcome outcome);
const char *zary_rps_describe_wait (ZaryRpsWait wait);
/* “18 of 27”, or with unequal signs a fraction; NULL where that would not help. */
char *zary_rps_describe_ways (const ZaryRpsRound *round, ZaryRpsOutcome outcome);
/* Read-outs of a few lines, for a chart's other points. @players is within the trend. */
char *zary_rps_describe_other_rounds (const ZaryRpsOdds *odds, mpz_srcptr rounds);
char *zary_rps_describe_other_players (const ZaryRpsOdds *odds, guint players);
/* A few paragraphs on how the figures are counted, with the user's numbers. */
char *zary_rps_describe_working (const ZaryRpsOdds *odds);
