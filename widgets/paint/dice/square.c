#include "widgets/paint/dice/square.h"

#include <glib/gi18n-lib.h>

#include "core/number/format.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

#define TITLE_ROOM 20.0
#define LARGEST_CELL 120.0
#define WIDEST_SHAPE 1.8 /* cells that are low may be this much wider, to hold their totals */
#define SMALLEST_DIE 22.0
#define FACES_WITH_PIPS 6

typedef struct {
  const ZarySquare *square;
  const ZaryCanvas *canvas;
  ZaryRect corner; /* the empty cell where the two headers meet */
  double text_size;
} Grid;

/* Row and column 0 are the headers. */
static ZaryRect get_cell (const Grid *grid, guint row, guint column)
{
  ZaryRect cell = grid->corner;

  cell.x += column * cell.width;
  cell.y += row * cell.height;
  return zary_rect_inset (cell, CLAMP (cell.height / 24, 0.5, 2.5));
}

/* The size at which the longest total fits a cell. */
static double fit_text (const Grid *grid)
{
  ZaryTextStyle style = { .size = MIN (grid->corner.height * 0.7, 8 + grid->corner.height / 4),
                          .bold = TRUE };
  gint64 longest = 0;
  g_autofree char *text = NULL;
  double width;

  for (guint row = 0; row < grid->square->rows; row++)
    for (guint column = 0; column < grid->square->columns; column++)
      longest = MAX (longest, ABS (grid->square->cells[row][column].total));
  text = zary_format_int (-longest);
  width = zary_text_measure (grid->canvas, &style, 0, 0, text).width;
  return MAX (style.size * MIN (1, grid->corner.width / width), 1);
}

static Grid fit_grid (const ZarySquare *square, const ZaryCanvas *canvas, ZaryRect area)
{
  double most_width = MAX ((area.width - TITLE_ROOM) / (square->columns + 1), 2);
  double most_height = MAX ((area.height - TITLE_ROOM) / (square->rows + 1), 2);
  double height = MIN (MIN (most_width, most_height), LARGEST_CELL);
  double width = MIN (most_width, CLAMP (44, height, height * WIDEST_SHAPE));
  Grid grid = {
    .square = square,
    .canvas = canvas,
    .corner = { area.x + MAX ((area.width - width * (square->columns + 1)) / 2, TITLE_ROOM),
                area.y + (area.height + TITLE_ROOM - height * (square->rows + 1)) / 2, width,
                height },
  };

  grid.text_size = fit_text (&grid);
  return grid;
}

static void paint_number (const Grid *grid, ZaryRect cell, gint64 number, const ZaryColor *color,
                          gboolean bold)
{
  g_autofree char *text = zary_format_int (number);
  ZaryTextStyle style = {
    .size = grid->text_size, .bold = bold, .color = color, .xalign = 0.5, .yalign = 0.5
  };

  zary_text_paint (grid->canvas, &style, cell.x + cell.width / 2, cell.y + cell.height / 2, text);
}

static void paint_header (const Grid *grid, ZaryRect cell, guint face)
{
  const ZaryTheme *theme = grid->canvas->theme;
  double side = 0.72 * cell.height;
  ZaryRect die = { cell.x + (cell.width - side) / 2, cell.y + (cell.height - side) / 2, side,
                   side };

  if (MAX (grid->square->rows, grid->square->columns) <= FACES_WITH_PIPS && side >= SMALLEST_DIE)
    zary_shape_paint_die (grid->canvas, die, face, theme->background, theme->text);
  else
    paint_number (grid, cell, face, &theme->dim_text, TRUE);
}

static void paint_titles (const Grid *grid)
{
  ZaryTextStyle style = {
    .size = ZARY_TEXT_SMALL, .color = &grid->canvas->theme->dim_text, .xalign = 0.5, .yalign = 1
  };
  ZaryRect corner = grid->corner;
  cairo_t *cr = grid->canvas->cr;

  zary_text_paint (grid->canvas, &style,
                   corner.x + corner.width * (1 + grid->square->columns / 2.0), corner.y,
                   _ ("Second die"));
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y + corner.height * (1 + grid->square->rows / 2.0));
  cairo_rotate (cr, -G_PI / 2);
  zary_text_paint (grid->canvas, &style, 0, 0, _ ("First die"));
  cairo_restore (cr);
}

static ZaryColor get_plain_color (const ZaryTheme *theme)
{
  return zary_color_mix (theme->background, theme->neutral, 0.35);
}

/* Dark against light and bold against thin, so that it reads in grey too. */
static void paint_cell (const Grid *grid, ZaryRect cell, gint64 total, gboolean favourable)
{
  const ZaryTheme *theme = grid->canvas->theme;

  zary_shape_trace_rounded (grid->canvas->cr, cell, cell.height / 8);
  zary_canvas_set_color (grid->canvas, favourable ? theme->accent : get_plain_color (theme));
  cairo_fill (grid->canvas->cr);
  paint_number (grid, cell, total, favourable ? &theme->on_accent : &theme->text, favourable);
}

/* Takes its room from the bottom of @area. */
static void paint_legend (const ZarySquare *square, const ZaryCanvas *canvas, ZaryRect *area)
{
  guint others = square->rows * square->columns - square->favourable;
  g_autofree char *favourable = g_strdup_printf (_ ("Favourable rolls: %u"), square->favourable);
  g_autofree char *other = g_strdup_printf (_ ("Other rolls: %u"), others);
  const ZaryLegendItem items[] = {
    { ZARY_SAMPLE_BOX, canvas->theme->accent, favourable },
    { ZARY_SAMPLE_BOX, get_plain_color (canvas->theme), other },
  };

  zary_legend_paint_below (canvas, area, items, G_N_ELEMENTS (items));
  zary_rect_cut_bottom (area, 8);
}

void zary_dice_square_paint (const ZarySquare *square, gboolean marked, const ZaryCanvas *canvas,
                             ZaryRect area)
{
  Grid grid;

  if (marked)
    paint_legend (square, canvas, &area);
  grid = fit_grid (square, canvas, area);
  paint_titles (&grid);
  for (guint column = 1; column <= square->columns; column++)
    paint_header (&grid, get_cell (&grid, 0, column), column);
  for (guint row = 1; row <= square->rows; row++) {
    paint_header (&grid, get_cell (&grid, row, 0), row);
    for (guint column = 1; column <= square->columns; column++) {
      const ZarySquareCell *cell = &square->cells[row - 1][column - 1];

      paint_cell (&grid, get_cell (&grid, row, column), cell->total, marked && cell->favourable);
    }
  }
}
