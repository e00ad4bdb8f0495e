#include "widgets/paint/nardy/cells.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/nardy/words/describe-goal.h"
#include "core/number/format.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/nardy/board/marks.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

#define KIND_COUNT (ZARY_CELL_LOSS + 1)
#define LEAST_DICE_CELL 50   /* a cell this wide and high shows dice in place of figures */
#define LEAST_FULL_TINT 0.15 /* smaller differences stay pale */

typedef struct {
  ZaryColor fill, ink;
  ZarySample sample;
  enum {
    SIGN_NONE,
    SIGN_TICK,
    SIGN_CROSS
  } sign;
} Style;

ZaryCells zary_cells_of_grid (const ZaryGrid *grid)
{
  ZaryCells cells = { 0 };

  for (int i = 0; i < ZARY_N_ROLLS; i++) {
    ZaryReason reason = grid->verdicts[i].reason;

    if (zary_reason_is_rule (reason))
      cells.by_roll[i].kind = ZARY_CELL_FORBIDDEN;
    else
      cells.by_roll[i].kind = reason == ZARY_REASON_OK ? ZARY_CELL_SUCCEEDS : ZARY_CELL_CANNOT;
  }
  return cells;
}

ZaryCells zary_cells_of_risk (const ZaryRisk *risk)
{
  ZaryCells cells = { 0 };

  for (int i = 0; i < ZARY_N_ROLLS; i++)
    cells.by_roll[i] = (ZaryCell){ ZARY_CELL_SHOTS, risk->fewest[i] };
  return cells;
}

ZaryCells zary_cells_of_pips (const ZaryGrid *grid)
{
  const double most = zary_roll_get_pips (zary_roll_of (ZARY_N_FACES, ZARY_N_FACES));
  ZaryCells cells = { 0 };

  for (int i = 0; i < ZARY_N_ROLLS; i++)
    cells.by_roll[i] = (ZaryCell){ ZARY_CELL_PIPS, grid->verdicts[i].pips,
                                   .depth = grid->verdicts[i].pips / most };
  return cells;
}

static void tint_equities (ZaryCells *cells)
{
  double largest = LEAST_FULL_TINT;

  for (int i = 0; i < ZARY_N_ROLLS; i++)
    largest = MAX (largest, fabs (cells->by_roll[i].equity));
  for (ZaryCell *cell = cells->by_roll; cell < cells->by_roll + ZARY_N_ROLLS; cell++) {
    cell->kind = cell->equity < 0 ? ZARY_CELL_LOSS : ZARY_CELL_GAIN;
    cell->depth = fabs (cell->equity) / largest;
  }
}

ZaryCells zary_cells_of_luck (const ZaryJudgement *judgement)
{
  ZaryCells cells = { .gain = C_ ("roll", "better than average"),
                      .loss = C_ ("roll", "worse, in points") };

  if (judgement == NULL || !judgement->has_rolls)
    return cells;
  for (int i = 0; i < ZARY_N_ROLLS; i++)
    cells.by_roll[i].equity = zary_rolls_get_luck (judgement->rolls, zary_roll_at (i));
  tint_equities (&cells);
  return cells;
}

ZaryCells zary_cells_of_gaps (const ZaryContrast *contrast)
{
  ZaryCells cells = { .gain = C_ ("reply", "this play does better"),
                      .loss = C_ ("reply", "worse than the best") };

  for (int i = 0; i < ZARY_N_ROLLS; i++)
    cells.by_roll[i].equity = -contrast->gaps[i];
  tint_equities (&cells);
  return cells;
}

ZaryCells zary_cells_of_ticks (ZaryRolls ticked, ZaryRolls right)
{
  ZaryCells cells = { 0 };

  for (int i = 0; i < ZARY_N_ROLLS; i++) {
    gboolean is_right = (right & ZARY_ROLL_BIT (i)) != 0;

    if ((ticked & ZARY_ROLL_BIT (i)) != 0)
      cells.by_roll[i].kind = is_right ? ZARY_CELL_SUCCEEDS : ZARY_CELL_WRONG;
    else
      cells.by_roll[i].kind = is_right ? ZARY_CELL_MISSED : ZARY_CELL_BLANK;
  }
  return cells;
}

static Style get_style (const ZaryTheme *theme, ZaryCell cell)
{
  ZaryColor faint = zary_color_mix (theme->background, theme->text, 0.08);
  ZaryColor tint = zary_color_mix (faint, zary_marks_shots_color, //
                                   0.18 + 0.82 * cell.count / ZARY_N_CELLS);

  switch (cell.kind) {
  case ZARY_CELL_SUCCEEDS:
    return (Style){ theme->accent, theme->on_accent, ZARY_SAMPLE_BOX, SIGN_TICK };
  case ZARY_CELL_CANNOT:
    return (Style){ faint, theme->dim_text, ZARY_SAMPLE_BOX };
  case ZARY_CELL_FORBIDDEN:
    return (Style){ theme->warning, theme->text, ZARY_SAMPLE_HATCHED_BOX, SIGN_CROSS };
  case ZARY_CELL_MISSED:
    return (Style){ theme->accent, theme->text, ZARY_SAMPLE_OUTLINE, SIGN_TICK };
  case ZARY_CELL_WRONG:
    return (Style){ theme->warning, theme->background, ZARY_SAMPLE_BOX, SIGN_CROSS };
  case ZARY_CELL_SHOTS:
    return (Style){ cell.count > 0 ? tint : faint,
                    cell.count > ZARY_N_CELLS / 2 ? zary_marks_ink : theme->text, ZARY_SAMPLE_BOX };
  case ZARY_CELL_PIPS:
  case ZARY_CELL_GAIN:
    return (Style){ zary_color_mix (faint, theme->series[0], 0.55 * cell.depth), theme->text,
                    ZARY_SAMPLE_BOX };
  case ZARY_CELL_LOSS:
    /* Two greys would look alike. */
    return (Style){ theme->monochrome ? theme->background
                                      : zary_color_mix (faint, theme->series[1], 0.55 * cell.depth),
                    theme->text, ZARY_SAMPLE_BOX };
  case ZARY_CELL_BLANK:
  default:
    return (Style){ faint, theme->text, ZARY_SAMPLE_BOX };
  }
}

static void paint_ground (const ZaryCanvas *canvas, ZaryRect rect, double radius, Style style)
{
  cairo_t *cr = canvas->cr;
  gboolean solid = style.sample == ZARY_SAMPLE_BOX;
  const double dash = 4;

  zary_shape_trace_rounded (cr, rect, radius);
  zary_canvas_set_color (canvas, zary_color_fade (style.fill, solid ? 1 : 0.1));
  cairo_fill (cr);
  if (style.sample == ZARY_SAMPLE_HATCHED_BOX) {
    zary_shape_trace_rounded (cr, rect, radius);
    zary_canvas_set_color (canvas, zary_color_fade (style.fill, 0.3));
    zary_shape_hatch (cr, 6);
  }
  if (solid && !canvas->theme->high_contrast)
    return;

  zary_shape_trace_rounded (cr, zary_rect_inset (rect, 0.75), radius - 0.75);
  zary_canvas_set_color (canvas, solid ? canvas->theme->text : style.fill);
  cairo_set_dash (cr, &dash, style.sample == ZARY_SAMPLE_OUTLINE ? 1 : 0, 0);
  cairo_set_line_width (cr, solid ? 1 : 1.5);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* Drawn, since not every font has these signs. */
static void paint_sign (const ZaryCanvas *canvas, double x, double y, double size, Style style)
{
  cairo_t *cr = canvas->cr;

  if (style.sign == SIGN_TICK) {
    cairo_move_to (cr, x, y + 0.05 * size);
    cairo_rel_line_to (cr, 0.35 * size, 0.38 * size);
    cairo_rel_line_to (cr, 0.65 * size, -0.86 * size);
  } else {
    for (int slope = -1; slope <= 1; slope += 2) {
      cairo_move_to (cr, x + 0.1 * size, y - 0.4 * slope * size);
      cairo_rel_line_to (cr, 0.8 * size, 0.8 * slope * size);
    }
  }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 0.22 * size);
  zary_canvas_set_color (canvas, style.sample == ZARY_SAMPLE_BOX ? style.ink : style.fill);
  cairo_stroke (cr);
}

static void paint_label (const ZaryCanvas *canvas, ZaryRect rect, const char *roll, Style style)
{
  double size = zary_board_round_text_size (MIN (0.27 * rect.width, 0.52 * rect.height));
  double sign_room = style.sign == SIGN_NONE ? 0 : 0.85 * size;
  double y = rect.y + rect.height / 2;
  ZaryTextStyle text = {
    .size = size, .bold = sign_room > 0, .color = &style.ink, .xalign = 0.5, .yalign = 0.5
  };
  ZaryRect box = zary_text_paint (canvas, &text, rect.x + (rect.width + sign_room) / 2, y, roll);

  if (style.sign != SIGN_NONE)
    paint_sign (canvas, box.x - sign_room, y, 0.6 * size, style);
}

/* The dice differ in colour, which shows why 5-2 and 2-5 are two cells. */
static void paint_dice (const ZaryCanvas *canvas, ZaryRect rect, int first, int second, Style style)
{
  const ZaryColor light = ZARY_RGB (0xfdf8ec);
  const ZaryColor dark = ZARY_RGB (0x3a302d);
  double size = MIN (0.36 * rect.width, 0.56 * rect.height);
  ZaryRect die = { rect.x + rect.width / 2 - 1.06 * size, rect.y + (rect.height - size) / 2, size,
                   size };

  if (style.sign != SIGN_NONE)
    paint_sign (canvas, rect.x + 0.16 * size, rect.y + 0.28 * size, 0.3 * size, style);
  zary_shape_paint_die (canvas, die, first, light, dark);
  die.x += 1.12 * size;
  zary_shape_paint_die (canvas, die, second, dark, light);
}

static char *describe_number (ZaryCell cell)
{
  if (cell.kind < ZARY_CELL_GAIN)
    return zary_format_int (cell.count);
  if (fabs (cell.equity) < 0.005)
    return zary_format_int (0);

  g_autofree char *size = zary_format_fixed (fabs (cell.equity), 2);

  return g_strconcat (cell.equity > 0 ? "+" : "−", size, NULL);
}

/* The roll steps into the corner, and its number takes the opposite one. */
static void paint_number (const ZaryCanvas *canvas, ZaryRect rect, const char *roll, ZaryCell cell,
                          Style style)
{
  double size = MIN (0.34 * rect.width, 0.6 * rect.height);
  g_autofree char *number = describe_number (cell);
  ZaryTextStyle small = { .size = 0.66 * size, .color = &style.ink };
  ZaryTextStyle large = { .size = cell.kind < ZARY_CELL_GAIN ? size : 0.8 * size,
                          .bold = cell.count > 0 || cell.depth > 0.5,
                          .color = &style.ink,
                          .xalign = 1,
                          .yalign = 1 };

  zary_text_paint (canvas, &small, rect.x + 0.25 * size, rect.y + 0.03 * rect.height, roll);
  zary_text_paint (canvas, &large, rect.x + rect.width - 0.22 * size, rect.y + rect.height, number);
}

void zary_cell_paint (const ZaryCanvas *canvas, ZaryRect rect, int first, int second, ZaryCell cell,
                      gboolean selected)
{
  Style style = get_style (canvas->theme, cell);
  ZaryRect inner = zary_rect_inset (rect, 1.5);
  g_autofree char *roll = g_strdup_printf ("%d-%d", first, second);

  cairo_save (canvas->cr);
  paint_ground (canvas, selected ? zary_rect_inset (rect, 3) : inner, selected ? 4 : 5, style);
  if (cell.kind >= ZARY_CELL_SHOTS)
    paint_number (canvas, inner, roll, cell, style);
  else if (MIN (rect.width, rect.height) >= LEAST_DICE_CELL)
    paint_dice (canvas, inner, first, second, style);
  else
    paint_label (canvas, inner, roll, style);

  if (selected) {
    zary_shape_trace_rounded (canvas->cr, zary_rect_inset (rect, 1), 6);
    zary_canvas_set_color (canvas, canvas->theme->text);
    cairo_set_line_width (canvas->cr, 2);
    cairo_stroke (canvas->cr);
  }
  cairo_restore (canvas->cr);
}

void zary_cells_paint (const ZaryCanvas *canvas, ZaryRect area, const ZaryCells *cells,
                       ZaryRoll selected)
{
  double width = area.width / ZARY_N_FACES;
  double height = area.height / ZARY_N_FACES;

  for (int row = 0; row < ZARY_N_FACES; row++) {
    for (int column = 0; column < ZARY_N_FACES; column++) {
      ZaryRoll roll = zary_roll_of (row + 1, column + 1);
      ZaryRect rect = { area.x + column * width, area.y + row * height, width, height };

      zary_cell_paint (canvas, rect, row + 1, column + 1,
                       cells->by_roll[zary_roll_get_index (roll)],
                       zary_roll_equal (roll, selected));
    }
  }
}

const char *zary_cell_kind_describe (ZaryCellKind kind)
{
  switch (kind) {
  case ZARY_CELL_SUCCEEDS:
    return zary_nardy_describe_reason (ZARY_REASON_OK);
  case ZARY_CELL_CANNOT:
    return zary_nardy_describe_reason (ZARY_REASON_DICE);
  case ZARY_CELL_FORBIDDEN:
    return C_ ("roll", "the rules forbid");
  case ZARY_CELL_MISSED:
    return C_ ("roll", "missed");
  case ZARY_CELL_WRONG:
    return C_ ("roll", "ticked wrongly");
  case ZARY_CELL_SHOTS:
    return _ ("the fewest shots that the roll can leave");
  case ZARY_CELL_PIPS:
    return _ ("the pips that the roll gains");
  case ZARY_CELL_BLANK:
  default:
    return NULL;
  }
}

/* Returns how many of @items it filled. */
static guint list_legend (const ZaryTheme *theme, const ZaryCells *cells,
                          ZaryLegendItem items[KIND_COUNT])
{
  gboolean present[KIND_COUNT] = { FALSE };
  guint count = 0;

  for (int i = 0; i < ZARY_N_ROLLS; i++)
    present[cells->by_roll[i].kind] = TRUE;
  for (ZaryCellKind kind = ZARY_CELL_SUCCEEDS; kind < KIND_COUNT; kind++) {
    Style style = get_style (theme, (ZaryCell){ kind, ZARY_N_CELLS / 2, .depth = 1 });
    const char *own = kind == ZARY_CELL_GAIN ? cells->gain : cells->loss;

    if (present[kind])
      items[count++] =
          (ZaryLegendItem){ style.sample, style.fill,
                            kind >= ZARY_CELL_GAIN ? own : zary_cell_kind_describe (kind) };
  }
  return count;
}

double zary_cells_measure_legend (const ZaryCanvas *canvas, double width, const ZaryCells *cells)
{
  ZaryLegendItem items[KIND_COUNT];

  return zary_legend_measure (canvas, width, items, list_legend (canvas->theme, cells, items));
}

void zary_cells_paint_legend (const ZaryCanvas *canvas, ZaryRect area, const ZaryCells *cells)
{
  ZaryLegendItem items[KIND_COUNT];

  zary_legend_paint (canvas, area, items, list_legend (canvas->theme, cells, items));
}
