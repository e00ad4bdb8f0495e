#include "core/nardy/topic.h"

#include "core/nardy/answer.h"

static const char *const keys[] = {
  ZARY_NARDY_KEY_POSITION,   ZARY_NARDY_KEY_GOAL,      ZARY_NARDY_KEY_TRIES,
  ZARY_NARDY_KEY_ROLL,       ZARY_NARDY_KEY_SHOTS,     ZARY_NARDY_KEY_RACE,
  ZARY_NARDY_KEY_BLOCK_RULE, ZARY_NARDY_KEY_HEAD_RULE, ZARY_NARDY_KEY_JUDGE,
  ZARY_NARDY_KEY_GAMMONS,    ZARY_NARDY_KEY_DEPTH,     ZARY_NARDY_KEY_ROLLOUT,
  ZARY_NARDY_KEY_SEED,       ZARY_NARDY_KEY_PLAYS,     NULL,
};

static ZaryFields *normalize (const ZaryFields *fields, GError **error)
{
  ZaryNardyQuestion question;

  if (!zary_nardy_question_read (&question, fields, error))
    return NULL;

  ZaryFields *normal = zary_fields_new ();
  zary_nardy_question_write (&question, normal);
  return normal;
}

static ZaryAnswer *answer (const ZaryFields *fields, ZaryAnswer *previous, ZaryWork *work,
                           GError **error)
{
  ZaryNardyQuestion question;

  if (!zary_nardy_question_read (&question, fields, error))
    return NULL;
  return ZARY_ANSWER (zary_nardy_answer_new (&question, ZARY_NARDY_ANSWER (previous), work, error));
}

const ZaryTopic zary_nardy_topic = { "nardy", keys, normalize, answer };
