#include "app/preload.h"

#include "config.h"
#include "widgets/paint/text.h"

/* The sizes that the painters use in a window of the usual size. */
#define SMALLEST_TEXT 11
#define LARGEST_TEXT 16

/* Each thread has its own font map. This returns the one that it has filled. */
static gpointer load_fonts (gpointer unused)
{
  cairo_surface_t *scrap = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 200, 2 * LARGEST_TEXT);
  const ZaryCanvas canvas = { cairo_create (scrap), zary_theme_get (FALSE, FALSE) };
  for (int size = SMALLEST_TEXT; size <= LARGEST_TEXT; size++) {
    zary_text_paint (&canvas, &(ZaryTextStyle){ .size = size }, 0, 0, "0123456789");
    zary_text_paint (&canvas, &(ZaryTextStyle){ .size = size, .bold = TRUE }, 0, 0, "0123456789");
  }
  cairo_destroy (canvas.cr);
  cairo_surface_destroy (scrap);
  return g_object_ref (pango_cairo_font_map_get_default ());
}

GThread *zary_preload_fonts (void)
{
  return g_thread_new ("fonts", load_fonts, NULL);
}

void zary_preload_adopt_fonts (GThread *thread)
{
  g_autoptr (PangoFontMap) fonts = g_thread_join (thread);
  pango_cairo_font_map_set_default (PANGO_CAIRO_FONT_MAP (fonts));
}

/* Any question makes the theme read its index. */
static gpointer load_icons (gpointer theme)
{
  gtk_icon_theme_has_icon (theme, ZARY_APP_ID);
  return NULL;
}

GThread *zary_preload_icons (GdkDisplay *display)
{
  return g_thread_new ("icons", load_icons, gtk_icon_theme_get_for_display (display));
}
