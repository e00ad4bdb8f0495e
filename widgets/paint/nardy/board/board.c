#include "widgets/paint/nardy/board/board.h"

#include "widgets/paint/nardy/board/arrows.h"
#include "widgets/paint/nardy/board/checkers.h"
#include "widgets/paint/nardy/board/marks.h"
#include "widgets/paint/nardy/board/outlook.h"
#include "widgets/paint/nardy/board/rim.h"
#include "widgets/paint/nardy/board/wood.h"
#include "widgets/paint/nardy/board/words.h"
#include "widgets/paint/text.h"

#define STATUS_LINES 2.5 /* two lines of text, and their distance from the board */
#define BAR_LINES 0.6    /* what the judge's bar adds; it takes some of that distance too */

static double get_line_height (ZaryRect area)
{
  return CLAMP (area.width / 28, 17, 23);
}

static double get_text_size (double line_height)
{
  return zary_board_round_text_size (0.72 * line_height);
}

ZaryBoardLayout zary_board_get_layout (const ZaryBoardScene *scene, ZaryRect area)
{
  zary_rect_cut_bottom (&area,
                        (STATUS_LINES + (scene->has_bar ? BAR_LINES : 0)) * get_line_height (area));
  return zary_board_layout_fit (area, scene->position.variant, scene->look);
}

/* White's standing is at the left of @line and Black's at the right, each beside its checker. */
static void paint_standing (const ZaryCanvas *canvas, ZaryRect line, const ZaryBoardScene *scene,
                            ZarySide side)
{
  gboolean white = zary_board_look_is_white (scene->look, side);
  g_autofree char *text = zary_board_describe_standing (scene, side);
  ZaryTextStyle style = { .size = get_text_size (line.height),
                          .bold = side == ZARY_SIDE_ME,
                          .yalign = 0.5 };
  double indent = 1.2 * line.height;
  double room = line.width / 2 - 1.3 * indent;
  double width = zary_text_measure (canvas, &style, 0, 0, text).width;
  double x = white ? line.x : line.x + line.width - MIN (width, room) - indent;
  double y = line.y + line.height / 2;

  style.size *= CLAMP (room / width, 0.1, 1);
  zary_checker_paint (canvas, (ZaryBoardXY){ x + line.height / 2, y }, 0.9 * line.height, white);
  zary_text_paint (canvas, &style, x + indent, y, text);
}

static void paint_status (const ZaryCanvas *canvas, ZaryRect area, ZaryRect frame,
                          const ZaryBoardScene *scene)
{
  double height = get_line_height (area);
  /* A board that its height keeps small leaves room at its sides. */
  double width = MAX (frame.width, MIN (area.width, 26 * height));
  ZaryRect line = { frame.x + (frame.width - width) / 2, frame.y + frame.height + 0.4 * height,
                    width, height };
  g_autofree char *numbering = zary_board_describe_numbering (scene);
  ZaryTextStyle style = { .size = get_text_size (height),
                          .color = &canvas->theme->dim_text,
                          .xalign = 0.5,
                          .max_width = width };

  if (scene->has_bar) {
    zary_outlook_paint (canvas, (ZaryRect){ line.x, line.y - 0.25 * height, width, 0.85 * height },
                        scene);
    line.y += BAR_LINES * height;
  }
  paint_standing (canvas, line, scene, ZARY_SIDE_ME);
  paint_standing (canvas, line, scene, ZARY_SIDE_OPP);
  zary_text_paint (canvas, &style, line.x + width / 2, line.y + 1.1 * height, numbering);
}

void zary_board_paint (const ZaryCanvas *canvas, ZaryRect area, const ZaryBoardScene *scene)
{
  ZaryBoardLayout layout = zary_board_get_layout (scene, area);

  cairo_save (canvas->cr);
  zary_wood_paint (canvas, &layout);
  zary_rim_paint (canvas, &layout, scene);
  zary_marks_paint_below (canvas, &layout, scene);
  zary_checkers_paint_position (canvas, &layout, scene);
  if (zary_roll_is_set (scene->roll))
    zary_checkers_paint_dice (canvas, &layout, scene->roll);
  zary_arrows_paint (canvas, &layout, scene);
  zary_marks_paint_above (canvas, &layout, scene);
  paint_status (canvas, area, layout.frame, scene);
  cairo_restore (canvas->cr);
}
