/* What the views with a grid share: a board, the grid beside it, and notes. */
#pragma once

#include "widgets/paint/nardy/cells.h"
#include "widgets/paint/nardy/look.h"
#include "widgets/paint/nardy/table.h"
#include "widgets/paint/picture.h"

typedef struct {
  ZaryNardyAnswer *answer; /* the picture's, with the plays of the roll that its look selects */
  ZaryNardyLook look;
  ZaryBoardScene scene;
  ZaryCells cells;
  const ZarySlideTable *table; /* in place of the grid, unless it is NULL */
  GString *notes;              /* under the grid */
  gboolean concealed;
} ZarySpread;

static inline ZaryNardyAnswer *zary_nardy_answer_of (const ZaryPicture *picture)
{
  return ZARY_NARDY_ANSWER (picture->answer);
}

/* With blank cells and no notes. The judge's bar is there only if @is_judged. */
ZarySpread zary_spread_of_picture (const ZaryPicture *picture, gboolean is_judged);
void zary_spread_clear (ZarySpread *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZarySpread, zary_spread_clear)

/* The figure of the page or the lesson, if the board and its grid bear it out; else the count. */
ZaryNardyFigure zary_spread_get_board_figure (const ZarySpread *self);
char *zary_spread_ask (const ZarySpread *self, ZaryNardyFigure figure);
/* The rules of @answer that are not the usual ones, as a new string; else NULL. */
char *zary_spread_describe_rules (ZaryNardyAnswer *answer);
/* The position with nothing of the answer: the paint_bare of any view of a ZaryNardyAnswer. */
void zary_spread_paint_board (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area);

/* Frees @line, which may be NULL. */
void zary_spread_take_note (ZarySpread *self, char *line);
/* A concealed one shows blank cells and no notes. */
void zary_spread_paint (const ZaryCanvas *canvas, ZaryRect area, const ZarySpread *spread);
