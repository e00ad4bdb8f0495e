/* The list of topics. */
#pragma once

#include "core/base/topic.h"

/* NULL if no topic has this @id. */
const ZaryTopic *zary_topic_find (const char *id);
