#include "widgets/nardy/board-cache.h"

#include "widgets/paint/nardy/board/board.h"

void zary_board_cache_clear (ZaryBoardCache *self)
{
  g_clear_pointer (&self->pixels, cairo_surface_destroy);
}

void zary_board_cache_paint (ZaryBoardCache *self, const ZaryCanvas *canvas, ZaryRect area,
                             int scale, const ZaryBoardScene *scene)
{
  int width = (int) area.width * scale;
  int height = (int) area.height * scale;

  if (self->pixels == NULL || self->theme != canvas->theme ||
      cairo_image_surface_get_width (self->pixels) != width ||
      cairo_image_surface_get_height (self->pixels) != height) {
    zary_board_cache_clear (self);
    self->theme = canvas->theme;
    self->pixels = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
    cairo_surface_set_device_scale (self->pixels, scale, scale);

    ZaryCanvas sheet = { cairo_create (self->pixels), canvas->theme };

    zary_board_paint (&sheet, area, scene);
    cairo_destroy (sheet.cr);
  }
  cairo_set_source_surface (canvas->cr, self->pixels, 0, 0);
  cairo_paint (canvas->cr);
}
