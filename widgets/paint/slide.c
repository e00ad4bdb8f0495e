#include "widgets/paint/slide.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/base/error.h"
#include "core/number/format.h"
#include "core/number/parse.h"
#include "widgets/paint/numbers.h"
#include "widgets/paint/text.h"

/* Painters get at least this much room, in their own pixels. */
#define LEAST_WIDTH 960.0
#define LEAST_HEIGHT 600.0
#define MARGIN 26.0
#define BARE_MARGIN 10.0
#define GAP 10.0
#define NOTE_LINES 5
#define BOARD_SHARE 0.36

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

ZarySlide *zary_slide_copy (const ZarySlide *self)
{
  ZarySlide *copy = g_memdup2 (self, sizeof *self);
  copy->title = g_strdup (self->title);
  copy->note = g_strdup (self->note);
  return copy;
}

void zary_slide_free (ZarySlide *self)
{
  if (self == NULL)
    return;
  g_free ((char *) self->title);
  g_free ((char *) self->note);
  g_free (self);
}

static gboolean has_text (const char *text)
{
  return text != NULL && *text != '\0';
}

/* Text that would wrap at the size of @style takes @smaller. */
static void paint_line (const ZaryCanvas *canvas, ZaryRect *area, ZaryTextStyle style,
                        double smaller, const char *text)
{
  if (!has_text (text))
    return;
  if (zary_text_measure (canvas, &style, 0, 0, text).width > area->width)
    style.size = smaller;
  style.max_width = area->width;
  zary_rect_cut_top (area, zary_text_paint (canvas, &style, area->x, area->y, text).height + 3);
}

static void paint_heading (const ZaryCanvas *canvas, ZaryRect *area, const ZarySlide *slide,
                           const ZaryPicture *picture)
{
  g_auto (ZaryCaption) caption = { 0 };
  zary_picture_get_caption (picture, &caption);
  g_autofree char *title =
      zary_text_unwrap (has_text (slide->title) ? slide->title : caption.title);
  const ZaryTextStyle headline = {
    .size = 20, .bold = TRUE, .color = &canvas->theme->accent, .max_lines = 3
  };
  const ZaryTextStyle question = { .size = 16, .max_lines = 3 };
  const ZaryTextStyle given = { .size = 14, .color = &canvas->theme->dim_text, .max_lines = 2 };

  paint_line (canvas, area, (ZaryTextStyle){ .size = 24, .bold = TRUE }, 20, title);
  paint_line (canvas, area, picture->concealed ? headline : question, picture->concealed ? 17 : 15,
              caption.question);
  paint_line (canvas, area, given, 12, caption.given);
  paint_line (canvas, area, headline, 16, caption.answer);
  zary_rect_cut_top (area, GAP);
}

static void paint_note (const ZaryCanvas *canvas, ZaryRect *area, const char *note)
{
  g_autofree char *text = zary_text_unwrap (note);
  const ZaryTextStyle style = { .yalign = 1, .max_width = area->width, .max_lines = NOTE_LINES };
  zary_rect_cut_bottom (
      area, zary_text_paint (canvas, &style, area->x, area->y + area->height, text).height + GAP);
}

/* Figures about a position mean nothing without it. */
static void paint_table (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  if (picture->view->paint_bare != NULL) {
    const gboolean is_wide = area.width > area.height;
    ZaryRect board = is_wide ? zary_rect_cut_left (&area, BOARD_SHARE * area.width)
                             : zary_rect_cut_top (&area, BOARD_SHARE * area.height);

    board.height = fmin (board.height, board.width);
    zary_picture_paint_small (picture, canvas, board);
    (is_wide ? zary_rect_cut_left : zary_rect_cut_top) (&area, 2 * GAP);
  }
  zary_numbers_paint (picture, canvas, area);
}

static const ZaryTheme *get_theme (ZaryStyle style)
{
  return style == ZARY_STYLE_PRINT ? zary_theme_get_print ()
                                   : zary_theme_get (style == ZARY_STYLE_DARK, FALSE);
}

void zary_slide_draw (const ZarySlide *slide, const ZaryPicture *picture, cairo_t *cr)
{
  const ZaryCanvas canvas = { cr, get_theme (slide->style) };
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, slide->width, slide->height);
  cairo_clip (cr);
  zary_canvas_set_color (&canvas, canvas.theme->background);
  cairo_paint (cr);

  const gboolean is_bare = slide->show == ZARY_SHOW_PICTURE;
  const double scale =
      fmin (slide->width / (is_bare ? LEAST_HEIGHT : LEAST_WIDTH), slide->height / LEAST_HEIGHT);
  cairo_scale (cr, scale, scale);
  ZaryRect area = zary_rect_inset ((ZaryRect){ 0, 0, slide->width / scale, slide->height / scale },
                                   is_bare ? BARE_MARGIN : MARGIN);

  ZaryPicture shown = *picture;
  shown.concealed |= slide->show == ZARY_SHOW_QUESTION;
  if (!is_bare)
    paint_heading (&canvas, &area, slide, &shown);
  if (!is_bare && has_text (slide->note))
    paint_note (&canvas, &area, slide->note);

  if (slide->as_table)
    paint_table (&shown, &canvas, area);
  else if (is_bare)
    zary_picture_paint_bare (&shown, &canvas, area);
  else
    shown.view->paint (&shown, &canvas, area);
  cairo_restore (cr);
}
