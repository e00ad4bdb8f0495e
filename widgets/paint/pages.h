/* Sheets of paper that are ready to be drawn: in a preview, into a PDF or on a printer. Immutable
 * and counted, so they can cross threads. */
#pragma once

#include "widgets/paint/slide.h"

typedef enum {
  ZARY_PAPER_A4,
  ZARY_PAPER_LETTER,
} ZaryPaper;

typedef struct ZaryPages ZaryPages;

struct ZaryPages {
  ZaryPaper paper;
  gboolean is_landscape;
  guint count;
  /* In points, from the corner of the sheet, which is left white. */
  void (*draw) (const ZaryPages *self, guint page, cairo_t *cr);
  gpointer content;
  GDestroyNotify free_content;
};

/* An upright sheet, in points. */
ZaryRect zary_paper_get_rect (ZaryPaper paper);

/* A counted copy of @pages, which takes its content. */
ZaryPages *zary_pages_new (const ZaryPages *pages);
/* One landscape page, which the slide fills whatever its own size. Copies both. */
ZaryPages *zary_pages_new_for_slide (const ZarySlide *slide, const ZaryPicture *picture,
                                     ZaryPaper paper);
ZaryPages *zary_pages_ref (ZaryPages *self);
void zary_pages_unref (ZaryPages *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryPages, zary_pages_unref)

/* A sheet as it lies, in points. */
ZaryRect zary_pages_get_rect (const ZaryPages *self);
/* Draws @page on white, as large as fits in the middle of @area. Returns where it lies. */
ZaryRect zary_pages_draw_within (const ZaryPages *self, guint page, cairo_t *cr, ZaryRect area);
