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
  return g_test_run ();
}
