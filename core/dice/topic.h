/* Questions about dice; question.h lists their fields. */
#pragma once

#include "core/base/topic.h"

extern const ZaryTopic zary_dice_topic;
