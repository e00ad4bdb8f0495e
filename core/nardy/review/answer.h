/* What zary_game_topic answers: a match and, if asked for, its review. The getters lend. */
#pragma once

#include "core/base/answer.h"
#include "core/nardy/review/review.h"

#define ZARY_TYPE_GAME_ANSWER (zary_game_answer_get_type ())
G_DECLARE_FINAL_TYPE (ZaryGameAnswer, zary_game_answer, ZARY, GAME_ANSWER, ZaryAnswer)

/* References all three. @match is what the text @record says; @review may be NULL. */
ZaryGameAnswer *zary_game_answer_new (GRefString *record, ZaryMatch *match, ZaryReview *review);

GRefString *zary_game_answer_get_record (ZaryGameAnswer *self);
ZaryMatch *zary_game_answer_get_match (ZaryGameAnswer *self);
/* NULL unless it was asked for, and not complete in an early answer. */
ZaryReview *zary_game_answer_get_review (ZaryGameAnswer *self);
