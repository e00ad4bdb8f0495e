/* The 36 cells of the grid of rolls. Each kind has a sign or a pattern as well as a colour. */
#pragma once

#include "core/nardy/judge/contrast.h"
#include "core/nardy/odds/grid.h"
#include "core/nardy/odds/shots.h"
#include "widgets/paint/canvas.h"

typedef enum {
  ZARY_CELL_BLANK,     /* says nothing */
  ZARY_CELL_SUCCEEDS,  /* filled, with a tick; also what a person has ticked */
  ZARY_CELL_CANNOT,    /* faint */
  ZARY_CELL_FORBIDDEN, /* hatched, with a cross */
  ZARY_CELL_MISSED,    /* should have been ticked: a dashed outline, with a tick */
  ZARY_CELL_WRONG,     /* should not have been: filled, with a cross */
  ZARY_CELL_SHOTS,     /* a number, on a tint that deepens with it */
  ZARY_CELL_PIPS,      /* the same */
  ZARY_CELL_GAIN,      /* an equity with its sign, on such a tint */
  ZARY_CELL_LOSS,
} ZaryCellKind;

typedef struct {
  ZaryCellKind kind;
  int count; /* of shots or pips */
  double equity;
  double depth; /* of its tint, from 0 to 1 */
} ZaryCell;

typedef struct {
  ZaryCell by_roll[ZARY_N_ROLLS];
  const char *gain, *loss; /* what the legend calls those */
} ZaryCells;

ZaryCells zary_cells_of_grid (const ZaryGrid *grid);
ZaryCells zary_cells_of_risk (const ZaryRisk *risk);
ZaryCells zary_cells_of_pips (const ZaryGrid *grid);
/* Each roll, played best, against the average roll. Blank until @judgement, which may be NULL, has
 * them. */
ZaryCells zary_cells_of_luck (const ZaryJudgement *judgement);
/* After each reply, the chosen play against the best. */
ZaryCells zary_cells_of_gaps (const ZaryContrast *contrast);
/* How @ticked compares with the @right rolls. Pass one set twice for plain ticks. */
ZaryCells zary_cells_of_ticks (ZaryRolls ticked, ZaryRolls right);

/* The cell where the dice show @first and @second. */
void zary_cell_paint (const ZaryCanvas *canvas, ZaryRect rect, int first, int second, ZaryCell cell,
                      gboolean selected);
/* All 36; @selected may be ZARY_NO_ROLL. */
void zary_cells_paint (const ZaryCanvas *canvas, ZaryRect area, const ZaryCells *cells,
                       ZaryRoll selected);

/* The legend of the kinds among @cells; it may take no room. */
double zary_cells_measure_legend (const ZaryCanvas *canvas, double width, const ZaryCells *cells);
void zary_cells_paint_legend (const ZaryCanvas *canvas, ZaryRect area, const ZaryCells *cells);
/* What the legend calls @kind; NULL for a blank and for the judge's. */
const char *zary_cell_kind_describe (ZaryCellKind kind);
