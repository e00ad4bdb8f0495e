/* Chooses a goal: its kind from a menu, and whatever that kind takes. It cannot make a bad one.
 *
 * Signals: "changed", after the user changes the goal, and "picking" (gboolean), when the button
 * that picks the point on the board goes down or up. */
#pragma once

#include <gtk/gtk.h>

#include "core/nardy/odds/goal.h"

#define ZARY_TYPE_GOAL_CHOOSER (zary_goal_chooser_get_type ())
G_DECLARE_FINAL_TYPE (ZaryGoalChooser, zary_goal_chooser, ZARY, GOAL_CHOOSER, GtkBox)

/* @position decides which goals are offered, and the point that a new one starts with. */
void zary_goal_chooser_set (ZaryGoalChooser *self, const ZaryGoal *goal,
                            const ZaryPosition *position);
ZaryGoal zary_goal_chooser_get_goal (ZaryGoalChooser *self);
void zary_goal_chooser_stop_picking (ZaryGoalChooser *self);
