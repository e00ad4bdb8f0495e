#include "widgets/paint/nardy/game/views.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/base/error.h"
#include "core/nardy/review/answer.h"
#include "core/nardy/review/describe.h"
#include "core/nardy/words/describe.h"
#include "widgets/paint/nardy/board/board.h"
#include "widgets/paint/nardy/game/graph.h"
#include "widgets/paint/nardy/game/scenes.h"
#include "widgets/paint/nardy/game/tabulate.h"
#include "widgets/paint/nardy/table.h"
#include "widgets/paint/text.h"

#define TELLING_LUCK 0.1 /* a smaller swing may be the judge's own, between two depths */
#define GAP 24.0
#define NAME_END 7
#define TABLE_HEIGHT 286.0
#define TABLE_WIDTH 380.0

static const ZaryMatch *get_match (const ZaryPicture *picture)
{
  return zary_game_answer_get_match (ZARY_GAME_ANSWER (picture->answer));
}

static const ZaryReview *get_review (const ZaryPicture *picture)
{
  return zary_game_answer_get_review (ZARY_GAME_ANSWER (picture->answer));
}

static void load_look (gpointer look, const ZaryFields *settings)
{
  *(ZaryGameLook *) look = zary_game_look_load (settings);
}

static gboolean check_look (const ZaryPicture *picture, GError **error)
{
  const ZaryGameLook *look = picture->look;
  const ZaryMatch *match = get_match (picture);

  if (look->game >= match->games->len)
    return zary_refuse (error, _ ("There is no game %u: the last one is game %u."), look->game + 1,
                        match->games->len);

  guint n_turns = zary_game_get_n_turns (zary_match_get_game (match, look->game)->game);
  if (look->turn != ZARY_GAME_END && look->turn >= n_turns)
    return zary_refuse (error, _ ("There is no turn %u: this game ends at turn %u."),
                        look->turn + 1, n_turns);
  return TRUE;
}

static char *write_title (const ZaryMatch *match, guint game)
{
  g_autofree char *players = zary_game_describe_players (match);
  g_autofree char *number = match->games->len > 1 ? zary_game_describe_game (match, game) : NULL;

  return g_strjoin (". ", players, number, NULL);
}

/* A turn */

static void describe_turn (const ZaryPicture *picture, ZaryCaption *caption)
{
  const ZaryMatch *match = get_match (picture);
  ZaryGameLook look = zary_game_look_fit (picture->look, match);
  const ZaryMatchGame *game = zary_match_get_game (match, look.game);

  caption->title = write_title (match, look.game);
  if (look.turn == zary_game_get_n_turns (game->game)) {
    g_autofree char *winner = zary_game_describe_winner (match, look.game);
    g_autofree char *points = zary_game_describe_points (game);
    caption->question = g_strdup (_ ("The last position"));
    caption->answer = g_strjoin (". ", winner, points, NULL);
    return;
  }

  const ZaryTurn *turn = zary_game_get_turn (game->game, look.turn);
  const ZaryTurnReview *review = zary_review_get_turn (get_review (picture), look.game, look.turn);
  gboolean shows_best = look.shows_best && review != NULL && review->best.n_steps > 0;
  g_autofree char *heading = zary_game_describe_turn (match, look.game, look.turn);
  g_autofree char *play =
      shows_best ? zary_nardy_describe_route (&review->best, NULL) : zary_game_describe_play (turn);

  /* Where there was no choice, only the dice can be judged. */
  if (review != NULL && turn->kind == ZARY_TURN_PLAYED && !review->is_decision &&
      fabs (review->luck) >= TELLING_LUCK) {
    g_autofree char *swing = zary_review_describe_swing (review);

    caption->question = g_strjoin (
        ". ", heading, _ ("How does this roll change the player’s chance of winning?"), NULL);
    caption->answer = g_strjoin (". ", play, swing, NULL);
    return;
  }

  g_autofree char *verdict = review == NULL ? NULL
                             : shows_best   ? zary_review_describe_best (turn, review)
                                            : zary_review_describe_choice (turn, review);
  const char *asked = shows_best ? _ ("What is the best play?") : _ ("How good is the play shown?");

  caption->question = g_strjoin (". ", heading, review != NULL ? asked : NULL, NULL);
  caption->answer = g_strjoin (". ", play, verdict, NULL);
}

static void paint_turn (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  const ZaryGameLook *look = picture->look;
  ZaryBoardScene scene = zary_board_scene_of_game (
      get_match (picture), picture->concealed ? NULL : get_review (picture), look);

  if (picture->concealed && look->shows_best && scene.steps_made == 0)
    scene.route.n_steps = 0;
  scene.has_bar = scene.has_outlook;
  zary_board_paint (canvas, area, &scene);
}

const ZaryView zary_game_turn_view = {
  .name = "turn",
  .label = N_ ("The board at this turn"),
  .look_size = sizeof (ZaryGameLook),
  .load_look = load_look,
  .check = check_look,
  .describe = describe_turn,
  .paint = paint_turn,
  .tabulate = zary_game_tabulate,
  .paint_bare = paint_turn,
  .is_given = TRUE,
  .given_columns = ZARY_GAME_GIVEN_COLUMNS,
};

/* The review */

static gboolean check_review (const ZaryPicture *picture, GError **error)
{
  if (!check_look (picture, error))
    return FALSE;
  if (get_review (picture) == NULL)
    return zary_refuse (error, _ ("This picture needs a review: add --review to the command."));
  if (!zary_review_is_complete (get_review (picture)))
    return zary_refuse (error, _ ("The review is not finished yet."));
  return TRUE;
}

static void describe_review (const ZaryPicture *picture, ZaryCaption *caption)
{
  ZarySummary summary = zary_summary_of (get_review (picture));

  caption->title = write_title (get_match (picture), ((const ZaryGameLook *) picture->look)->game);
  caption->question =
      g_strdup (get_match (picture)->games->len > 1
                    ? _ ("Whom did the dice favour over the whole match, and by how many points?")
                    : _ ("Whom did the dice favour, and by how many points?"));
  caption->answer = zary_review_describe_luck (get_match (picture), &summary);
}

/* A long name would shrink the whole table. Its end is kept, since relatives share the start. */
static char *shorten_name (const char *name)
{
  const glong length = g_utf8_strlen (name, -1);

  if (length <= 2 * NAME_END + 1)
    return g_strdup (name);

  g_autofree char *start = g_utf8_substring (name, 0, NAME_END);
  return g_strconcat (start, "…", g_utf8_offset_to_pointer (name, length - NAME_END), NULL);
}

static void paint_table (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  const ZaryMatch *match = get_match (picture);
  ZarySummary summary = zary_summary_of (get_review (picture));
  g_autoptr (GArray) rows = zary_review_describe_summary (match->variant, &summary);
  ZaryTextStyle note = { .size = ZARY_TEXT_SMALL,
                         .color = &canvas->theme->dim_text,
                         .max_width = area.width,
                         .max_lines = 3 };
  g_auto (ZarySlideTable) table = zary_slide_table_new (1 + ZARY_N_PLAYERS);
  const ZaryRect room = { area.x, area.y, area.width, area.height - 2 * GAP };

  zary_slide_table_take (&table, g_strdup (""));
  for (ZaryPlayer player = 0; player < ZARY_N_PLAYERS; player++)
    zary_slide_table_take (&table, shorten_name (zary_match_get_name (match, player)));
  for (guint i = 0; i < rows->len; i++) {
    const ZarySummaryRow *row = &g_array_index (rows, ZarySummaryRow, i);

    zary_slide_table_take (&table, g_strdup (row->label));
    for (ZaryPlayer player = 0; player < ZARY_N_PLAYERS; player++)
      zary_slide_table_take (
          &table, g_strdup (picture->concealed && row->is_luck ? "?" : row->values[player]));
  }
  zary_rect_cut_top (&area, zary_slide_table_paint (canvas, room, &table) + GAP / 3);
  zary_text_paint (canvas, &note, area.x, area.y, zary_review_describe_method ());
}

static void paint_review (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  ZaryWinGraph graph = { get_review (picture), ((const ZaryGameLook *) picture->look)->game,
                         ZARY_GAME_END };
  gboolean is_wide = area.width > 1.3 * area.height;

  paint_table (picture, canvas,
               is_wide ? zary_rect_cut_right (&area, MIN (TABLE_WIDTH, area.width / 2))
                       : zary_rect_cut_bottom (&area, MIN (TABLE_HEIGHT, area.height / 2)));
  (is_wide ? zary_rect_cut_right : zary_rect_cut_bottom) (&area, GAP);
  zary_win_graph_paint (canvas, area, &graph);
}

const ZaryView zary_game_review_view = {
  .name = "review",
  .label = N_ ("Luck and skill"),
  .look_size = sizeof (ZaryGameLook),
  .load_look = load_look,
  .check = check_review,
  .describe = describe_review,
  .paint = paint_review,
  .tabulate = zary_game_tabulate,
  .is_given = TRUE,
  .given_columns = ZARY_GAME_GIVEN_COLUMNS,
};

const ZaryView *const zary_game_views[] = { &zary_game_review_view, &zary_game_turn_view, NULL };
