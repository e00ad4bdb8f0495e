#include "app/pages/nardy/game/model/turn-rows.h"

#include "core/nardy/review/describe.h"
#include "core/nardy/words/describe.h"

/* A column's property has its number plus 1. */
enum {
  NUMBER,
  PLAYER,
  ROLL,
  PLAY,
  MARK,
  N_COLUMNS
};

static const char *const column_names[N_COLUMNS] = { "number", "player", "roll", "play", "mark" };

struct _ZaryTurnRow {
  GObject parent_instance;

  guint turn;
  char *texts[N_COLUMNS];
};

G_DEFINE_FINAL_TYPE (ZaryTurnRow, zary_turn_row, G_TYPE_OBJECT)

static void zary_turn_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string (value, ZARY_TURN_ROW (object)->texts[id - 1]);
}

static void zary_turn_row_finalize (GObject *object)
{
  for (int column = 0; column < N_COLUMNS; column++)
    g_free (ZARY_TURN_ROW (object)->texts[column]);
  G_OBJECT_CLASS (zary_turn_row_parent_class)->finalize (object);
}

static void zary_turn_row_class_init (ZaryTurnRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = zary_turn_row_get_property;
  object_class->finalize = zary_turn_row_finalize;
  for (int column = 0; column < N_COLUMNS; column++)
    g_object_class_install_property (
        object_class, column + 1,
        g_param_spec_string (column_names[column], NULL, NULL, NULL, G_PARAM_READABLE));
}

static void zary_turn_row_init (ZaryTurnRow *self)
{
}

guint zary_turn_row_get_turn (ZaryTurnRow *self)
{
  return self->turn;
}

/* Takes @texts, of which any may be NULL. */
static void write_row (GListStore *rows, guint index, guint turn, char *texts[N_COLUMNS])
{
  g_autoptr (ZaryTurnRow) row = g_list_model_get_item (G_LIST_MODEL (rows), index);
  gboolean is_new = row == NULL;

  if (is_new)
    row = g_object_new (ZARY_TYPE_TURN_ROW, NULL);
  row->turn = turn;
  for (int column = 0; column < N_COLUMNS; column++) {
    g_autofree char *old = row->texts[column];
    row->texts[column] = texts[column];
    if (g_strcmp0 (old, texts[column]) != 0)
      g_object_notify (G_OBJECT (row), column_names[column]);
  }
  if (is_new)
    g_list_store_append (rows, row);
}

static char *write_mark (ZaryGameModel *model, guint game, guint turn)
{
  const ZaryTurnReview *review =
      zary_review_get_turn (zary_game_model_get_review (model), game, turn);

  if (zary_match_find_warning (zary_game_model_get_match (model), game, turn) != NULL)
    return g_strdup ("⚠");
  if (review == NULL || zary_page_model_is_concealed (ZARY_PAGE_MODEL (model)))
    return NULL;
  return zary_review_describe_mark (review);
}

static void write_turn (GListStore *rows, guint index, ZaryGameModel *model, guint game, guint turn)
{
  const ZaryMatch *match = zary_game_model_get_match (model);
  const ZaryGame *played = zary_match_get_game (match, game)->game;
  gboolean is_live = zary_table_get_game (zary_game_model_get_table (model)) != NULL &&
                     zary_game_get_result (played).win == ZARY_WIN_NONE;
  gboolean is_awaited = is_live && turn == zary_game_get_n_played (played);
  char *texts[N_COLUMNS] = { [MARK] = write_mark (model, game, turn) };

  if (turn < zary_game_get_n_turns (played)) {
    const ZaryTurn *made = zary_game_get_turn (played, turn);
    texts[NUMBER] = g_strdup_printf ("%u", turn + 1);
    texts[PLAYER] = g_strdup (zary_match_get_name (match, made->board.on_roll));
    texts[ROLL] = zary_nardy_describe_roll (made->roll);
    texts[PLAY] = is_awaited ? g_strdup ("…") : zary_game_describe_play (made);
  } else if (is_awaited) {
    texts[NUMBER] = g_strdup_printf ("%u", turn + 1);
    texts[ROLL] = g_strdup ("…");
  } else {
    texts[PLAY] = zary_game_describe_winner (match, game);
  }
  write_row (rows, index, turn, texts);
}

guint zary_turn_rows_update (GListStore *rows, ZaryGameModel *model)
{
  const ZaryMatch *match = zary_game_model_get_match (model);
  ZaryGameLook look = zary_game_model_get_look (model);
  const ZaryMatchGame *game = zary_match_get_game (match, look.game);
  guint n_played = zary_game_get_n_played (game->game);
  guint count = 0;
  guint shown = 0;

  for (guint turn = 0, next = 0; turn <= n_played; turn++) {
    for (const ZaryCubeAction *action;
         (action = zary_match_game_next_action (game, turn, &next)) != NULL;)
      write_row (
          rows, count++, turn,
          (char *[N_COLUMNS]){ [PLAYER] = g_strdup (zary_match_get_name (match, action->player)),
                               [PLAY] = zary_game_describe_cube (action) });
    if (turn == look.turn)
      shown = count;
    write_turn (rows, count++, model, look.game, turn);
  }
  /* A resignation, after a roll that was not played. */
  if (game->points > 0 && n_played < zary_game_get_n_turns (game->game))
    write_row (rows, count++, n_played,
               (char *[N_COLUMNS]){ [PLAY] = zary_game_describe_winner (match, look.game) });
  g_list_store_splice (rows, count, g_list_model_get_n_items (G_LIST_MODEL (rows)) - count, NULL,
                       0);
  return shown;
}
