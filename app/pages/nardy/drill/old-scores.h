/* The first release kept the drill's scores in a file of their own, drill.ini. */
#pragma once

#include "core/nardy/drill/score.h"

/* What that file holds, if there is one. It is left as it is. */
ZaryDrillScore zary_drill_read_old_scores (void);
