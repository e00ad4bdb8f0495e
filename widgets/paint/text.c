#include "widgets/paint/text.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "widgets/paint/shapes.h"

#define FONT_FAMILY "Cantarell,sans-serif"
#define MOVE_GAP 4       /* pixels, on top of a space */
#define LONGEST_BOUND 24 /* bytes: any line has room for these */

char *zary_text_unwrap (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) lines = g_regex_split_simple ("\\R+", valid, 0, 0);
  return g_strjoinv (" ", lines);
}

static void add_attribute (PangoAttrList *list, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = (guint) start;
  attribute->end_index = (guint) end;
  pango_attr_list_insert (list, attribute);
}

static gboolean has_digit (const char *word, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if (g_ascii_isdigit (word[i]))
      return TRUE;
  return FALSE;
}

PangoAttrList *zary_text_mark_figures (const char *text)
{
  PangoAttrList *list = pango_attr_list_new ();
  gboolean follows_move = FALSE;
  for (gsize start = 0, previous = 0; text[start] != '\0';) {
    const gsize length = strcspn (text + start, " \n");
    const gsize end = start + length;
    const gsize next = end + strspn (text + end, " \n");
    const gboolean is_figure = length <= LONGEST_BOUND && has_digit (text + start, length);
    const gboolean is_move = is_figure && memchr (text + start, '/', length) != NULL;
    const gboolean is_widow = !is_move && text[next] == '\0' && start > 0 &&
                              text[start - 1] == ' ' && end - previous <= LONGEST_BOUND;

    if (is_figure)
      add_attribute (list, pango_attr_allow_breaks_new (FALSE), is_widow ? previous : start, end);
    if (is_move && follows_move)
      add_attribute (list, pango_attr_letter_spacing_new (MOVE_GAP * PANGO_SCALE), start - 1,
                     start);
    follows_move = is_move;
    previous = start;
    start = next;
  }
  return list;
}

/* One context serves a whole picture. Without hinting, text takes the same room at every scale. */
static PangoContext *get_context (cairo_t *cr)
{
  static const cairo_user_data_key_t key;
  PangoContext *context = cairo_get_user_data (cr, &key);
  if (context == NULL) {
    context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
    cairo_font_options_t *options = cairo_font_options_create ();
    cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options (context, options);
    cairo_font_options_destroy (options);
    pango_context_set_round_glyph_positions (context, FALSE);
    if (cairo_set_user_data (cr, &key, context, g_object_unref) != CAIRO_STATUS_SUCCESS) {
      g_object_unref (context);
      return NULL;
    }
  }
  return context;
}

/* NULL once Cairo has failed, when nothing can be drawn anyway. */
static PangoLayout *lay_out (const ZaryCanvas *canvas, const ZaryTextStyle *style, const char *text)
{
  PangoContext *context = get_context (canvas->cr);
  if (context == NULL)
    return NULL;
  PangoLayout *layout = pango_layout_new (context);

  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  pango_font_description_set_family_static (font, FONT_FAMILY);
  pango_font_description_set_weight (font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  const double size = style->size > 0 ? MAX (style->size, 1) : ZARY_TEXT_NORMAL;
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);

  if (style->max_width > 0) {
    pango_layout_set_width (layout, pango_units_from_double (style->max_width));
    pango_layout_set_height (layout, -MAX (style->max_lines, 1));
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  }
  g_autoptr (PangoAttrList) marks = zary_text_mark_figures (text);
  pango_layout_set_attributes (layout, marks);
  if (style->xalign > 0)
    pango_layout_set_alignment (layout, style->xalign < 1 ? PANGO_ALIGN_CENTER : PANGO_ALIGN_RIGHT);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static ZaryRect place (const ZaryCanvas *canvas, const ZaryTextStyle *style, double x, double y,
                       const char *text, gboolean draw)
{
  g_autoptr (PangoLayout) layout = lay_out (canvas, style, text);
  if (layout == NULL)
    return (ZaryRect){ x, y, 0, 0 };

  PangoRectangle extents;
  pango_layout_get_extents (layout, NULL, &extents);
  const double width = pango_units_to_double (extents.width);
  const double height = pango_units_to_double (extents.height);
  const ZaryRect box = { x - width * style->xalign, y - height * style->yalign, width, height };
  if (draw) {
    zary_canvas_set_color (canvas, style->color != NULL ? *style->color : canvas->theme->text);
    cairo_move_to (canvas->cr, box.x - pango_units_to_double (extents.x), box.y);
    pango_cairo_show_layout (canvas->cr, layout);
    cairo_new_path (canvas->cr);
  }
  return box;
}

ZaryRect zary_text_measure (const ZaryCanvas *canvas, const ZaryTextStyle *style, double x,
                            double y, const char *text)
{
  return place (canvas, style, x, y, text, FALSE);
}

ZaryRect zary_text_paint (const ZaryCanvas *canvas, const ZaryTextStyle *style, double x, double y,
                          const char *text)
{
  return place (canvas, style, x, y, text, TRUE);
}

void zary_text_paint_blank (const ZaryCanvas *canvas, ZaryRect area, const char *label)
{
  const double padding = 4;
  const ZaryRect box = zary_text_paint (canvas, &(ZaryTextStyle){ .yalign = 1 }, area.x,
                                        area.y + area.height, label);
  zary_rect_cut_left (&area, box.width + padding);
  cairo_rectangle (canvas->cr, area.x, area.y + area.height - padding, area.width, 0.6);
  cairo_fill (canvas->cr);
}

void zary_text_paint_callout (const ZaryCanvas *canvas, ZaryRect bounds, double x, double y,
                              const char *text)
{
  const double padding = 7;
  const double distance = 12;
  const ZaryTextStyle style = { .size = 13,
                                .color = &canvas->theme->background,
                                .max_width = MAX (bounds.width - 2 * padding, 1),
                                .max_lines = 3 };
  ZaryRect bubble = zary_rect_inset (zary_text_measure (canvas, &style, 0, 0, text), -padding);

  const gboolean fits_right = x + distance + bubble.width <= bounds.x + bounds.width;
  bubble.x = fmax (fits_right ? x + distance : x - distance - bubble.width, bounds.x);
  bubble.y = fmin (y - distance - bubble.height, bounds.y + bounds.height - bubble.height);
  bubble.y = fmax (bubble.y, bounds.y);

  zary_shape_trace_rounded (canvas->cr, bubble, 6);
  zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->text, 0.92));
  cairo_fill (canvas->cr);
  zary_text_paint (canvas, &style, bubble.x + padding, bubble.y + padding, text);
}
