#include "widgets/paint/slide.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/base/error.h"
#include "core/number/format.h"
#include "core/number/parse.h"
#include "widgets/paint/text.h"

/* Painters get at least this much room, in their own pixels. */
#define LEAST_WIDTH 960.0
#define LEAST_HEIGHT 600.0
#define MARGIN 26.0

gboolean zary_slide_parse_side (const char *text, int *side, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gint64 pixels = 0;
  if (zary_parse_whole_in_range (text, ZARY_SLIDE_MIN_SIDE, ZARY_SLIDE_MAX_SIDE, &pixels, &cause)) {
    *side = (int) pixels;
    return TRUE;
  }
  if (cause->code != ZARY_ERROR_LIMIT) {
    g_propagate_error (error, g_steal_pointer (&cause));
    return FALSE;
  }
  g_autofree char *most = zary_format_int (ZARY_SLIDE_MAX_SIDE);
  return zary_refuse_limit (error, _ ("A side of a picture is from %d to %s pixels."),
                            ZARY_SLIDE_MIN_SIDE, most);
}

gboolean zary_slide_parse_size (const char *text, ZarySlide *slide, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) sides = g_regex_split_simple ("[x×х*]", valid, G_REGEX_CASELESS, 0);
  if (g_strv_length (sides) != 2)
    return zary_refuse (error, _ ("“%s” is not a size. Write it as 1600x1000."), valid);
  return zary_slide_parse_side (sides[0], &slide->width, error) &&
         zary_slide_parse_side (sides[1], &slide->height, error);
}

static void paint_heading_line (const ZaryCanvas *canvas, ZaryRect *area, ZaryTextStyle style,
                                const char *text)
{
  if (text == NULL || *text == '\0')
    return;
  style.max_width = area->width;
  zary_rect_cut_top (area, zary_text_paint (canvas, &style, area->x, area->y, text).height + 3);
}

static void paint_heading (const ZaryCanvas *canvas, ZaryRect *area, const char *title,
                           const ZaryCaption *caption)
{
  const ZaryTheme *theme = canvas->theme;
  paint_heading_line (canvas, area, (ZaryTextStyle){ .size = 24, .bold = TRUE }, title);
  paint_heading_line (canvas, area,
                      (ZaryTextStyle){ .size = 15, .color = &theme->dim_text, .max_lines = 2 },
                      caption->question);

  ZaryTextStyle answer = { .size = 20, .bold = TRUE, .color = &theme->accent, .max_lines = 3 };
  if (caption->answer != NULL &&
      zary_text_measure (canvas, &answer, 0, 0, caption->answer).width > area->width)
    answer.size = 16;
  paint_heading_line (canvas, area, answer, caption->answer);
  zary_rect_cut_top (area, 10);
}

void zary_slide_draw (const ZarySlide *slide, const ZaryPicture *picture, cairo_t *cr)
{
  const ZaryCanvas canvas = { cr, zary_theme_get (slide->dark, FALSE) };
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, slide->width, slide->height);
  cairo_clip (cr);
  zary_canvas_set_color (&canvas, canvas.theme->background);
  cairo_paint (cr);

  const double scale = fmin (slide->width / LEAST_WIDTH, slide->height / LEAST_HEIGHT);
  cairo_scale (cr, scale, scale);
  ZaryRect area =
      zary_rect_inset ((ZaryRect){ 0, 0, slide->width / scale, slide->height / scale }, MARGIN);

  g_auto (ZaryCaption) caption = { 0 };
  zary_picture_get_caption (picture, &caption);
  const gboolean has_title = slide->title != NULL && *slide->title != '\0';
  g_autofree char *title = g_strdup (has_title ? slide->title : caption.title);
  paint_heading (&canvas, &area, g_strdelimit (title, "\r\n", ' '), &caption);
  picture->view->paint (picture, &canvas, area);
  cairo_restore (cr);
}
