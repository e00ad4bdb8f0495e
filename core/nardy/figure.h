/* The figures of a nardy answer that can head a page or a slide. */
#pragma once

#include "core/nardy/answer.h"
#include "core/nardy/board/board.h"

typedef enum {
  ZARY_NARDY_FIGURE_COUNT, /* of the rolls that meet the goal */
  ZARY_NARDY_FIGURE_PIPS,
  ZARY_NARDY_FIGURE_PROGRESS,
  ZARY_NARDY_FIGURE_PLAYS,
  ZARY_NARDY_FIGURE_AT_LEAST_ONCE,
  ZARY_NARDY_FIGURE_EVERY_TIME,
  ZARY_NARDY_FIGURE_RISK,
  ZARY_NARDY_FIGURE_WIN, /* of the race */
  ZARY_NARDY_FIGURE_BOTH_PIPS,
  /* The judge's have no value until it has spoken. */
  ZARY_NARDY_FIGURE_OUTLOOK,
  ZARY_NARDY_FIGURE_BEST_PLAY,
  ZARY_NARDY_FIGURE_LOSS, /* of the play that is set against the best */
} ZaryNardyFigure;

typedef struct {
  char *name; /* gives nothing away; NULL for a count or a loss */
  char *value;
  char *detail; /* a line or two, or NULL */
} ZaryNardyStatement;

/* A scenario names the figure that it teaches by its JSON member. The count for NULL or any other.
 */
ZaryNardyFigure zary_nardy_figure_from_member (const char *member);
/* Whether @answer was asked for it. */
gboolean zary_nardy_figure_is_in (ZaryNardyFigure figure, ZaryNardyAnswer *answer);
ZaryNardyStatement zary_nardy_figure_describe (ZaryNardyFigure figure, ZaryNardyAnswer *answer,
                                               ZaryPlayer on_roll);
/* "Hit a blot: 4 of 36 (11.11 %)", for the grid's count under another figure. */
char *zary_nardy_figure_describe_count (ZaryNardyAnswer *answer);
/* What a reader of @figure should know of the set-up; else NULL. */
char *zary_nardy_figure_describe_warning (ZaryNardyFigure figure,
                                          const ZaryNardyQuestion *question);

void zary_nardy_statement_clear (ZaryNardyStatement *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryNardyStatement, zary_nardy_statement_clear)
