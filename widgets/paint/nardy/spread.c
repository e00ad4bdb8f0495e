#include "widgets/paint/nardy/spread.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/asking.h"
#include "core/nardy/words/describe.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/nardy/board/board.h"
#include "widgets/paint/nardy/board/marks.h"
#include "widgets/paint/text.h"

#define GAP 10.0
#define MAX_MARKS 3

ZarySpread zary_spread_of_picture (const ZaryPicture *picture, gboolean is_judged)
{
  const ZaryNardyLook *look = picture->look;
  ZaryNardyAnswer *asked = zary_nardy_answer_of (picture);
  ZaryNardyQuestion question = *zary_nardy_answer_get_question (asked);
  ZarySpread self = { .look = *look,
                      .notes = g_string_new (NULL),
                      .concealed = picture->concealed };

  if (!zary_roll_is_set (look->roll) || zary_roll_equal (look->roll, question.roll)) {
    self.answer = g_object_ref (asked);
  } else {
    question.roll = look->roll;
    question.judged.named.count = 0;
    self.answer = zary_nardy_answer_new (&question, asked, NULL, NULL);
  }
  if (is_judged || zary_nardy_tab_is_judged (look->tab))
    self.look.tab = is_judged ? ZARY_NARDY_TAB_JUDGE : ZARY_NARDY_TAB_PLAYS;
  self.scene = zary_nardy_look_get_scene (&self.look, &question, self.answer, picture->concealed);
  self.scene.has_bar = is_judged && !picture->concealed;
  /* In a question about all the rolls, the selected one would be a hint. */
  if (picture->concealed && !is_judged && look->focus != ZARY_NARDY_FIGURE_PLAYS)
    self.scene.roll = ZARY_NO_ROLL;
  return self;
}

void zary_spread_clear (ZarySpread *self)
{
  g_object_unref (self->answer);
  g_string_free (self->notes, TRUE);
}

ZaryNardyFigure zary_spread_get_board_figure (const ZarySpread *self)
{
  ZaryNardyFigure figure = zary_nardy_look_get_figure (&self->look, self->answer);

  return figure == ZARY_NARDY_FIGURE_RISK || figure == ZARY_NARDY_FIGURE_WIN
             ? ZARY_NARDY_FIGURE_COUNT
             : figure;
}

char *zary_spread_ask (const ZarySpread *self, ZaryNardyFigure figure)
{
  return zary_nardy_figure_ask (figure, zary_nardy_answer_get_question (self->answer),
                                self->scene.look.on_roll);
}

char *zary_spread_describe_rules (ZaryNardyAnswer *answer)
{
  ZaryRules rules = zary_nardy_answer_get_question (answer)->rules;
  const char *block = rules.block != 0 ? zary_nardy_describe_block_rule (rules.block) : NULL;
  const char *head = rules.head != 0 ? zary_nardy_describe_head_rule (rules.head) : NULL;

  return block != NULL ? g_strjoin (" ", block, head, NULL) : g_strdup (head);
}

void zary_spread_paint_board (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  ZaryPicture bare = *picture;

  bare.concealed = TRUE;
  g_auto (ZarySpread) spread = zary_spread_of_picture (
      &bare, zary_nardy_answer_get_judgement (zary_nardy_answer_of (picture)) != NULL);

  /* Another question of the same worksheet may ask for them. */
  spread.scene.hides_pips |= picture->concealed;
  if (!picture->concealed)
    spread.scene.roll = zary_nardy_answer_get_question (spread.answer)->roll;
  zary_board_paint (canvas, area, &spread.scene);
}

void zary_spread_take_note (ZarySpread *self, char *line)
{
  if (line != NULL && !self->concealed)
    g_string_append_printf (self->notes, "%s%s", self->notes->len > 0 ? "\n" : "", line);
  g_free (line);
}

/* What the board's marks mean. Returns how many of @items it filled. */
static guint list_marks (const ZaryBoardScene *scene, ZaryLegendItem items[MAX_MARKS])
{
  ZaryPosition shown = zary_board_scene_get_shown (scene);
  guint count = 0;

  if (scene->targets != 0)
    items[count++] = (ZaryLegendItem){ ZARY_SAMPLE_OUTLINE, zary_marks_route_color,
                                       _ ("the point of the goal") };
  if (scene->route.n_steps > 0 && scene->route_is_forbidden)
    items[count++] = (ZaryLegendItem){ ZARY_SAMPLE_DASHED_LINE, zary_marks_obstacle_color,
                                       _ ("a move of the forbidden play, with its die") };
  else if (scene->route.n_steps > 0)
    items[count++] =
        (ZaryLegendItem){ ZARY_SAMPLE_LINE, zary_marks_route_color, _ ("a move, with its die") };
  if (scene->shows_shots && zary_position_get_blots (&shown, ZARY_SIDE_ME) != 0)
    items[count++] = (ZaryLegendItem){ ZARY_SAMPLE_MARK, zary_marks_shots_color,
                                       _ ("on a blot: the rolls of 36 that hit it") };
  return count;
}

static void paint_column (const ZaryCanvas *canvas, ZaryRect area, const ZarySpread *spread)
{
  const ZaryCells cells = spread->concealed ? (ZaryCells){ 0 } : spread->cells;
  ZaryLegendItem marks[MAX_MARKS];
  guint n_marks = list_marks (&spread->scene, marks);
  ZaryTextStyle style = { .max_width = area.width, .max_lines = 10 };
  double cells_legend = zary_cells_measure_legend (canvas, area.width, &cells);
  double marks_legend = zary_legend_measure (canvas, area.width, marks, n_marks);
  double notes = zary_text_measure (canvas, &style, 0, 0, spread->notes->str).height;
  double room = area.height - cells_legend - marks_legend - notes - 2 * GAP;
  double grid = MAX (MIN (room, 0.85 * area.width), 0.3 * area.height);

  if (spread->table != NULL)
    zary_rect_cut_top (
        &area, zary_slide_table_paint (canvas, (ZaryRect){ area.x, area.y, area.width, room },
                                       spread->table));
  else
    zary_cells_paint (canvas, zary_rect_cut_top (&area, grid), &cells, spread->scene.roll);
  zary_rect_cut_top (&area, GAP);
  zary_cells_paint_legend (canvas, zary_rect_cut_top (&area, cells_legend), &cells);
  zary_legend_paint (canvas, zary_rect_cut_top (&area, marks_legend), marks, n_marks);
  zary_rect_cut_top (&area, GAP);
  zary_text_paint (canvas, &style, area.x, area.y, spread->notes->str);
}

/* The board and the column keep together, in the middle. */
static void paint_side_by_side (const ZaryCanvas *canvas, ZaryRect area, const ZarySpread *spread)
{
  ZaryRect column =
      zary_rect_cut_right (&area, MIN ((spread->table != NULL ? 0.44 : 0.35) * area.width,
                                       (spread->table != NULL ? 1.1 : 0.8) * area.height));

  zary_rect_cut_right (&area, 2.5 * GAP);
  ZaryRect frame = zary_board_get_layout (&spread->scene, area).frame;
  double spare = MAX ((area.width - frame.width) / 2 - GAP, 0);

  /* Taken from the board too, or its line of pips would spread under the column. */
  column.x -= spare;
  zary_rect_cut_left (&area, spare);
  zary_rect_cut_right (&area, spare);
  zary_rect_cut_top (&column, frame.y - area.y);
  zary_board_paint (canvas, area, &spread->scene);
  paint_column (canvas, column, spread);
}

static void paint_stacked (const ZaryCanvas *canvas, ZaryRect area, const ZarySpread *spread)
{
  ZaryRect board = zary_rect_cut_top (&area, MIN (0.55 * area.height, area.width));

  zary_board_paint (canvas, board, &spread->scene);
  zary_rect_cut_top (&area, 2 * GAP);
  paint_column (canvas, area, spread);
}

void zary_spread_paint (const ZaryCanvas *canvas, ZaryRect area, const ZarySpread *spread)
{
  if (area.width > area.height)
    paint_side_by_side (canvas, area, spread);
  else
    paint_stacked (canvas, area, spread);
}
