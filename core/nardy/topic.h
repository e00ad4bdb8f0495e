/* Nardy positions as a topic. Its answers are ZaryNardyAnswer. */
#pragma once

#include "core/base/topic.h"

extern const ZaryTopic zary_nardy_topic;
