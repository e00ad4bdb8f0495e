#include "core/nardy/record/replay-game.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/formats/signed-boards.h"
#include "core/nardy/formats/text.h"
#include "core/nardy/formats/xgid.h"

#define MARKER "illegal play ("

enum {
  MAX_CUBE = 4096,
};

typedef struct {
  ZaryMatch *match;
  ZaryRules rules;
  gboolean swaps_columns;
  ZaryBoard start, board;
  gboolean knows_turn; /* whose roll must come next */
  gboolean has_stopped;
  GArray *turns;
  GArray *cube_actions;
  int cube;
  ZaryPlayer winner;
  int points; /* 0 until an entry ends the game */
} Replay;

/* About the turn that is to be added next. Takes @text. */
static void warn (Replay *self, char *text)
{
  ZaryWarning warning = { self->match->games->len, self->turns->len };

  warning.text = text;
  g_array_append_val (self->match->warnings, warning);
}

static void stop (Replay *self, const char *cause)
{
  /* Translators: %s is a sentence that says what is wrong with a record. */
  warn (self, g_strdup_printf (_ ("%s The rest of this game cannot be followed."), cause));
  self->has_stopped = TRUE;
}

static void give_roll_to (Replay *self, ZaryPlayer player)
{
  if (self->board.on_roll != player)
    self->board = zary_board_turn (&self->board);
  if (self->turns->len == 0)
    self->start = self->board;
}

/* The moves that lead from one board to another, rearmost first; none if they are too many. */
static ZaryRoute find_difference (const ZaryPosition *before, const ZaryPosition *after)
{
  ZaryPosition now = *before;
  ZaryRoute route = { 0 };
  int from = ZARY_PLACE_BAR;
  int to = ZARY_N_POINTS;

  for (;;) {
    while (from > 0 && now.checkers[ZARY_SIDE_ME][from] <= after->checkers[ZARY_SIDE_ME][from])
      from--;
    while (to >= 0 && now.checkers[ZARY_SIDE_ME][to] >= after->checkers[ZARY_SIDE_ME][to])
      to--;
    if (from == 0 || to < 0)
      return route;
    if (route.n_steps == ZARY_MAX_STEPS)
      return (ZaryRoute){ 0 };

    gboolean hits = (zary_position_get_blots (&now, ZARY_SIDE_OPP) & ZARY_PLACE_BIT (to)) != 0;
    route.steps[route.n_steps++] = (ZaryStep){ (guint8) from, (guint8) to, .hits = (guint8) hits };
    now = zary_route_apply (&route, before, route.n_steps);
  }
}

/* Later moves assume that an illegal play stood. */
static void let_stand (Replay *self, ZaryTurn *turn, const ZaryPosition *after, const char *cause)
{
  /* Translators: %s is a sentence that gives the rule. */
  warn (self, g_strdup_printf (_ ("An illegal play, which stood. %s"), cause));
  turn->kind = ZARY_TURN_ILLEGAL;
  turn->play = (ZaryPlay){ find_difference (&turn->board.position, after), *after };
}

static void follow_marker (Replay *self, ZaryTurn *turn, const char *fields)
{
  g_autoptr (GError) error = NULL;
  ZaryPosition next;
  ZaryRoll unused;

  if (self->match->variant == ZARY_VARIANT_LONG) {
    stop (self, _ ("The play is missing."));
  } else if (zary_position_from_snowie (&next, &unused, fields, &error)) {
    ZaryPosition after = zary_position_turn (&next);
    let_stand (self, turn, &after, _ ("The record gives the board after it."));
  } else {
    stop (self, error->message);
  }
}

static void follow_moves (Replay *self, ZaryTurn *turn, const char *text)
{
  ZaryDecision decision = { turn->board.position, self->rules, turn->roll };
  ZaryPosition after = decision.position;
  g_autoptr (GError) error = NULL;
  ZaryHops hops;
  gboolean is_readable = zary_hops_parse (&hops, text, &error);

  if (is_readable && zary_attempt_play (&turn->play, &decision, &hops, &error))
    turn->kind = ZARY_TURN_PLAYED;
  else if (is_readable && zary_hops_apply (&hops, &after) == 0)
    let_stand (self, turn, &after, error->message);
  else
    stop (self, error->message);
}

/* A blank is no move, a forced play left out, a resignation, or else a play that is lost. */
static void follow_blank (Replay *self, ZaryTurn *turn, gboolean is_last)
{
  g_autoptr (GArray) plays = zary_plays_list (&turn->board.position, self->rules, turn->roll);

  if (plays->len == 0) {
    turn->kind = ZARY_TURN_PLAYED;
  } else if (plays->len == 1 && !is_last) {
    turn->kind = ZARY_TURN_PLAYED;
    turn->play = g_array_index (plays, ZaryPlay, 0);
  } else if (!is_last) {
    stop (self, _ ("The play is missing."));
  }
}

static void follow_play (Replay *self, ZaryTurn *turn, const char *text, gboolean is_last)
{
  gboolean is_unknown = *text != '\0' && text[strspn (text, "?")] == '\0';

  if (is_unknown && is_last)
    return;
  if (is_unknown || *text == '\0')
    follow_blank (self, turn, is_last);
  else if (g_ascii_strncasecmp (text, MARKER, strlen (MARKER)) == 0)
    follow_marker (self, turn, text + strlen (MARKER));
  else
    follow_moves (self, turn, g_ascii_strcasecmp (text, "Cannot Move") == 0 ? "" : text);
}

static void follow_roll (Replay *self, const ZaryEntry *entry, ZaryPlayer player, gboolean is_last)
{
  g_autoptr (GError) error = NULL;

  if (zary_board_get_result (&self->board).win != ZARY_WIN_NONE)
    zary_refuse (&error, _ ("The record goes on after the last checker is borne off."));
  if (error != NULL || !zary_entry_check_dice (entry, &error)) {
    stop (self, error->message);
    return;
  }
  if (self->knows_turn && player != self->board.on_roll)
    warn (self, g_strdup (_ ("The other player’s turn before this one is missing.")));
  give_roll_to (self, player);

  ZaryTurn turn = { ZARY_TURN_ROLLED,
                    self->board,
                    zary_roll_of (entry->dice[0], entry->dice[1]),
                    { .after = self->board.position } };
  follow_play (self, &turn, entry->text, is_last);
  g_array_append_val (self->turns, turn);
  self->board = zary_turn_get_next (&turn);
  self->knows_turn = TRUE;
}

static void follow_set_up (Replay *self, const char *text)
{
  ZaryPlayer on_roll = self->board.on_roll;
  ZaryBoard board = { .on_roll = self->swaps_columns ? ZARY_PLAYER_BLACK : ZARY_PLAYER_WHITE };
  g_autoptr (GError) error = NULL;

  if (strchr (text, '=') != NULL ? !zary_position_parse (&board.position, text, &error)
                                 : !zary_position_from_xg_board (&board.position, text, &error)) {
    stop (self, error->message);
  } else if (board.position.variant != self->match->variant) {
    stop (self, _ ("The position that is set up belongs to the other kind of nardy."));
  } else {
    self->board = board;
    self->knows_turn = FALSE;
    give_roll_to (self, on_roll);
  }
}

static void follow_cube (Replay *self, ZaryCubeKind kind, ZaryPlayer player, int value)
{
  if (kind == ZARY_CUBE_DROP) {
    self->winner = zary_player_other (player);
    self->points = MAX (self->cube / 2, 1);
  } else if (kind != ZARY_CUBE_TAKE) {
    self->cube = MIN (value > 0 ? value : 2 * self->cube, MAX_CUBE);
  }

  ZaryCubeAction action = { kind, player, self->cube, self->turns->len };
  if (!self->has_stopped)
    g_array_append_val (self->cube_actions, action);
}

static void follow (Replay *self, const ZaryEntry *entry, gboolean is_last_roll)
{
  ZaryPlayer player = self->swaps_columns ? zary_player_other (entry->player) : entry->player;

  switch (entry->kind) {
  case ZARY_ENTRY_ROLL:
    if (!self->has_stopped)
      follow_roll (self, entry, player, is_last_roll);
    break;
  case ZARY_ENTRY_SET_UP:
    if (!self->has_stopped)
      follow_set_up (self, entry->text);
    break;
  case ZARY_ENTRY_ON_ROLL:
    self->knows_turn = FALSE;
    give_roll_to (self, player);
    break;
  case ZARY_ENTRY_DOUBLE:
  case ZARY_ENTRY_BEAVER:
  case ZARY_ENTRY_RACCOON:
  case ZARY_ENTRY_TAKE:
  case ZARY_ENTRY_DROP:
    follow_cube (self, (ZaryCubeKind) (entry->kind - ZARY_ENTRY_DOUBLE), player, entry->value);
    break;
  case ZARY_ENTRY_RESIGN:
  case ZARY_ENTRY_WIN:
    self->winner = entry->kind == ZARY_ENTRY_WIN ? player : zary_player_other (player);
    self->points = entry->value > 0 ? entry->value : MAX (self->points, self->cube);
    break;
  }
}

G_STATIC_ASSERT (ZARY_ENTRY_DROP - ZARY_ENTRY_DOUBLE == ZARY_CUBE_DROP);

/* The first game gives the players their colours, and a later one may exchange their columns. */
static void seat_players (Replay *self, const ZaryTranscriptGame *game)
{
  char *const *names = self->match->names;

  if (game->names[0] == NULL || game->names[1] == NULL ||
      (g_str_equal (game->names[0], names[0]) && g_str_equal (game->names[1], names[1])))
    return;
  self->swaps_columns =
      g_str_equal (game->names[0], names[1]) && g_str_equal (game->names[1], names[0]);
  if (!self->swaps_columns)
    warn (self, g_strdup_printf (_ ("This game is between other players, %s and %s. They are shown "
                                    "under the names of the first game."),
                                 game->names[0], game->names[1]));
}

static void add_to_match (Replay *self, const ZaryTranscriptGame *recorded)
{
  g_autoptr (ZaryGame) game = zary_game_new_with_turns (
      &self->start, self->rules, (const ZaryTurn *) (gpointer) self->turns->data, self->turns->len);
  ZaryMatchGame *added = zary_match_add_game (self->match, game);

  g_array_append_vals (added->cube_actions, self->cube_actions->data, self->cube_actions->len);
  for (int player = 0; player < ZARY_N_PLAYERS; player++)
    added->scores[player] = recorded->scores[self->swaps_columns ? 1 - player : player];
  added->points *= self->cube;
  if (self->points > 0) {
    added->winner = self->winner;
    added->points = self->points;
  }
}

void zary_replay_game (ZaryMatch *match, const ZaryTranscript *transcript, guint index,
                       const ZaryPosition *start)
{
  const ZaryTranscriptGame *game = &g_array_index (transcript->games, ZaryTranscriptGame, index);
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (ZaryTurn));
  g_autoptr (GArray) cube_actions = g_array_new (FALSE, FALSE, sizeof (ZaryCubeAction));
  Replay self = { match,
                  transcript->rules,
                  .start = { *start },
                  .board = { *start },
                  .turns = turns,
                  .cube_actions = cube_actions,
                  .cube = 1 };
  guint rolls_end = game->end;

  while (rolls_end > game->first &&
         g_array_index (transcript->entries, ZaryEntry, rolls_end - 1).kind != ZARY_ENTRY_ROLL)
    rolls_end--;
  seat_players (&self, game);
  if (game->lacks_beginning)
    stop (&self, _ ("The first turns are missing."));
  for (guint i = game->first; i < game->end; i++)
    follow (&self, &g_array_index (transcript->entries, ZaryEntry, i), i + 1 == rolls_end);
  add_to_match (&self, game);
}
