/* The board at a turn of a game, and while a play is being made. */
#pragma once

#include "core/nardy/game/draft.h"
#include "core/nardy/review/review.h"
#include "widgets/paint/nardy/board/scene.h"
#include "widgets/paint/nardy/game/look.h"

/* Before the turn, with its play as arrows; at the end, after the last play. No checker can be
 * lifted. @review may be NULL. */
ZaryBoardScene zary_board_scene_of_game (const ZaryMatch *match, const ZaryReview *review,
                                         const ZaryGameLook *look);
ZaryBoardScene zary_board_scene_of_draft (const ZaryDraft *draft, ZaryBoardLook look);
