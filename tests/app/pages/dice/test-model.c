/* The dice page's rules, with no display. */
#include "app/pages/dice/model.h"
#include "tests/support/models.h"

static ZaryDiceModel *start (const char *expression)
{
  ZaryDiceModel *model = test_model_start (ZARY_TYPE_DICE_MODEL, NULL);
  zary_dice_model_respell (model, expression);
  test_model_settle (model);
  return model;
}

#define assert_field(model, key, value) g_assert_cmpstr (test_model_get (model, key), ==, value)

static void assert_chance (ZaryDiceModel *model, gulong part, gulong whole)
{
  g_assert_nonnull (test_model_settle (model));
  g_assert_cmpint (mpq_cmp_ui (zary_dice_model_get_entry (model)->chance->probability, part, whole),
                   ==, 0);
}

static void test_opening_keeps_the_rest (void)
{
  g_autoptr (ZaryDiceModel) model = start ("3d6+2");
  zary_dice_model_set_opening (model, "10001", "6");
  g_assert_null (test_model_settle (model));
  test_assert_contains (zary_dice_model_get_draft (model)->opening_refusal->message, "10,000");
  zary_dice_model_set_opening (model, "1", "8");
  assert_field (model, "expression", "1d8+2");
  assert_chance (model, 3, 8);
}

static void test_controls_take_over_a_comparison (void)
{
  g_autoptr (ZaryDiceModel) model = start ("2d6<4");
  assert_field (model, "condition", "lt");
  zary_dice_model_pick (model, 5);
  assert_field (model, "expression", "2d6");
  assert_chance (model, 1, 6);
  zary_page_model_undo (ZARY_PAGE_MODEL (model));
  assert_chance (model, 1, 12);
}

static void test_band (void)
{
  g_autoptr (ZaryDiceModel) model = start ("2d6+2 = 7..9");
  assert_field (model, "condition", "between");
  assert_field (model, "target-end", "9");
  zary_dice_model_pick (model, 4);
  assert_field (model, "expression", "2d6+2");
  assert_field (model, "target-end", "6");
  assert_chance (model, 6, 36);
  zary_page_model_undo (ZARY_PAGE_MODEL (model));
  assert_chance (model, 15, 36);

  zary_dice_model_set_condition (model, ZARY_RELATION_EXACTLY, "9", "");
  assert_field (model, "target-end", NULL);
  zary_dice_model_set_condition (model, ZARY_RELATION_BETWEEN, "9", "");
  assert_chance (model, 6, 36);
}

static void test_own_test_overrules_the_controls (void)
{
  g_autoptr (ZaryDiceModel) model = start ("d20+5 > d20+3");
  g_assert_true (zary_dice_draft_is_overruled (zary_dice_model_get_draft (model)));
  zary_dice_model_pick (model, 3);
  assert_field (model, "target", "8");
  assert_chance (model, 229, 400);
  zary_dice_model_add_line (model);
  zary_dice_model_set_line (model, 1, "d8", "");
  g_assert_false (zary_dice_draft_is_overruled (zary_dice_model_get_draft (model)));
}

static void test_example_without_a_test_asks_for_the_mean (void)
{
  g_autoptr (ZaryDiceModel) model = start ("2d6");
  zary_dice_model_set_example (model, "3d6");
  test_model_settle (model);
  g_assert_null (zary_dice_model_get_entry (model)->chance);
  zary_page_model_undo (ZARY_PAGE_MODEL (model));
  assert_chance (model, 15, 36);
}

static void test_sweep_details_follow_the_value (void)
{
  g_autoptr (ZaryDiceModel) model = start ("for n=1..3: (n)d6cs6 >= 1");
  assert_chance (model, 91, 216);
  zary_dice_model_roll (model, 1);
  zary_dice_model_choose_value (model, 2);
  assert_chance (model, 11, 36);
  assert_field (model, "value", "2");
  assert_field (model, "rolls", NULL);
}

static void test_removed_line_comes_back (void)
{
  g_autoptr (ZaryDiceModel) model = start ("d8");
  zary_dice_model_add_line (model);
  zary_dice_model_set_line (model, 1, "d10", "Ten");
  zary_dice_model_remove_line (model, 0);
  assert_field (model, "name", "Ten");
  assert_field (model, "expression-2", NULL);
  zary_page_model_undo (ZARY_PAGE_MODEL (model));
  assert_field (model, "expression", "d8");
  assert_chance (model, 3, 10);
}

static void test_zoom_and_rolls_belong_to_their_dice (void)
{
  g_autoptr (ZaryDiceModel) model = start ("3d6");
  zary_dice_model_set_zoom (model, &(ZaryDiceRange){ 5, 9 });
  zary_dice_model_roll (model, 1);
  while (zary_dice_model_get_chart (model).simulation == NULL)
    g_main_context_iteration (NULL, TRUE);
  zary_dice_model_pick (model, 6);
  test_model_settle (model);
  assert_field (model, "from", "5");
  assert_field (model, "rolls", "1");

  zary_dice_model_respell (model, "3d8");
  test_model_settle (model);
  assert_field (model, "from", NULL);
  g_assert_null (zary_dice_model_get_chart (model).simulation);
}

static const ZarySimulation *await_rolls (ZaryDiceModel *model, guint count)
{
  test_model_settle (model);
  while (zary_dice_model_get_chart (model).simulation == NULL ||
         zary_simulation_get_rolls (zary_dice_model_get_chart (model).simulation) < count)
    g_main_context_iteration (NULL, TRUE);
  return zary_dice_model_get_chart (model).simulation;
}

static void test_two_rolls_are_rolled_against_each_other (void)
{
  g_autoptr (ZaryDiceModel) model = start ("3d6");
  test_model_open_scenario (model, "dice-nontransitive");
  zary_dice_model_roll (model, 10000);
  /* 5/9 of them, within six standard deviations. */
  g_assert_cmpfloat_with_epsilon ((double) zary_simulation_get_wins (await_rolls (model, 10000)),
                                  5556, 300);

  zary_dice_model_pick (model, 4);
  g_assert_false (zary_simulation_is_contest (await_rolls (model, 10000)));
}

static void test_square_waits_for_two_dice (void)
{
  g_autoptr (ZaryDiceModel) model = start ("3d6");
  zary_dice_model_set_tab (model, ZARY_DICE_TAB_SQUARE);
  assert_field (model, "view", "exactly");
  zary_dice_model_respell (model, "2d6");
  test_model_settle (model);
  assert_field (model, "view", "square");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/dice/model/opening", test_opening_keeps_the_rest);
  g_test_add_func ("/dice/model/comparison", test_controls_take_over_a_comparison);
  g_test_add_func ("/dice/model/removed-line", test_removed_line_comes_back);
  g_test_add_func ("/dice/model/zoom-and-rolls", test_zoom_and_rolls_belong_to_their_dice);
  g_test_add_func ("/dice/model/square", test_square_waits_for_two_dice);
  g_test_add_func ("/dice/model/band", test_band);
  g_test_add_func ("/dice/model/overruled", test_own_test_overrules_the_controls);
  g_test_add_func ("/dice/model/example", test_example_without_a_test_asks_for_the_mean);
  g_test_add_func ("/dice/model/sweep", test_sweep_details_follow_the_value);
  g_test_add_func ("/dice/model/contest", test_two_rolls_are_rolled_against_each_other);
  return g_test_run ();
}
