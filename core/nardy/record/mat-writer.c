#include "core/nardy/record/mat-writer.h"

#include "core/nardy/formats/signed-boards.h"
#include "core/nardy/formats/text.h"
#include "core/nardy/formats/xgid.h"

enum {
  RIGHT_COLUMN = 33,
};

typedef struct {
  GString *text;
  const char *names[ZARY_N_PLAYERS];
  int n_lines;      /* numbered, in this game */
  gsize line_start; /* of the last line, if it still has room for the right cell; else 0 */
} Writer;

static void pad_line (GString *text, gsize line_start)
{
  glong width = g_utf8_strlen (text->str + line_start, -1);
  g_string_append_printf (text, "%*s", (int) MAX (RIGHT_COLUMN - width, 1), "");
}

static void end_line (Writer *self)
{
  if (self->line_start > 0)
    g_string_append_c (self->text, '\n');
  self->line_start = 0;
}

static void add_cell (Writer *self, ZaryPlayer player, const char *cell)
{
  if (player == ZARY_PLAYER_WHITE || self->line_start == 0) {
    end_line (self);
    self->line_start = self->text->len;
    g_string_append_printf (self->text, "%3d) ", ++self->n_lines);
  }
  if (player == ZARY_PLAYER_BLACK)
    pad_line (self->text, self->line_start);
  g_string_append (self->text, cell);
  if (player == ZARY_PLAYER_BLACK)
    end_line (self);
}

static void add_set_up (Writer *self, const ZaryBoard *board)
{
  ZaryPosition view = zary_board_get_view (board, ZARY_PLAYER_WHITE);
  g_autofree char *position = view.variant == ZARY_VARIANT_SHORT ? zary_position_to_xg_board (&view)
                                                                 : zary_position_to_text (&view);

  end_line (self);
  g_string_append_printf (self->text, "; Set Pos=%s/0\n", position);
}

static void add_turn (Writer *self, const ZaryTurn *turn)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  const ZaryRoute *route = &turn->play.route;
  ZaryBoard next = zary_turn_get_next (turn);

  g_string_printf (cell, "%d%d:", turn->roll.high, turn->roll.low);
  if (turn->kind == ZARY_TURN_ROLLED) {
    g_string_append (cell, " ???");
  } else if (turn->kind == ZARY_TURN_ILLEGAL && next.position.variant == ZARY_VARIANT_SHORT) {
    g_autofree char *board =
        zary_position_to_snowie (&next.position, next.on_roll == ZARY_PLAYER_WHITE,
                                 self->names[next.on_roll], self->names[turn->board.on_roll]);
    g_string_append_printf (cell, " Illegal play (%s)", board);
  } else if (turn->kind == ZARY_TURN_ILLEGAL && route->n_steps == 0) {
    g_string_append (cell, " Cannot Move");
  } else {
    for (const ZaryStep *step = route->steps; step < route->steps + route->n_steps; step++)
      g_string_append_printf (cell, " %d/%d%s", step->from, step->to, step->hits ? "*" : "");
  }
  add_cell (self, turn->board.on_roll, cell->str);
}

/* The checkers, as White sees them, that a reader has after what add_turn wrote. */
static ZaryPosition get_written_view (const ZaryTurn *turn)
{
  const ZaryPosition *before = &turn->board.position;
  ZaryBoard board = { turn->play.after, turn->board.on_roll };

  if (before->variant == ZARY_VARIANT_LONG)
    board.position = zary_route_apply (&turn->play.route, before, turn->play.route.n_steps);
  return zary_board_get_view (&board, ZARY_PLAYER_WHITE);
}

static void add_cube_action (Writer *self, const ZaryCubeAction *action)
{
  static const char *const words[] = {
    [ZARY_CUBE_DOUBLE] = " Doubles",   [ZARY_CUBE_BEAVER] = " Beavers",
    [ZARY_CUBE_RACCOON] = " Raccoons", [ZARY_CUBE_TAKE] = " Takes",
    [ZARY_CUBE_DROP] = " Drops",
  };
  g_autoptr (GString) cell = g_string_new (words[action->kind]);

  if (action->kind < ZARY_CUBE_TAKE)
    g_string_append_printf (cell, " => %d", action->value);
  add_cell (self, action->player, cell->str);
}

static void add_turns (Writer *self, const ZaryMatchGame *played)
{
  const ZaryBoard *start = zary_game_get_start (played->game);
  guint n_turns = zary_game_get_n_turns (played->game);
  ZaryPosition written = zary_board_get_view (start, ZARY_PLAYER_WHITE);
  guint next = 0;

  if (!zary_board_is_start (start))
    add_set_up (self, start);
  if (n_turns == 0 && start->on_roll == ZARY_PLAYER_BLACK)
    g_string_append (self->text, "; On roll=right\n");
  for (guint i = 0; i <= n_turns; i++) {
    for (const ZaryCubeAction *action;
         (action = zary_match_game_next_action (played, i, &next)) != NULL;)
      add_cube_action (self, action);
    if (i == n_turns)
      break;

    const ZaryTurn *turn = zary_game_get_turn (played->game, i);
    ZaryPosition view = zary_board_get_view (&turn->board, ZARY_PLAYER_WHITE);
    if (!zary_position_equal (&view, &written))
      add_set_up (self, &turn->board);
    add_turn (self, turn);
    written = get_written_view (turn);
  }
  end_line (self);
}

static void add_game (Writer *self, const ZaryMatchGame *played, guint number)
{
  GString *text = self->text;

  g_string_append_printf (text, "\n Game %u\n", number);
  gsize line_start = text->len;
  g_string_append_printf (text, " %s : %d", self->names[0], played->scores[0]);
  pad_line (text, line_start);
  g_string_append_printf (text, "%s : %d\n", self->names[1], played->scores[1]);

  self->n_lines = 0;
  add_turns (self, played);
  if (played->points > 0)
    g_string_append_printf (text, "%*sWins %d point%s\n",
                            played->winner == ZARY_PLAYER_WHITE ? 6 : RIGHT_COLUMN + 1, "",
                            played->points, played->points > 1 ? "s" : "");
}

/* Without the marks that part the fields or start a comment. */
static char *clean_name (const ZaryMatch *match, ZaryPlayer player)
{
  return g_strdelimit (g_strdup (zary_match_get_written_name (match, player)), ":;#", '_');
}

char *zary_mat_write (const ZaryMatch *match)
{
  g_autofree char *white = clean_name (match, ZARY_PLAYER_WHITE);
  g_autofree char *black = clean_name (match, ZARY_PLAYER_BLACK);
  ZaryRules rules = zary_game_get_rules (zary_match_get_game (match, 0)->game);
  Writer self = { g_string_new ("; [Site \"Zary\"]\n"), { white, black } };

  g_string_append_printf (self.text, "; [Variation \"%s\"]\n",
                          match->variant == ZARY_VARIANT_SHORT ? "Backgammon" : "LongNardy");
  if (rules.block == ZARY_BLOCK_RULE_MOVE)
    g_string_append (self.text, "; [BlockRule \"move\"]\n");
  if (rules.head == ZARY_HEAD_RULE_ANY)
    g_string_append (self.text, "; [HeadRule \"any\"]\n");
  g_string_append_printf (self.text, "\n %d point match\n", match->length);
  for (guint i = 0; i < match->games->len; i++)
    add_game (&self, zary_match_get_game (match, i), i + 1);
  return g_string_free (self.text, FALSE);
}
