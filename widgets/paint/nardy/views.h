/* The pictures of a nardy answer. Their look is a ZaryNardyLook. */
#pragma once

#include "widgets/paint/picture.h"

extern const ZaryView *const zary_nardy_views[];
