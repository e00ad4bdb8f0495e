/* Worksheets on paper: each pupil's pages in turn, and then the answer key on pages of its own. */
#pragma once

#include "core/document/worksheet.h"
#include "widgets/paint/pages.h"

typedef struct {
  const char *title; /* "Worksheet" if NULL or empty */
  ZaryPaper paper;
  gboolean has_key;
} ZaryHandoutFormat;

const char *zary_handout_get_title (const ZaryHandoutFormat *format);
/* Takes what it needs of @worksheets, an array of ZaryWorksheet. Safe on any thread.
 * @work may be NULL. */
ZaryPages *zary_handout_lay_out (const GPtrArray *worksheets, const ZaryHandoutFormat *format,
                                 ZaryWork *work, GError **error);
