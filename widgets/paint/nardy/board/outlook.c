#include "widgets/paint/nardy/board/outlook.h"

#include "widgets/paint/nardy/board/checkers.h"
#include "widgets/paint/nardy/board/words.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

#define LEAST_BAR 0.2 /* of the line */

static ZaryTextStyle get_style (const ZaryCanvas *canvas, ZaryRect line)
{
  return (ZaryTextStyle){ .size = zary_board_round_text_size (0.78 * line.height),
                          .color = &canvas->theme->dim_text,
                          .yalign = 0.5 };
}

/* White's part grows from the left, and Black's from the right. */
static void trace_share (cairo_t *cr, ZaryRect bar, gboolean white, double share)
{
  cairo_rectangle (cr, white ? bar.x : bar.x + (1 - share) * bar.width, bar.y, share * bar.width,
                   bar.height);
}

static void paint_share (const ZaryCanvas *canvas, ZaryRect bar, gboolean white,
                         ZaryChances chances)
{
  trace_share (canvas->cr, bar, white, zary_chances_get_win (chances, 1));
  zary_canvas_set_color (canvas, zary_checker_get_color (white));
  cairo_fill (canvas->cr);
  trace_share (canvas->cr, bar, white, zary_chances_get_win (chances, 2));
  zary_canvas_set_color (canvas, zary_color_fade (zary_checker_get_color (!white), 0.7));
  zary_shape_hatch (canvas->cr, 0.6 * bar.height);
}

static void paint_bar (const ZaryCanvas *canvas, ZaryRect bar, const ZaryBoardScene *scene)
{
  gboolean white = zary_board_look_is_white (scene->look, ZARY_SIDE_ME);
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  zary_shape_trace_rounded (cr, bar, bar.height / 2);
  cairo_clip (cr);
  paint_share (canvas, bar, white, scene->outlook.chances);
  paint_share (canvas, bar, !white, zary_chances_turn (scene->outlook.chances));
  cairo_restore (cr);

  zary_shape_trace_rounded (cr, bar, bar.height / 2);
  zary_canvas_set_color (canvas, canvas->theme->dim_text);
  cairo_set_line_width (cr, 0.8);
  cairo_stroke (cr);
}

void zary_outlook_paint (const ZaryCanvas *canvas, ZaryRect line, const ZaryBoardScene *scene)
{
  ZaryTextStyle style = get_style (canvas, line);
  const char *finish = zary_board_describe_finish (scene);
  double y = line.y + line.height / 2;

  if (finish != NULL) {
    style.xalign = 0.5;
    style.max_width = line.width;
    zary_text_paint (canvas, &style, line.x + line.width / 2, y, finish);
  }
  if (finish != NULL || !scene->has_outlook)
    return;

  ZarySide white = scene->look.on_roll == ZARY_PLAYER_WHITE ? ZARY_SIDE_ME : ZARY_SIDE_OPP;
  g_autofree char *left = zary_board_describe_outlook (scene, white);
  g_autofree char *right = zary_board_describe_outlook (scene, zary_side_other (white));
  /* The bar keeps its length from one play to the next, so that the eye can compare. */
  double room = MIN ((1 - LEAST_BAR) / 2 * line.width, 15 * style.size);
  double widest = MAX (zary_text_measure (canvas, &style, 0, 0, left).width,
                       zary_text_measure (canvas, &style, 0, 0, right).width);

  style.size *= MIN (1, (room - 4) / widest);
  zary_text_paint (canvas, &style, line.x, y, left);
  style.xalign = 1;
  zary_text_paint (canvas, &style, line.x + line.width, y, right);
  paint_bar (
      canvas,
      (ZaryRect){ line.x + room, y - 0.25 * line.height, line.width - 2 * room, 0.5 * line.height },
      scene);
}
