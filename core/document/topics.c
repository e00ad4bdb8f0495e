#include "core/document/topics.h"

#include "core/dice/topic.h"
#include "core/fair/topic.h"
#include "core/nardy/review/topic.h"
#include "core/nardy/topic.h"
#include "core/rps/answer.h"

static const ZaryTopic *const topics[] = {
  &zary_dice_topic, &zary_nardy_topic, &zary_game_topic, &zary_rps_topic, &zary_fair_topic,
};

const ZaryTopic *zary_topic_find (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    if (g_str_equal (topics[i]->id, id))
      return topics[i];
  return NULL;
}
