/* A nardy question, and its fields. */
#pragma once

#include "core/base/fields.h"
#include "core/nardy/judge/judgement.h"
#include "core/nardy/odds/goal.h"

#define ZARY_NARDY_KEY_POSITION "position"     /* position text or an ID */
#define ZARY_NARDY_KEY_GOAL "goal"             /* goal text */
#define ZARY_NARDY_KEY_TRIES "tries"           /* 1 to 10,000 */
#define ZARY_NARDY_KEY_ROLL "roll"             /* "65": list its plays */
#define ZARY_NARDY_KEY_SHOTS "shots"           /* a flag; refused in long nardy */
#define ZARY_NARDY_KEY_RACE "race"             /* a flag; refused unless zary_race_check passes */
#define ZARY_NARDY_KEY_BLOCK_RULE "block-rule" /* "end" or "move" */
#define ZARY_NARDY_KEY_HEAD_RULE "head-rule"   /* "doubles" or "any" */
#define ZARY_NARDY_KEY_JUDGE "judge"           /* a flag; the rest are only read with it */
#define ZARY_NARDY_KEY_GAMMONS "gammons"       /* "false" ranks by wins alone */
#define ZARY_NARDY_KEY_DEPTH "depth"
#define ZARY_NARDY_KEY_ROLLOUT "rollout" /* how many games */
#define ZARY_NARDY_KEY_SEED "seed"
#define ZARY_NARDY_KEY_PLAYS "plays" /* "13/8 6/5;24/20": to set against the best */

enum {
  ZARY_NARDY_MAX_TRIES = 10000,
};

typedef struct {
  ZaryPosition position;
  ZaryRules rules; /* their fields are refused in short nardy */
  ZaryGoal goal;
  int tries;     /* 0 when not asked */
  ZaryRoll roll; /* or ZARY_NO_ROLL */
  gboolean shots;
  gboolean race;
  gboolean judge;
  ZaryJudgeQuestion judged; /* its decision is the position, the rules and the roll above */
} ZaryNardyQuestion;

/* With no position among @fields, this is the example of a first start. A refusal is blamed on its
 * field; @self then still holds every field that could be read, and defaults for the others. */
gboolean zary_nardy_question_read (ZaryNardyQuestion *self, const ZaryFields *fields,
                                   GError **error);
/* What the judge is asked about @self unless more is said. */
ZaryJudgeQuestion zary_nardy_question_for_judge (const ZaryNardyQuestion *self);
/* Sets or removes every key above. Leaves out rules that are the default or do not apply. */
void zary_nardy_question_write (const ZaryNardyQuestion *self, ZaryFields *fields);
