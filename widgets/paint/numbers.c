#include "widgets/paint/numbers.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "widgets/paint/text.h"

#define MOST_ROWS 200
#define MOST_BLOCKS 6
#define ROW_HEIGHT 22.0
#define PADDING 8.0
#define BLOCK_GAP 24.0
#define HEADING_WIDTH 104.0 /* a longer heading wraps, unless its column is wider anyway */
#define HEADING_LINES 5
#define BLANK_WIDTH 70.0
#define WIDEST_CELL 640.0
#define LEAST_SCALE 0.62 /* rows are left out rather than shrunk past reading */
#define GREATEST_SCALE 1.5

typedef struct {
  const ZaryCanvas *canvas;
  const GPtrArray *rows; /* the headings first */
  guint n_columns;
  guint n_filled; /* the columns that are not left blank */
  double *widths;
  double width, heading_height;
} Table;

typedef struct {
  guint blocks, rows; /* rows in a block */
  double scale;
} Fit;

static ZaryCsvCell get_cell (const Table *self, guint row, guint column)
{
  const GArray *cells = row < self->rows->len ? g_ptr_array_index (self->rows, row) : NULL;
  const gboolean is_shown = row == 0 || column < self->n_filled;
  return cells != NULL && column < cells->len && is_shown
             ? g_array_index (cells, ZaryCsvCell, column)
             : (ZaryCsvCell){ "", TRUE };
}

static ZaryTextStyle get_heading_style (double width)
{
  return (ZaryTextStyle){
    .size = 13, .bold = TRUE, .yalign = 1, .max_width = width, .max_lines = HEADING_LINES
  };
}

static void measure_column (Table *self, guint column)
{
  const ZaryTextStyle plain = { .max_width = WIDEST_CELL };
  double width = column < self->n_filled ? 0 : BLANK_WIDTH;
  for (guint row = 1; row < self->rows->len; row++) {
    const char *text = get_cell (self, row, column).text;
    width = fmax (width, zary_text_measure (self->canvas, &plain, 0, 0, text).width);
  }

  const ZaryTextStyle style = get_heading_style (fmax (width, HEADING_WIDTH));
  const ZaryRect heading =
      zary_text_measure (self->canvas, &style, 0, 0, get_cell (self, 0, column).text);
  self->widths[column] = ceil (fmax (width, heading.width)) + 1 + 2 * PADDING;
  self->width += self->widths[column];
  self->heading_height = fmax (self->heading_height, heading.height + PADDING / 2);
}

static double get_width (const Table *self, guint blocks)
{
  return blocks * (self->width + BLOCK_GAP) - BLOCK_GAP;
}

/* The most rows, and then the largest text; another block has to earn its place. */
static Fit find_fit (const Table *self, ZaryRect area)
{
  const guint count = MAX (self->rows->len - 1, 1);
  const double room = area.height / fmin (LEAST_SCALE, area.width / self->width);
  const guint most_rows = (guint) fmax ((room - self->heading_height) / ROW_HEIGHT, 1);
  Fit best = { 0 };

  for (guint blocks = 1; blocks <= MOST_BLOCKS; blocks++) {
    const guint rows = MIN ((count + blocks - 1) / blocks, most_rows);
    const double across = area.width / get_width (self, blocks);
    const double down = area.height / (self->heading_height + rows * ROW_HEIGHT);
    const double scale = fmin (fmin (across, down), GREATEST_SCALE);
    if (blocks > 1 && across < LEAST_SCALE)
      break;
    if (best.blocks * best.rows < count || (best.scale < 1 && scale > 1.1 * best.scale))
      best = (Fit){ blocks, rows, scale };
  }
  return best;
}

static void paint_rule (const Table *self, double x, double y, ZaryColor color)
{
  zary_canvas_set_color (self->canvas, color);
  cairo_rectangle (self->canvas->cr, x, y - 1, self->width, 1);
  cairo_fill (self->canvas->cr);
}

/* The rows from @first to just before @end, under the headings. */
static void paint_block (const Table *self, double x, guint first, guint end)
{
  const ZaryTheme *theme = self->canvas->theme;
  paint_rule (self, x, self->heading_height, theme->text);
  for (guint row = first; row < end; row++)
    paint_rule (self, x, self->heading_height + (row - first + 1) * ROW_HEIGHT, theme->grid);

  for (guint column = 0; column < self->n_columns; x += self->widths[column++]) {
    const double width = self->widths[column] - 2 * PADDING;
    ZaryTextStyle heading = get_heading_style (width);
    heading.xalign = get_cell (self, 1, column).is_number;
    const ZaryTextStyle body = { .xalign = heading.xalign, .yalign = 0.5, .max_width = width };
    const double anchor = x + PADDING + heading.xalign * width;

    zary_text_paint (self->canvas, &heading, anchor, self->heading_height - PADDING / 2,
                     get_cell (self, 0, column).text);
    for (guint row = first; row < end; row++)
      zary_text_paint (self->canvas, &body, anchor,
                       self->heading_height + (row - first + 0.5) * ROW_HEIGHT,
                       get_cell (self, row, column).text);
  }
}

static void paint_remark (const ZaryCanvas *canvas, ZaryRect *area, const char *remark)
{
  const ZaryTextStyle style = {
    .color = &canvas->theme->dim_text, .xalign = 0.5, .yalign = 1, .max_width = area->width
  };
  const ZaryRect line = zary_rect_cut_bottom (area, ROW_HEIGHT);
  zary_text_paint (canvas, &style, line.x + line.width / 2, line.y + line.height, remark);
}

void zary_numbers_paint (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  g_autoptr (ZaryCsv) csv = zary_csv_new_for_reading (MOST_ROWS);
  picture->view->tabulate (picture, csv);
  const GPtrArray *rows = zary_csv_get_rows (csv);
  const guint n_columns = ((const GArray *) g_ptr_array_index (rows, 0))->len;
  g_autofree double *widths = g_new (double, n_columns);
  Table table = { canvas, rows, n_columns,
                  picture->concealed ? MAX (picture->view->given_columns, 1) : n_columns, widths };
  for (guint column = 0; column < n_columns; column++)
    measure_column (&table, column);

  Fit fit = find_fit (&table, area);
  if (zary_csv_is_selection (csv) || zary_csv_has_stopped (csv) ||
      fit.blocks * fit.rows < rows->len - 1) {
    paint_remark (canvas, &area,
                  zary_csv_is_selection (csv)
                      ? _ ("These are selected rows. The CSV file has more.")
                      : _ ("Only the first rows fit here. The CSV file has them all."));
    fit = find_fit (&table, area);
  }
  if (fit.scale <= 0)
    return;

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr,
                   area.x + (area.width - fit.scale * get_width (&table, fit.blocks)) / 2, area.y);
  cairo_scale (canvas->cr, fit.scale, fit.scale);
  for (guint block = 0; block < fit.blocks; block++) {
    const guint first = 1 + block * fit.rows;
    paint_block (&table, block * (table.width + BLOCK_GAP), first,
                 MIN (first + fit.rows, rows->len));
  }
  cairo_restore (canvas->cr);
}
