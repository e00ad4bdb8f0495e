/* The base of the Position page's tabs and of their parts. Each finds the model of the page that it
 * is put in, and follows it. */
#pragma once

#include <gtk/gtk.h>

#include "app/pages/nardy/position/model.h"

#define ZARY_TYPE_POSITION_PART (zary_position_part_get_type ())
G_DECLARE_DERIVABLE_TYPE (ZaryPositionPart, zary_position_part, ZARY, POSITION_PART, GtkBox)

struct _ZaryPositionPartClass {
  GtkBoxClass parent_class;

  /* Both are optional, and are called after every change. */
  void (*show_question) (ZaryPositionPart *self, ZaryPositionModel *model);
  /* @answer is NULL if the tries were refused, which only their tab can see. Not called while an
   * answer is awaited, so that the old one stays, dimmed. */
  void (*show_answer) (ZaryPositionPart *self, ZaryPositionModel *model, ZaryNardyAnswer *answer);
};

/* Borrowed. @self is in a page. */
ZaryPositionModel *zary_position_part_get_model (gpointer self);
