#include "core/nardy/review/report.h"

#include "core/nardy/formats/text.h"
#include "core/nardy/review/describe.h"
#include "core/nardy/words/describe.h"

/* JSON */

static void set_route (JsonObject *object, const char *name, const ZaryRoute *route)
{
  g_autofree char *text = route->n_steps > 0 ? zary_route_to_text (route, 0) : NULL;
  json_object_set_string_member (object, name, text);
}

static JsonArray *add_array (JsonObject *object, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, name, array);
  return array;
}

static JsonObject *add_object (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}

static void write_turn (JsonObject *object, const ZaryTurn *turn, const ZaryTurnReview *review)
{
  g_autofree char *position = zary_position_to_text (&turn->board.position);
  g_autofree char *roll = zary_roll_to_text (turn->roll);

  json_object_set_int_member (object, "player", turn->board.on_roll);
  json_object_set_string_member (object, "position", position);
  json_object_set_string_member (object, "roll", roll);
  set_route (object, "play", &turn->play.route);
  if (review == NULL)
    return;
  set_route (object, "best", &review->best);
  json_object_set_double_member (object, "loss", review->loss);
  json_object_set_double_member (object, "luck", review->luck);
  json_object_set_double_member (object, "win", zary_turn_review_get_win (review));
}

static void write_cube_action (JsonObject *object, const ZaryCubeAction *action)
{
  static const char *const names[] = { "double", "beaver", "raccoon", "take", "drop" };

  json_object_set_int_member (object, "player", action->player);
  json_object_set_string_member (object, "action", names[action->kind]);
  json_object_set_int_member (object, "value", action->value);
  json_object_set_int_member (object, "before_turn", action->turn + 1);
}

static void write_game (JsonObject *object, const ZaryMatch *match, const ZaryReview *review,
                        guint index)
{
  const ZaryMatchGame *game = zary_match_get_game (match, index);
  JsonArray *turns = add_array (object, "turns");
  JsonArray *actions = add_array (object, "cube_actions");

  for (guint i = 0; i < zary_game_get_n_turns (game->game); i++)
    write_turn (add_object (turns), zary_game_get_turn (game->game, i),
                zary_review_get_turn (review, index, i));
  for (guint i = 0; i < game->cube_actions->len; i++)
    write_cube_action (add_object (actions),
                       &g_array_index (game->cube_actions, ZaryCubeAction, i));
  if (game->points > 0)
    json_object_set_int_member (object, "winner", game->winner);
  else
    json_object_set_null_member (object, "winner");
  json_object_set_int_member (object, "points", game->points);
}

static void write_standing (JsonObject *object, const ZaryStanding *standing)
{
  json_object_set_int_member (object, "decisions", standing->decisions);
  json_object_set_int_member (object, "mistakes", standing->mistakes);
  json_object_set_double_member (object, "mean_loss", zary_standing_get_mean_loss (standing));
  json_object_set_double_member (object, "luck", standing->luck);
  json_object_set_int_member (object, "hits", standing->hits);
  json_object_set_int_member (object, "hitting_rolls", standing->hitting_rolls);
  json_object_set_double_member (object, "expected_hits",
                                 (double) standing->hitting_cells / ZARY_N_CELLS);
  json_object_set_int_member (object, "entries", standing->entries);
  json_object_set_double_member (object, "expected_entries",
                                 (double) standing->entering_cells / ZARY_N_CELLS);
}

void zary_game_write_json (const ZaryMatch *match, const ZaryReview *review, JsonObject *object)
{
  json_object_set_string_member (object, "variant",
                                 match->variant == ZARY_VARIANT_SHORT ? "short" : "long");

  JsonArray *players = add_array (object, "players");
  JsonArray *games = add_array (object, "games");
  JsonArray *warnings = add_array (object, "warnings");

  for (int player = 0; player < ZARY_N_PLAYERS; player++)
    json_array_add_string_element (players, match->names[player]);
  for (guint i = 0; i < match->games->len; i++)
    write_game (add_object (games), match, review, i);
  for (guint i = 0; i < match->warnings->len; i++) {
    g_autofree char *text =
        zary_game_describe_warning (&g_array_index (match->warnings, ZaryWarning, i));
    json_array_add_string_element (warnings, text);
  }
  if (review == NULL)
    return;

  ZarySummary summary = zary_summary_of (review);
  JsonArray *standings = add_array (object, "summary");
  for (int player = 0; player < ZARY_N_PLAYERS; player++)
    write_standing (add_object (standings), &summary.players[player]);
  json_object_set_int_member (object, "depth", zary_review_get_depth (review));
}

/* Text */

/* Frees @line, which may be NULL. */
static void take_line (GString *text, const char *indent, char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "%s%s\n", indent, line);
  g_free (line);
}

static void append_cell (GString *text, const char *cell, glong width)
{
  g_string_append_printf (text, "%s%*s", cell, (int) MAX (width - g_utf8_strlen (cell, -1), 1), "");
}

static void append_turn (GString *text, const ZaryMatch *match, const ZaryReview *review,
                         guint game, guint index)
{
  const ZaryTurn *turn = zary_game_get_turn (zary_match_get_game (match, game)->game, index);
  const ZaryTurnReview *judged = zary_review_get_turn (review, game, index);
  g_autofree char *heading = zary_game_describe_turn (match, game, index);
  g_autofree char *play = zary_game_describe_play (turn);

  take_line (text, "  ", g_strjoin (": ", heading, play, NULL));
  if (judged != NULL && zary_turn_review_is_mistake (judged))
    take_line (text, "      ", zary_review_describe_choice (turn, judged));
}

static void append_game (GString *text, const ZaryMatch *match, const ZaryReview *review,
                         guint game)
{
  const ZaryMatchGame *played = zary_match_get_game (match, game);
  guint n_turns = zary_game_get_n_turns (played->game);
  g_autofree char *winner = zary_game_describe_winner (match, game);
  g_autofree char *points = zary_game_describe_points (played);

  take_line (text, "\n", zary_game_describe_game (match, game));
  for (guint turn = 0, next = 0; turn <= n_turns; turn++) {
    for (const ZaryCubeAction *action;
         (action = zary_match_game_next_action (played, turn, &next)) != NULL;) {
      g_autofree char *what = zary_game_describe_cube (action);
      take_line (text, "  ",
                 g_strjoin (": ", zary_match_get_name (match, action->player), what, NULL));
    }
    if (turn < n_turns)
      append_turn (text, match, review, game, turn);
  }
  take_line (text, "  ", g_strjoin (". ", winner, points, NULL));
}

static void append_row (GString *text, const char *label, const char *white, const char *black)
{
  enum {
    LABEL_WIDTH = 32,
    VALUE_WIDTH = 16
  };

  append_cell (text, label, LABEL_WIDTH);
  append_cell (text, white, VALUE_WIDTH);
  g_string_append_printf (text, "%s\n", black);
}

static void append_summary (GString *text, const ZaryMatch *match, const ZaryReview *review)
{
  ZarySummary summary = zary_summary_of (review);
  g_autoptr (GArray) rows = zary_review_describe_summary (match->variant, &summary);

  g_string_append_c (text, '\n');
  append_row (text, "", zary_match_get_name (match, ZARY_PLAYER_WHITE),
              zary_match_get_name (match, ZARY_PLAYER_BLACK));
  for (guint i = 0; i < rows->len; i++) {
    const ZarySummaryRow *row = &g_array_index (rows, ZarySummaryRow, i);
    append_row (text, row->label, row->values[ZARY_PLAYER_WHITE], row->values[ZARY_PLAYER_BLACK]);
  }
  take_line (text, "\n", zary_review_describe_luck (match, &summary));
  take_line (text, "", g_strdup (zary_review_describe_method ()));
}

void zary_game_write_text (const ZaryMatch *match, const ZaryReview *review, GString *text)
{
  g_autofree char *players = zary_game_describe_players (match);

  take_line (text, "",
             g_strjoin (": ", zary_nardy_describe_variant (match->variant), players, NULL));
  for (guint i = 0; i < match->games->len; i++)
    append_game (text, match, review, i);
  for (guint i = 0; i < match->warnings->len; i++)
    take_line (text, i == 0 ? "\n" : "",
               zary_game_describe_warning (&g_array_index (match->warnings, ZaryWarning, i)));
  if (review != NULL)
    append_summary (text, match, review);
}
