/* The exact winning chance of a bear-off. */
#pragma once

#include "core/base/work.h"

/* Both graphs are from zary_bearoff_graph_new. Fails only when cancelled. */
gboolean zary_bearoff_solve_two_sided (const GArray *mine, const GArray *theirs, double *win,
                                       ZaryWork *work, GError **error);
