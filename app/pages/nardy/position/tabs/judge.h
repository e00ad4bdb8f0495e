/* Who is winning, how good each roll is, and its plays from the best down. */
#pragma once

#include "app/pages/nardy/position/parts/part.h"

#define ZARY_TYPE_JUDGE_TAB (zary_judge_tab_get_type ())
G_DECLARE_FINAL_TYPE (ZaryJudgeTab, zary_judge_tab, ZARY, JUDGE_TAB, ZaryPositionPart)
