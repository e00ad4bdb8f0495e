#include "widgets/paint/rps/split-bar.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/rps/describe.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

#define MAX_ROW_HEIGHT 130.0
#define GAP 6.0

static const char *explain_outcome (ZaryRpsOutcome outcome)
{
  static const char *const reasons[ZARY_RPS_OUTCOME_COUNT] = {
    [ZARY_RPS_TWO_SIGNS] = N_ ("Exactly two signs appear, and one beats the other"),
    [ZARY_RPS_ALL_SIGNS] = N_ ("Each sign is beaten by another"),
    [ZARY_RPS_ONE_SIGN] = N_ ("Nobody beats anybody"),
  };
  return _ (reasons[outcome]);
}

static void paint_bar (const ZaryCanvas *canvas, ZaryRect track, mpq_srcptr chance,
                       gboolean is_decisive)
{
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  zary_shape_trace_rounded (cr, track, fmin (6, track.height / 2));
  cairo_clip (cr);
  zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->neutral, 0.25));
  cairo_paint (cr);
  /* A sliver remains, since no outcome with a count is impossible. */
  cairo_rectangle (cr, track.x, track.y,
                   mpq_sgn (chance) > 0 ? fmax (mpq_get_d (chance) * track.width, 2) : 0,
                   track.height);
  zary_canvas_set_color (canvas, is_decisive ? canvas->theme->accent : canvas->theme->neutral);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void paint_row (const ZaryCanvas *canvas, ZaryRect row, const ZaryRpsRound *round,
                       ZaryRpsOutcome outcome)
{
  g_autofree char *percent = zary_format_percent (round->chance[outcome]);
  g_autofree char *ways = zary_rps_describe_ways (round, outcome);
  ZaryTextStyle title = { .size = 16, .bold = TRUE, .xalign = 1 };
  ZaryTextStyle note = { .xalign = 1 };

  ZaryRect value = zary_text_paint (canvas, &title, row.x + row.width, row.y, percent);
  title.xalign = 0;
  title.max_width = fmax (row.width - value.width - GAP, 1);
  zary_text_paint (canvas, &title, row.x, row.y, zary_rps_describe_outcome (outcome));
  zary_rect_cut_top (&row, value.height);

  ZaryRect count =
      zary_text_paint (canvas, &note, row.x + row.width, row.y, ways != NULL ? ways : "");
  note = (ZaryTextStyle){ .color = &canvas->theme->dim_text,
                          .max_width = fmax (row.width - count.width - GAP, 1) };
  ZaryRect reason = zary_text_paint (canvas, &note, row.x, row.y, explain_outcome (outcome));
  zary_rect_cut_top (&row, reason.height + GAP / 2);

  ZaryRect track = zary_rect_cut_top (&row, CLAMP (row.height - 3 * GAP, 6, 44));
  paint_bar (canvas, track, round->chance[outcome], outcome == ZARY_RPS_TWO_SIGNS);
}

void zary_rps_paint_split (const ZaryCanvas *canvas, ZaryRect area, const ZaryRpsOdds *odds)
{
  area = zary_rect_inset (area, GAP);
  double height = fmin (area.height / ZARY_RPS_OUTCOME_COUNT, MAX_ROW_HEIGHT);

  zary_rect_cut_top (&area, (area.height - height * ZARY_RPS_OUTCOME_COUNT) / 2);
  for (ZaryRpsOutcome outcome = 0; outcome < ZARY_RPS_OUTCOME_COUNT; outcome++)
    paint_row (canvas, zary_rect_cut_top (&area, height), &odds->round, outcome);
}
