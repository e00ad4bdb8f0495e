#include "core/fair/topic.h"

#include "core/fair/answer.h"
#include "core/fair/question.h"
#include "core/fair/saved-tallies.h"

static ZaryAnswer *answer (const ZaryFields *question, ZaryAnswer *previous, ZaryWork *work,
                           GError **error)
{
  ZaryFairRecord *record = zary_fair_question_read (question, work, error);
  return record != NULL ? zary_fair_answer_new (record, work, error) : NULL;
}

const ZaryTopic zary_fair_topic = {
  .id = "fair",
  .keys = (const char *const[]){ "source", "record", ZARY_FAIR_CHOICE_KEYS, ZARY_FAIR_TALLY_KEYS,
                                 NULL },
  .normalize = zary_fair_question_normalize,
  .answer = answer,
};
