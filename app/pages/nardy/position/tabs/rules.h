/* The switches for the block rule and the head rule, above the count that they change. */
#pragma once

#include "app/pages/nardy/position/parts/part.h"

#define ZARY_TYPE_RULES_TAB (zary_rules_tab_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRulesTab, zary_rules_tab, ZARY, RULES_TAB, ZaryPositionPart)
