#include "app/pages/nardy/drill/model.h"
#include "app/pages/nardy/game/model/handover.h"
#include "app/pages/nardy/game/model/status.h"
#include "app/pages/nardy/game/model/turn-rows.h"
#include "tests/support/models.h"

#define HEADING "; [Variation \"Backgammon\"]\n0 point match\nGame 1\nAnn : 0   Bob : 0\n"
/* A race small enough to be solved, in which Ann throws away a certain win. */
#define BLUNDER                                                                                    \
  HEADING "; Set Pos=short me=5,2 opp=24\n1) 52: 5/3 3/0   21: 1/0\nGame 2\nAnn : 0   Bob : "      \
          "1\n1) 31: 8/5 6/5   Doubles => 2\n2) Drops\n"

static const char *const names[] = { "Ann", "" };

static void assert_status (ZaryGameModel *model, const char *value, const char *part)
{
  g_auto (ZaryGameStatus) status = zary_game_status_of (model);
  g_autofree char *rest = g_strconcat (status.caption, status.detail != NULL ? status.detail : "",
                                       status.warning, NULL);

  g_assert_cmpstr (status.value, ==, value);
  test_assert_contains (rest, part);
}

static void type_roll (ZaryGameModel *model, int first, int second)
{
  zary_table_type_die (zary_game_model_get_table (model), first);
  zary_table_type_die (zary_game_model_get_table (model), second);
}

static ZaryHand *get_hand (ZaryGameModel *model)
{
  return zary_table_get_hand (zary_game_model_get_table (model));
}

static void wait_for_opponent (ZaryGameModel *model)
{
  while (zary_game_model_get_phase (model) == ZARY_TABLE_AWAITS_OPPONENT)
    g_main_context_iteration (NULL, TRUE);
}

/* With a short record, in place of the example, which would take a while to review. */
static ZaryGameModel *open_record (ZarySession *session, const char *record)
{
  g_autoptr (ZaryFields) question = zary_fields_new_with ("record", record, "depth", "0", NULL);
  g_autoptr (ZaryFields) view = zary_fields_new_with ("turn", "1", NULL);
  ZaryPageModel *model = g_object_new (ZARY_TYPE_GAME_MODEL, NULL);

  zary_page_model_start (model, session, "test");
  zary_page_model_load (model, question, view);
  test_model_settle (model);
  return ZARY_GAME_MODEL (model);
}

static void test_recording_by_hand (void)
{
  g_autoptr (ZaryGameModel) model = open_record (NULL, BLUNDER);

  zary_game_model_start (model, ZARY_VARIANT_SHORT, &(ZarySeating){ 0 }, names);
  type_roll (model, 3, 3);
  assert_status (model, "Opening roll", "cannot open with a double");
  type_roll (model, 5, 6);
  assert_status (model, "6-5", "Black to play");

  zary_hand_move (get_hand (model), 24, 19);
  assert_status (model, "6-5", "Point 19 is closed.");
  g_assert_cmphex (zary_game_model_get_scene (model).obstacles, ==, ZARY_PLACE_BIT (19));
  zary_hand_click (get_hand (model), 24);
  g_assert_cmphex (zary_game_model_get_scene (model).landings, ==,
                   ZARY_PLACE_BIT (18) | ZARY_PLACE_BIT (13));
  zary_hand_click (get_hand (model), 18);
  assert_status (model, "6-5", "1 more move, with the 5.");
  zary_hand_click (get_hand (model), 18);
  assert_status (model, "Ann to roll", "Turn 1: Black, 6-5: 24/13");

  zary_table_take_back (zary_game_model_get_table (model));
  assert_status (model, "6-5", "Black to play");
  type_roll (model, 2, 1);
  assert_status (model, "2-1", "Ann to play");
}

static void test_against_zary (void)
{
  g_autoptr (ZaryGameModel) model = open_record (NULL, BLUNDER);
  g_autoptr (ZaryFields) position =
      zary_fields_new_with ("position", "short me=6x5 opp=19x9", NULL);
  g_autoptr (ZaryFields) view = zary_fields_new ();

  zary_page_model_load (ZARY_PAGE_MODEL (model), position, view);
  assert_status (model, "Your roll", "White against Zary");
  type_roll (model, 6, 6);
  test_model_settle (model);
  zary_game_model_show_best (model, TRUE);
  assert_status (model, "6-6", "Zary would play 6/off(4).");
  zary_table_play (zary_game_model_get_table (model),
                   &zary_game_model_get_turn_review (model)->best);
  wait_for_opponent (model);
  assert_status (model, "Your roll", "Turn 2: Zary");

  zary_page_model_undo (ZARY_PAGE_MODEL (model));
  g_assert_cmpuint (zary_game_get_n_turns (zary_game_model_get_game (model)), ==, 1);
  zary_page_model_redo (ZARY_PAGE_MODEL (model));
  type_roll (model, 6, 1);
  zary_hand_move (get_hand (model), 6, ZARY_PLACE_OFF);
  assert_status (model, "White wins", "1 point");
}

static void test_a_game_survives_a_restart (void)
{
  ZarySession *session = zary_session_open ();
  ZaryGameModel *model = open_record (session, BLUNDER);

  zary_game_model_start (model, ZARY_VARIANT_LONG, &(ZarySeating){ 0 }, names);
  type_roll (model, 6, 5);
  zary_hand_move (get_hand (model), 24, 13);
  zary_table_throw_dice (zary_game_model_get_table (model));

  g_auto (ZaryGameStatus) before = zary_game_status_of (model);
  g_object_unref (model);
  zary_session_free (session);
  session = zary_session_open ();
  model = g_object_new (ZARY_TYPE_GAME_MODEL, NULL);
  zary_page_model_start (ZARY_PAGE_MODEL (model), session, "test");
  assert_status (model, before.value, "Black to play");
  g_assert_cmpint (zary_game_model_get_scene (model).position.checkers[ZARY_SIDE_OPP][1], ==, 1);
  g_object_unref (model);
  zary_session_free (session);
}

static void test_stepping (void)
{
  g_autoptr (ZaryGameModel) model = open_record (NULL, BLUNDER);
  g_autoptr (GListStore) rows = g_list_store_new (ZARY_TYPE_TURN_ROW);

  assert_status (model, "5/off", "A blunder: it loses 2.000. Best: 5/off 2/off.");
  zary_game_model_go_to (model, 0, ZARY_GAME_END);
  assert_status (model, "Bob wins", "1 point");
  zary_game_model_step (model, 1);
  assert_status (model, "8/5 6/5", "Turn 1: Ann, 3-1");
  g_assert_cmpuint (zary_turn_rows_update (rows, model), ==, 0);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (rows)), ==, 4);

  zary_game_model_go_to_mistake (model, -1);
  g_assert_cmpuint (zary_game_model_get_look (model).game, ==, 0);
  zary_game_model_show_best (model, TRUE);
  g_assert_cmpint (zary_game_model_get_scene (model).route.steps[1].from, ==, 2);

  test_model_paste (model, "Move number 1:  North to play 53");
  g_assert_cmpstr (zary_game_model_get_record (model), ==, BLUNDER);
}

static void answer_play (ZaryDrillModel *drill, const char *play)
{
  zary_drill_model_type (drill, play);
  zary_drill_model_go_on (drill);
  while (!zary_drill_model_get_round (drill)->is_marked)
    g_main_context_iteration (NULL, TRUE);
  zary_drill_model_go_on (drill);
}

static void test_mistakes_come_back_until_solved (void)
{
  g_autoptr (ZaryGameModel) model = open_record (NULL, BLUNDER);
  ZarySession *session = zary_session_open ();
  ZaryDrillModel *drill = test_model_start (ZARY_TYPE_DRILL_MODEL, session);
  ZaryHandover mistakes = zary_handover_mistakes (model, ZARY_PLAYER_WHITE);

  zary_page_model_load (ZARY_PAGE_MODEL (drill), mistakes.question, mistakes.view);
  zary_handover_clear (&mistakes);
  answer_play (drill, "5/3/off");
  g_object_unref (drill);

  drill = test_model_start (ZARY_TYPE_DRILL_MODEL, session);
  g_assert_cmpstr (test_model_get (drill, "position"), ==, "short me=5,2 opp=24");
  g_assert_cmpstr (test_model_get (drill, "view"), ==, "ranking");
  answer_play (drill, "5/off 2/off");
  g_assert_cmpuint (zary_drill_model_count_mistakes (drill), ==, 0);
  g_assert_cmpint (zary_drill_model_get_tally (drill)->right, ==, 1);
  g_object_unref (drill);
  zary_session_free (session);
}

static void test_names_survive_the_record (void)
{
  static const char *const odd[][ZARY_N_PLAYERS] = { { "#1", "a;b: 2" },
                                                     { "Game 2", "Wins 1 point" },
                                                     { "1) 31", "<b>&" } };
  g_autoptr (ZaryGameModel) model = open_record (NULL, BLUNDER);

  for (guint i = 0; i < G_N_ELEMENTS (odd); i++) {
    zary_game_model_start (model, ZARY_VARIANT_LONG, &(ZarySeating){ 0 }, odd[i]);
    type_roll (model, 6, 5);
    test_model_settle (model);

    const ZaryMatch *match = zary_game_model_get_match (model);
    g_assert_cmpuint (match->games->len, ==, 1);
    g_assert_cmpuint (match->warnings->len, ==, 0);
    for (ZaryPlayer player = 0; player < ZARY_N_PLAYERS; player++) {
      g_autofree char *written = g_strdelimit (g_strdup (odd[i][player]), ":;#", '_');
      g_assert_cmpstr (match->names[player], ==, written);
    }
    assert_status (model, "6-5", "to play");
  }
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/game/model/by-hand", test_recording_by_hand);
  g_test_add_func ("/game/model/against-zary", test_against_zary);
  g_test_add_func ("/game/model/restart", test_a_game_survives_a_restart);
  g_test_add_func ("/game/model/stepping", test_stepping);
  g_test_add_func ("/game/model/mistakes", test_mistakes_come_back_until_solved);
  g_test_add_func ("/game/model/names", test_names_survive_the_record);
  return g_test_run ();
}
