/* Whether a record fits fair dice. question.h has its fields, and answer.h its answer. */
#pragma once

#include "core/base/topic.h"

extern const ZaryTopic zary_fair_topic;
