#include "widgets/paint/rps/views.h"

#include <glib/gi18n-lib.h>

#include "core/number/exact.h"
#include "core/number/format.h"
#include "core/rps/describe.h"
#include "core/rps/waiting.h"
#include "widgets/paint/rps/players-chart.h"
#include "widgets/paint/rps/rounds-chart.h"
#include "widgets/paint/rps/split-bar.h"
#include "widgets/paint/text.h"

#define FILE_STEPS 500
#define READ_STEPS 24

static const ZaryView *find_view (ZaryRpsFigure figure)
{
  switch (figure) {
  case ZARY_RPS_FIGURE_WITHIN:
  case ZARY_RPS_FIGURE_WINNER_WITHIN:
  case ZARY_RPS_FIGURE_ROUNDS_NEEDED:
    return &zary_rps_rounds_view;
  case ZARY_RPS_FIGURE_DECISIVE:
  case ZARY_RPS_FIGURE_DRAW:
  case ZARY_RPS_FIGURE_ALL_THREE:
  case ZARY_RPS_FIGURE_ALL_SAME:
    return &zary_rps_split_view;
  case ZARY_RPS_FIGURE_MEAN_ROUNDS:
  case ZARY_RPS_FIGURE_ROUNDS_TO_WINNER:
    return &zary_rps_players_view;
  }
  g_assert_not_reached ();
}

/* A focus on what another view draws gives way to the @usual figure of this one. */
static void load_look (ZaryRpsLook *look, const ZaryFields *settings, ZaryRpsFigure usual)
{
  ZaryRpsFigure focus =
      zary_rps_figure_from_member (zary_fields_get (settings, "focus", NULL), usual);
  look->focus = find_view (focus) == find_view (usual) ? focus : usual;
}

ZaryRpsFigure zary_rps_picture_get_headline (const ZaryPicture *picture)
{
  const ZaryRpsLook *look = picture->look;
  gboolean has_winner = zary_rps_answer_get_odds (picture->answer)->winner_curve != NULL;

  return look->focus == ZARY_RPS_FIGURE_WINNER_WITHIN && !has_winner ? ZARY_RPS_FIGURE_WITHIN
                                                                     : look->focus;
}

/* Even a chart's axis would give the answer away, so a concealed one only names what is asked. */
static void paint_question (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (picture->answer);
  g_auto (ZaryRpsStatement) asked =
      zary_rps_describe_figure (odds, zary_rps_picture_get_headline (picture), ZARY_LENGTH_SHORT);
  const ZaryTextStyle name = {
    .size = 28, .xalign = 0.5, .yalign = 1, .max_width = area.width, .max_lines = 3
  };
  const ZaryTextStyle mark = {
    .size = 96, .bold = TRUE, .color = &canvas->theme->accent, .xalign = 0.5
  };
  const double x = area.x + area.width / 2;
  const double y = area.y + area.height * 0.4;
  zary_text_paint (canvas, &name, x, y, asked.name);
  zary_text_paint (canvas, &mark, x, y, "?");
}

static void describe (const ZaryPicture *picture, ZaryCaption *caption)
{
  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (picture->answer);
  ZaryRpsFigure figure = zary_rps_picture_get_headline (picture);
  g_auto (ZaryRpsStatement) said = zary_rps_describe_figure (odds, figure, ZARY_LENGTH_SHORT);

  caption->title = zary_rps_describe_game (odds->question.players);
  caption->question = zary_rps_describe_question (&odds->question, figure);
  caption->given = zary_rps_describe_given (&odds->question);
  /* All the digits of a long count are too many for a headline. */
  if (figure == ZARY_RPS_FIGURE_ROUNDS_NEEDED)
    caption->working = g_steal_pointer (&said.exact);
  caption->answer = said.exact != NULL ? g_strdup_printf ("%s (%s)", said.value, said.exact)
                                       : g_strdup (said.value);
}

static void load_rounds_look (gpointer look, const ZaryFields *settings)
{
  load_look (look, settings, ZARY_RPS_FIGURE_WITHIN);
}

static void paint_rounds (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  if (picture->concealed)
    paint_question (picture, canvas, area);
  else
    zary_rps_paint_rounds (canvas, area, zary_rps_answer_get_odds (picture->answer),
                           zary_rps_picture_get_headline (picture));
}

static void add_rounds_row (ZaryCsv *csv, const ZaryRpsOdds *odds, mpz_srcptr rounds)
{
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  zary_rps_chance_within (chance, &odds->round, rounds);

  zary_csv_add_count (csv, rounds);
  zary_csv_add_chance (csv, chance);
  if (odds->winner_curve != NULL) {
    zary_rps_winner_curve_find (odds->winner_curve, rounds, chance);
    zary_csv_add_chance (csv, chance);
  }
  zary_csv_end_row (csv);
}

/* Adds the row of @rounds unless the table has got as far already. */
static void extend_table (ZaryCsv *csv, const ZaryRpsOdds *odds, mpz_ptr last, mpz_srcptr rounds)
{
  if (mpz_cmp (rounds, last) <= 0)
    return;
  mpz_add_ui (last, last, 1);
  if (mpz_cmp (rounds, last) > 0 && mpz_cmp_ui (rounds, 1) > 0)
    zary_csv_mark_selection (csv);
  add_rounds_row (csv, odds, rounds);
  mpz_set (last, rounds);
}

/* Round numbers along the chart, with the two that it marks. */
static void tabulate_rounds (const ZaryPicture *picture, ZaryCsv *csv)
{
  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (picture->answer);
  gboolean asked_first = mpz_cmp (odds->question.rounds, odds->rounds_needed) < 0;
  mpz_srcptr marked[] = { asked_first ? odds->question.rounds : odds->rounds_needed,
                          asked_first ? odds->rounds_needed : odds->question.rounds };
  const guint steps = zary_csv_is_for_reading (csv) ? READ_STEPS : FILE_STEPS;
  g_auto (ZaryInt) rounds;
  mpz_init (rounds);
  g_auto (ZaryInt) last;
  mpz_init_set_si (last, -1);

  zary_csv_add_text (csv, _ ("Rounds"));
  zary_csv_add_text (csv, _ ("Someone is out"));
  if (odds->winner_curve != NULL)
    zary_csv_add_text (csv, _ ("One winner is left"));
  zary_csv_end_row (csv);
  for (guint step = 0; zary_rps_step_rounds (rounds, odds, step, steps); step++) {
    for (guint i = 0; i < G_N_ELEMENTS (marked); i++)
      if (mpz_cmp (marked[i], rounds) < 0)
        extend_table (csv, odds, last, marked[i]);
    extend_table (csv, odds, last, rounds);
  }
  for (guint i = 0; i < G_N_ELEMENTS (marked); i++)
    extend_table (csv, odds, last, marked[i]);
}

static void load_players_look (gpointer look, const ZaryFields *settings)
{
  load_look (look, settings, ZARY_RPS_FIGURE_ROUNDS_TO_WINNER);
}

static void paint_players (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  if (picture->concealed)
    paint_question (picture, canvas, area);
  else
    zary_rps_paint_players (canvas, area, zary_rps_answer_get_odds (picture->answer));
}

static void tabulate_players (const ZaryPicture *picture, ZaryCsv *csv)
{
  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (picture->answer);
  const guint stride =
      zary_csv_is_for_reading (csv)
          ? (guint) zary_round_step (MAX ((double) odds->trend_players / READ_STEPS, 1))
          : 1;

  if (stride > 1)
    zary_csv_mark_selection (csv);
  zary_csv_add_text (csv, _ ("Players"));
  for (ZaryRpsOutcome outcome = 0; outcome < ZARY_RPS_OUTCOME_COUNT; outcome++)
    zary_csv_add_text (csv, zary_rps_describe_outcome (outcome));
  zary_csv_add_text (csv, zary_rps_describe_wait (ZARY_RPS_TO_DECISION));
  zary_csv_add_text (csv, zary_rps_describe_wait (ZARY_RPS_TO_WINNER));
  zary_csv_end_row (csv);

  for (guint players = ZARY_RPS_MIN_PLAYERS; players <= odds->trend_players; players++) {
    if (players % stride != 0 && players != odds->question.players)
      continue;

    g_auto (ZaryRpsRound) round;
    zary_rps_round_init (&round, players, odds->question.signs);

    zary_csv_add_int (csv, players);
    for (ZaryRpsOutcome outcome = 0; outcome < ZARY_RPS_OUTCOME_COUNT; outcome++)
      zary_csv_add_chance (csv, round.chance[outcome]);
    zary_csv_add_ratio (csv, round.mean_rounds);
    zary_csv_add_ratio (csv, zary_rps_knockout_get_mean (odds->knockout, players));
    zary_csv_end_row (csv);
  }
}

static void load_split_look (gpointer look, const ZaryFields *settings)
{
  load_look (look, settings, ZARY_RPS_FIGURE_DECISIVE);
}

static void paint_split (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  if (picture->concealed)
    paint_question (picture, canvas, area);
  else
    zary_rps_paint_split (canvas, area, zary_rps_answer_get_odds (picture->answer));
}

static void tabulate_split (const ZaryPicture *picture, ZaryCsv *csv)
{
  const ZaryRpsRound *round = &zary_rps_answer_get_odds (picture->answer)->round;
  gboolean has_ways = zary_rps_signs_equal (round->signs, ZARY_RPS_EQUAL_SIGNS);

  zary_csv_add_text (csv, _ ("Outcome"));
  if (has_ways)
    zary_csv_add_text (csv, _ ("Ways"));
  zary_csv_add_text (csv, _ ("Chance"));
  zary_csv_end_row (csv);
  for (ZaryRpsOutcome outcome = 0; outcome < ZARY_RPS_OUTCOME_COUNT; outcome++) {
    zary_csv_add_text (csv, zary_rps_describe_outcome (outcome));
    if (has_ways)
      zary_csv_add_count (csv, round->ways[outcome]);
    zary_csv_add_chance (csv, round->chance[outcome]);
    zary_csv_end_row (csv);
  }
}

const ZaryView zary_rps_rounds_view = {
  .name = "rounds",
  .label = N_ ("By rounds"),
  .look_size = sizeof (ZaryRpsLook),
  .load_look = load_rounds_look,
  .describe = describe,
  .paint = paint_rounds,
  .tabulate = tabulate_rounds,
};

const ZaryView zary_rps_players_view = {
  .name = "players",
  .label = N_ ("By players"),
  .look_size = sizeof (ZaryRpsLook),
  .load_look = load_players_look,
  .describe = describe,
  .paint = paint_players,
  .tabulate = tabulate_players,
};

const ZaryView zary_rps_split_view = {
  .name = "split",
  .label = N_ ("One round"),
  .look_size = sizeof (ZaryRpsLook),
  .load_look = load_split_look,
  .describe = describe,
  .paint = paint_split,
  .tabulate = tabulate_split,
};

const ZaryView *const zary_rps_views[] = {
  &zary_rps_rounds_view,
  &zary_rps_players_view,
  &zary_rps_split_view,
  NULL,
};
