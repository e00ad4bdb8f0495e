/* The beginning of a record as it was read, or as far as it could be, for the user to check. */
#pragma once

#include "core/fair/read/choices.h"
#include "core/fair/record/record.h"
#include "core/fair/text/span.h"

#define ZARY_FAIR_PREVIEW_ROWS 12

typedef struct {
  guint line;
  GStrv cells;    /* one for each column, cut short */
  GString *taken; /* "Ann: 3-5"; empty if the row was skipped, or was not reached */
  gboolean is_skipped;
  gconstpointer player; /* who was last named there */
} ZaryFairPreviewRow;

typedef struct {
  ZaryFairLayout layout;
  char *dice;        /* NULL if that is yet to be said */
  ZaryFairForm form; /* likewise unsaid */
  /* A list has one column, and no headings or roles. */
  guint column_count;
  GStrv headings; /* or letters */
  ZaryFairRole *roles;
  guint row_count;
  ZaryFairPreviewRow rows[ZARY_FAIR_PREVIEW_ROWS];
} ZaryFairPreview;

ZaryFairPreview *zary_fair_preview_new (void);
void zary_fair_preview_free (ZaryFairPreview *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryFairPreview, zary_fair_preview_free)

/* Does nothing once there are rows enough. */
void zary_fair_preview_add_row (ZaryFairPreview *self, guint line, const ZarySpan *cells,
                                guint count);
/* NULL if @line is not shown. */
ZaryFairPreviewRow *zary_fair_preview_find_row (ZaryFairPreview *self, guint line);
/* Notes a throw that was taken from @row. @player may be NULL. */
void zary_fair_preview_row_add (ZaryFairPreviewRow *row, const ZaryFairRecord *record,
                                const ZaryFairOutcome *outcomes, guint times, const char *player);
