#include "core/scenario/topics.h"

#pragma weak zary_dice_topic
#pragma weak zary_nardy_topic
#pragma weak zary_rps_topic
#pragma weak zary_fair_topic

static const ZaryTopic *const topics[] = {
  &zary_dice_topic,
  &zary_nardy_topic,
  &zary_rps_topic,
  &zary_fair_topic,
};

const ZaryTopic *zary_topic_find (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    if (topics[i] != NULL && g_str_equal (topics[i]->id, id))
      return topics[i];
  return NULL;
}
