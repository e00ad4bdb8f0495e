/* The exact winning chance of a bear-off. */
#pragma once

#include "core/base/work.h"

/* Both graphs are from zary_bearoff_graph_new. @their_wins, if not NULL, gets for each of my nodes
 * their chance were they on roll against it. Fails only when cancelled. */
gboolean zary_bearoff_solve_two_sided (const GArray *mine, const GArray *theirs, double *win,
                                       double *their_wins, ZaryWork *work, GError **error);
