/* A page under the title and note of the lesson that is loaded on it. It knows whether that lesson
 * has been edited, and keeps both in the session. Signal: "lesson-changed". */
#pragma once

#include "app/library/lesson.h"
#include "app/pages/page.h"
#include "app/shell/session.h"

#define ZARY_TYPE_SHEET (zary_sheet_get_type ())
G_DECLARE_FINAL_TYPE (ZarySheet, zary_sheet, ZARY, SHEET, AdwBin)

/* Shows a new page of @page_type as @session remembers it. @session must outlive the sheet. */
ZarySheet *zary_sheet_new (GType page_type, ZarySession *session);

ZaryPage *zary_sheet_get_page (ZarySheet *self);
/* Borrowed; NULL if none is loaded. */
const ZaryLesson *zary_sheet_get_lesson (ZarySheet *self);
gboolean zary_sheet_is_edited (ZarySheet *self);

/* Takes @lesson and loads its question, offering Undo if that replaces the user's own work. */
void zary_sheet_load (ZarySheet *self, ZaryLesson *lesson);
/* Takes @lesson, which was just saved from the page as it is. */
void zary_sheet_adopt (ZarySheet *self, ZaryLesson *lesson);
/* Goes back to before the last change for which Undo was offered. */
void zary_sheet_bring_back (ZarySheet *self);

/* Whether each lesson hides its answer until it is revealed. */
void zary_sheet_set_practice (ZarySheet *self, gboolean practice);
void zary_sheet_reveal (ZarySheet *self);
