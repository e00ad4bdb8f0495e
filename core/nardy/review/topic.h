/* The topic of recorded games. Its answer is a ZaryGameAnswer; a review also sends early ones. */
#pragma once

#include "core/base/topic.h"

#define ZARY_GAME_KEY_RECORD "record"    /* the text of a .mat or SGF file */
#define ZARY_GAME_KEY_REVIEW "review"    /* a flag */
#define ZARY_GAME_KEY_DEPTH "depth"      /* of the review */
#define ZARY_GAME_KEY_FIRST "first-game" /* to review, from 1; changes only the early answers */

extern const ZaryTopic zary_game_topic;
