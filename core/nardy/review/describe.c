#include "core/nardy/review/describe.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/nardy/judge/describe.h"
#include "core/nardy/words/describe.h"
#include "core/number/format.h"

/* In standard deviations: fair dice pass the first in 3 records of 5, the second in 1 of 20. */
#define EVEN_LUCK 0.5
#define UNUSUAL_LUCK 1.96

enum {
  LOSS_DECIMALS = 3,
  LUCK_DECIMALS = 2,
};

char *zary_game_describe_players (const ZaryMatch *match)
{
  /* Translators: the names of two players. */
  return g_strdup_printf (_ ("%s against %s"), zary_match_get_name (match, ZARY_PLAYER_WHITE),
                          zary_match_get_name (match, ZARY_PLAYER_BLACK));
}

char *zary_game_describe_game (const ZaryMatch *match, guint game)
{
  const int *scores = zary_match_get_game (match, game)->scores;
  /* Translators: a game of a match, and the score before it. */
  return g_strdup_printf (_ ("Game %u (%d:%d)"), game + 1, scores[0], scores[1]);
}

char *zary_game_describe_turn (const ZaryMatch *match, guint game, guint turn)
{
  const ZaryTurn *played = zary_game_get_turn (zary_match_get_game (match, game)->game, turn);
  g_autofree char *roll = zary_nardy_describe_roll (played->roll);

  /* Translators: its number, the player's name and the roll. */
  return g_strdup_printf (_ ("Turn %u: %s, %s"), turn + 1,
                          zary_match_get_name (match, played->board.on_roll), roll);
}

char *zary_game_describe_play (const ZaryTurn *turn)
{
  if (turn->kind == ZARY_TURN_ROLLED)
    return g_strdup (_ ("Not played"));
  if (turn->play.route.n_steps > 0)
    return zary_nardy_describe_route (&turn->play.route, NULL);
  return g_strdup (turn->kind == ZARY_TURN_ILLEGAL ? _ ("Illegal play") : _ ("No move"));
}

char *zary_game_describe_cube (const ZaryCubeAction *action)
{
  switch (action->kind) {
  case ZARY_CUBE_DOUBLE:
    return g_strdup_printf (_ ("Doubles to %d"), action->value);
  case ZARY_CUBE_BEAVER:
    return g_strdup_printf (_ ("Beavers to %d"), action->value);
  case ZARY_CUBE_RACCOON:
    return g_strdup_printf (_ ("Raccoons to %d"), action->value);
  case ZARY_CUBE_TAKE:
    return g_strdup (_ ("Takes the cube"));
  case ZARY_CUBE_DROP:
    return g_strdup (_ ("Drops the cube"));
  }
  g_assert_not_reached ();
}

char *zary_game_describe_winner (const ZaryMatch *match, guint game)
{
  const ZaryMatchGame *played = zary_match_get_game (match, game);

  if (played->points == 0)
    return g_strdup (_ ("Not finished"));
  /* Translators: %s is a player's name, of any gender or number. */
  return g_strdup_printf (_ ("%s wins"), zary_match_get_name (match, played->winner));
}

char *zary_game_describe_points (const ZaryMatchGame *game)
{
  ZaryWin win = zary_game_get_result (game->game).win;
  int points = game->points;

  if (points == 0)
    return NULL;
  if (win == ZARY_WIN_MARS)
    return g_strdup_printf (ngettext ("Mars, %d point", "Mars, %d points", points), points);
  if (win == ZARY_WIN_BACKGAMMON)
    return g_strdup_printf (ngettext ("Backgammon, %d point", "Backgammon, %d points", points),
                            points);
  return g_strdup_printf (ngettext ("Worth %d point", "Worth %d points", points), points);
}

char *zary_game_describe_warning (const ZaryWarning *warning)
{
  /* Translators: %s is a sentence that says what is wrong with the record there. */
  return g_strdup_printf (_ ("Game %u, turn %u. %s"), warning->game + 1, warning->turn + 1,
                          warning->text);
}

static char *format_signed (double value, guint decimals)
{
  g_autofree char *size = zary_format_fixed (fabs (value), decimals);

  if (strpbrk (size, "123456789") == NULL)
    return g_steal_pointer (&size);
  return g_strconcat (value > 0 ? "+" : "−", size, NULL);
}

static char *describe_loss (const ZaryTurnReview *review)
{
  g_autofree char *loss = zary_judge_describe_loss (review->loss);
  gboolean is_exact =
      review->after.method == ZARY_METHOD_EXACT && review->after_best.method == ZARY_METHOD_EXACT;

  return g_strconcat (is_exact ? "" : "≈\u00A0", loss, NULL);
}

char *zary_review_describe_mark (const ZaryTurnReview *review)
{
  static const char *const marks[] = { [ZARY_GRADE_MISTAKE] = "?", [ZARY_GRADE_BLUNDER] = "??" };
  g_autofree char *loss = format_signed (-review->loss, LOSS_DECIMALS);

  return zary_turn_review_is_mistake (review) ? g_strjoin (" ", marks[review->grade], loss, NULL)
                                              : g_strdup ("");
}

char *zary_review_describe_choice (const ZaryTurn *turn, const ZaryTurnReview *review)
{
  g_autofree char *best = zary_nardy_describe_route (&review->best, NULL);
  g_autofree char *loss = describe_loss (review);

  if (review->best.n_steps == 0)
    return g_strdup (_ ("The roll has no legal move."));
  if (turn->kind != ZARY_TURN_PLAYED)
    return g_strdup_printf (_ ("Best: %s."), best);
  if (!review->is_decision)
    return g_strdup (_ ("The only legal play."));
  if (review->grade == ZARY_GRADE_BEST)
    return g_strdup (_ ("No play is better."));
  /* Translators: in these three, the points lost, and a play such as "13/7 8/7". */
  if (review->grade == ZARY_GRADE_CLOSE)
    return g_strdup_printf (_ ("Close: it loses %s. Best: %s."), loss, best);
  if (review->grade == ZARY_GRADE_MISTAKE)
    return g_strdup_printf (_ ("A mistake: it loses %s. Best: %s."), loss, best);
  return g_strdup_printf (_ ("A blunder: it loses %s. Best: %s."), loss, best);
}

char *zary_review_describe_best (const ZaryTurn *turn, const ZaryTurnReview *review)
{
  g_autofree char *made = zary_game_describe_play (turn);
  g_autofree char *loss = describe_loss (review);

  if (turn->kind != ZARY_TURN_PLAYED)
    return g_strdup (_ ("This is the best play."));
  if (review->grade == ZARY_GRADE_BEST)
    return zary_review_describe_choice (turn, review);
  /* Translators: a play, and the points lost. */
  return g_strdup_printf (_ ("The play made, %s, loses %s of a point against this one."), made,
                          loss);
}

char *zary_review_describe_turn (const ZaryTurn *turn, const ZaryTurnReview *review)
{
  g_autofree char *choice = zary_review_describe_choice (turn, review);
  g_autofree char *points = format_signed (review->luck, LUCK_DECIMALS);
  g_autofree char *luck = g_strdup_printf (_ ("Luck of the roll: %s"), points);

  return g_strjoin ("\n", choice, luck, NULL);
}

char *zary_review_describe_swing (const ZaryTurnReview *review)
{
  /* The method of the first is not kept, so both get the digits of the roughest. */
  const ZaryEstimate rough = { .method = ZARY_METHOD_NETWORK };
  g_autofree char *before = zary_judge_describe_chance (&rough, review->win_before);
  g_autofree char *after = zary_judge_describe_chance (&rough, zary_turn_review_get_win (review));

  /* Translators: two percentages. */
  return g_strdup_printf (_ ("By the judge’s estimate, from %s to %s"), before, after);
}

char *zary_review_describe_luck (const ZaryMatch *match, const ZarySummary *summary)
{
  double deviations = zary_summary_get_luck_deviations (summary);
  const char *name =
      zary_match_get_name (match, deviations > 0 ? ZARY_PLAYER_WHITE : ZARY_PLAYER_BLACK);
  g_autofree char *points = zary_format_fixed (fabs (zary_summary_get_net_luck (summary)), 1);

  if (fabs (deviations) < EVEN_LUCK)
    return g_strdup (_ ("Neither player was unlucky: the dice were about even."));
  if (fabs (deviations) < UNUSUAL_LUCK)
    /* Translators: a name, and a number that always has a decimal. */
    return g_strdup_printf (_ ("The dice favoured %s by about %s points, which is ordinary luck."),
                            name, points);
  /* Translators: a name, and a number that always has a decimal. */
  return g_strdup_printf (_ ("The dice favoured %s by about %s points, which is rare: fair dice "
                             "lean so far less than once in 20."),
                          name, points);
}

static char *describe_against_expected (int count, int cells)
{
  g_autofree char *expected = zary_format_fixed ((double) cells / ZARY_N_CELLS, 1);
  return g_strdup_printf ("%d (%s)", count, expected);
}

static void clear_row (gpointer data)
{
  ZarySummaryRow *row = data;

  g_free (row->values[ZARY_PLAYER_WHITE]);
  g_free (row->values[ZARY_PLAYER_BLACK]);
}

GArray *zary_review_describe_summary (ZaryVariant variant, const ZarySummary *summary)
{
  enum {
    DECISIONS,
    MISTAKES,
    MEAN_LOSS,
    LOSS,
    LUCK,
    HITTING_ROLLS,
    HITS,
    ENTRIES,
    N_ROWS
  };
  ZarySummaryRow rows[N_ROWS] = {
    [DECISIONS] = { _ ("Decisions") },
    [MISTAKES] = { _ ("Mistakes") },
    [MEAN_LOSS] = { _ ("Mean loss") },
    [LOSS] = { _ ("Points lost by play") },
    [LUCK] = { _ ("Points from luck"), .is_luck = TRUE },
    [HITTING_ROLLS] = { _ ("Hitting rolls (expected)") },
    [HITS] = { _ ("Hits made") },
    [ENTRIES] = { _ ("Entries (expected)") },
  };
  GArray *table = g_array_new (FALSE, FALSE, sizeof (ZarySummaryRow));

  for (int player = 0; player < ZARY_N_PLAYERS; player++) {
    const ZaryStanding *standing = &summary->players[player];

    rows[DECISIONS].values[player] = zary_format_int (standing->decisions);
    rows[MISTAKES].values[player] = zary_format_int (standing->mistakes);
    rows[MEAN_LOSS].values[player] =
        zary_format_fixed (zary_standing_get_mean_loss (standing), LOSS_DECIMALS);
    rows[LOSS].values[player] = zary_format_fixed (standing->loss, LUCK_DECIMALS);
    rows[LUCK].values[player] = format_signed (standing->luck, LUCK_DECIMALS);
    rows[HITTING_ROLLS].values[player] =
        describe_against_expected (standing->hitting_rolls, standing->hitting_cells);
    rows[HITS].values[player] = zary_format_int (standing->hits);
    rows[ENTRIES].values[player] =
        describe_against_expected (standing->entries, standing->entering_cells);
  }
  g_array_set_clear_func (table, clear_row);
  g_array_append_vals (table, rows, N_ROWS);
  return g_array_set_size (table, variant == ZARY_VARIANT_SHORT ? N_ROWS : HITTING_ROLLS);
}

const char *zary_review_describe_method (void)
{
  return _ (
      "Loss and luck are the judge’s estimates. Plays are judged without the cube or the score.");
}
