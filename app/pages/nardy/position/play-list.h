/* The legal plays of one roll, with buttons that step through the chosen one and apply it.
 *
 * Signals: "changed", when the user chooses another play or step, and "apply". */
#pragma once

#include <gtk/gtk.h>

#include "core/nardy/answer.h"

/* In place of a play's index. */
enum {
  ZARY_PLAY_NONE = -1,
  ZARY_PLAY_SUGGESTED = -2,
};

typedef struct {
  int play;  /* an index into the answer's plays */
  int steps; /* how many of its moves are made */
} ZaryPreview;

#define ZARY_TYPE_PLAY_LIST (zary_play_list_get_type ())
G_DECLARE_FINAL_TYPE (ZaryPlayList, zary_play_list, ZARY, PLAY_LIST, GtkBox)

/* @answer has a roll. What @preview asks for is brought within range. */
void zary_play_list_set (ZaryPlayList *self, ZaryNardyAnswer *answer, ZaryPreview preview);
ZaryPreview zary_play_list_get_preview (ZaryPlayList *self);
