#include "widgets/paint/rps/views.h"

#include <glib/gi18n-lib.h>

#include "core/number/exact.h"
#include "core/rps/describe.h"
#include "core/rps/waiting.h"
#include "widgets/paint/rps/players-chart.h"
#include "widgets/paint/rps/rounds-chart.h"
#include "widgets/paint/rps/split-bar.h"
#include "widgets/paint/text.h"

#define TABLE_STEPS 200

static void load_look (gpointer look, const ZaryFields *settings)
{
  *(ZaryRpsLook *) look =
      (ZaryRpsLook){ zary_rps_figure_from_member (zary_fields_get (settings, "focus", NULL)) };
}

/* Even a chart's axis would give the answer away, so a concealed one only names what is asked. */
static void paint_question (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (picture->answer);
  const ZaryRpsLook *look = picture->look;
  g_auto (ZaryRpsStatement) asked = zary_rps_describe_figure (odds, look->focus, ZARY_LENGTH_SHORT);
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

static void fill_caption (const ZaryPicture *picture, ZaryCaption *caption, const char *question,
                          ZaryRpsFigure first, ZaryRpsFigure second)
{
  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (picture->answer);
  g_autofree char *one = zary_rps_describe_brief (odds, first);
  g_autofree char *other = zary_rps_describe_brief (odds, second);

  caption->title = zary_rps_describe_game (odds->question.players);
  caption->question = g_strdup (question);
  caption->answer = g_strdup_printf ("%s. %s.", one, other);
}

static void describe_rounds (const ZaryPicture *picture, ZaryCaption *caption)
{
  fill_caption (picture, caption, _ ("How soon does a round end in something other than a draw?"),
                ZARY_RPS_FIGURE_WITHIN, ZARY_RPS_FIGURE_ROUNDS_NEEDED);
}

static void paint_rounds (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  if (picture->concealed)
    paint_question (picture, canvas, area);
  else
    zary_rps_paint_rounds (canvas, area, zary_rps_answer_get_odds (picture->answer));
}

static void add_rounds_row (ZaryCsv *csv, const ZaryRpsOdds *odds, mpz_srcptr rounds)
{
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  zary_rps_chance_within (chance, &odds->round, rounds);

  zary_csv_add_count (csv, rounds);
  zary_csv_add_ratio (csv, chance);
  zary_csv_end_row (csv);
}

/* Adds the row of @rounds unless the table has got as far already. */
static void extend_table (ZaryCsv *csv, const ZaryRpsOdds *odds, mpz_ptr last, mpz_srcptr rounds)
{
  if (mpz_cmp (rounds, last) <= 0)
    return;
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
  g_auto (ZaryInt) rounds;
  mpz_init (rounds);
  g_auto (ZaryInt) last;
  mpz_init_set_si (last, -1);

  zary_csv_add_text (csv, _ ("Rounds"));
  zary_csv_add_text (csv, _ ("Chance of a decision"));
  zary_csv_end_row (csv);
  for (guint step = 0; step <= TABLE_STEPS; step++) {
    zary_rps_pick_rounds (rounds, odds, (double) step / TABLE_STEPS);
    for (guint i = 0; i < G_N_ELEMENTS (marked); i++)
      if (step == TABLE_STEPS || mpz_cmp (marked[i], rounds) < 0)
        extend_table (csv, odds, last, marked[i]);
    extend_table (csv, odds, last, rounds);
  }
}

static void describe_players (const ZaryPicture *picture, ZaryCaption *caption)
{
  fill_caption (picture, caption, _ ("How does the wait grow with the number of players?"),
                ZARY_RPS_FIGURE_MEAN_ROUNDS, ZARY_RPS_FIGURE_ROUNDS_TO_WINNER);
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

  zary_csv_add_text (csv, _ ("Players"));
  for (ZaryRpsOutcome outcome = 0; outcome < ZARY_RPS_OUTCOME_COUNT; outcome++)
    zary_csv_add_text (csv, zary_rps_describe_outcome (outcome));
  zary_csv_add_text (csv, zary_rps_describe_wait (ZARY_RPS_TO_DECISION));
  zary_csv_add_text (csv, zary_rps_describe_wait (ZARY_RPS_TO_WINNER));
  zary_csv_end_row (csv);

  for (guint players = ZARY_RPS_MIN_PLAYERS; players <= odds->trend_players; players++) {
    g_auto (ZaryRpsRound) round;
    zary_rps_round_init (&round, players);

    zary_csv_add_int (csv, players);
    for (ZaryRpsOutcome outcome = 0; outcome < ZARY_RPS_OUTCOME_COUNT; outcome++)
      zary_csv_add_ratio (csv, round.chance[outcome]);
    zary_csv_add_ratio (csv, round.mean_rounds);
    zary_csv_add_ratio (csv, zary_rps_knockout_get_mean (odds->knockout, players));
    zary_csv_end_row (csv);
  }
}

static void describe_split (const ZaryPicture *picture, ZaryCaption *caption)
{
  fill_caption (picture, caption, _ ("How can one round end?"), ZARY_RPS_FIGURE_DECISIVE,
                ZARY_RPS_FIGURE_DRAW);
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

  zary_csv_add_text (csv, _ ("Outcome"));
  zary_csv_add_text (csv, _ ("Ways"));
  zary_csv_add_text (csv, _ ("Chance"));
  zary_csv_end_row (csv);
  for (ZaryRpsOutcome outcome = 0; outcome < ZARY_RPS_OUTCOME_COUNT; outcome++) {
    zary_csv_add_text (csv, zary_rps_describe_outcome (outcome));
    zary_csv_add_count (csv, round->ways[outcome]);
    zary_csv_add_ratio (csv, round->chance[outcome]);
    zary_csv_end_row (csv);
  }
}

const ZaryView zary_rps_rounds_view = {
  .name = "rounds",
  .label = N_ ("By rounds"),
  .look_size = sizeof (ZaryRpsLook),
  .load_look = load_look,
  .describe = describe_rounds,
  .paint = paint_rounds,
  .tabulate = tabulate_rounds,
};

const ZaryView zary_rps_players_view = {
  .name = "players",
  .label = N_ ("By players"),
  .look_size = sizeof (ZaryRpsLook),
  .load_look = load_look,
  .describe = describe_players,
  .paint = paint_players,
  .tabulate = tabulate_players,
};

const ZaryView zary_rps_split_view = {
  .name = "split",
  .label = N_ ("One round"),
  .look_size = sizeof (ZaryRpsLook),
  .load_look = load_look,
  .describe = describe_split,
  .paint = paint_split,
  .tabulate = tabulate_split,
};

const ZaryView *const zary_rps_views[] = {
  &zary_rps_rounds_view,
  &zary_rps_players_view,
  &zary_rps_split_view,
  NULL,
};
