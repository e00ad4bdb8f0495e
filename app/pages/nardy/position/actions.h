/* The Position page's buttons and menus as actions, whose states follow the model. A number is the
 * value of an enum. */
#pragma once

#include "app/pages/nardy/position/model.h"

/* @model outlives the group. */
GSimpleActionGroup *zary_position_actions_new (ZaryPositionModel *model);
