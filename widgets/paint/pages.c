#include "widgets/paint/pages.h"

#define SLIDE_MARGIN 24.0

ZaryRect zary_paper_get_rect (ZaryPaper paper)
{
  return paper == ZARY_PAPER_A4 ? (ZaryRect){ 0, 0, 595.28, 841.89 } : (ZaryRect){ 0, 0, 612, 792 };
}

ZaryPages *zary_pages_new (const ZaryPages *pages)
{
  ZaryPages *self = g_atomic_rc_box_new (ZaryPages);
  *self = *pages;
  return self;
}

ZaryPages *zary_pages_ref (ZaryPages *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void pages_clear (gpointer data)
{
  const ZaryPages *self = data;
  self->free_content (self->content);
}

void zary_pages_unref (ZaryPages *self)
{
  g_atomic_rc_box_release_full (self, pages_clear);
}

ZaryRect zary_pages_get_rect (const ZaryPages *self)
{
  const ZaryRect upright = zary_paper_get_rect (self->paper);
  return self->is_landscape ? (ZaryRect){ 0, 0, upright.height, upright.width } : upright;
}

ZaryRect zary_pages_draw_within (const ZaryPages *self, guint page, cairo_t *cr, ZaryRect area)
{
  const ZaryRect sheet = zary_pages_get_rect (self);
  const double scale = MIN (area.width / sheet.width, area.height / sheet.height);
  const ZaryRect place = { area.x + (area.width - scale * sheet.width) / 2,
                           area.y + (area.height - scale * sheet.height) / 2, scale * sheet.width,
                           scale * sheet.height };
  if (scale <= 0)
    return place;
  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, scale, scale);
  cairo_rectangle (cr, 0, 0, sheet.width, sheet.height);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);
  self->draw (self, page, cr);
  cairo_restore (cr);
  return place;
}

typedef struct {
  ZarySlide *slide;
  ZaryPicture *picture;
} SlidePage;

static void slide_page_free (gpointer data)
{
  SlidePage *page = data;
  zary_slide_free (page->slide);
  zary_picture_free (page->picture);
  g_free (page);
}

static void draw_slide (const ZaryPages *self, guint page, cairo_t *cr)
{
  const SlidePage *content = self->content;
  const ZaryRect area = zary_rect_inset (zary_pages_get_rect (self), SLIDE_MARGIN);
  ZarySlide slide = *content->slide;
  slide.width = (int) area.width;
  slide.height = (int) area.height;
  cairo_save (cr);
  cairo_translate (cr, area.x, area.y);
  zary_slide_draw (&slide, content->picture, cr);
  cairo_restore (cr);
}

ZaryPages *zary_pages_new_for_slide (const ZarySlide *slide, const ZaryPicture *picture,
                                     ZaryPaper paper)
{
  SlidePage *content = g_new (SlidePage, 1);
  *content = (SlidePage){ zary_slide_copy (slide), zary_picture_copy (picture) };
  return zary_pages_new (&(ZaryPages){ paper, TRUE, 1, draw_slide, content, slide_page_free });
}
