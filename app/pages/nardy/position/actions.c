#include "app/pages/nardy/position/actions.h"

static void start_cb (GSimpleAction *action, GVariant *unused, gpointer model)
{
  zary_position_model_set_up_start (model);
}

static void clear_cb (GSimpleAction *action, GVariant *unused, gpointer model)
{
  zary_position_model_clear (model);
}

static void swap_cb (GSimpleAction *action, GVariant *unused, gpointer model)
{
  zary_position_model_swap_turn (model);
}

static void show_board_cb (GSimpleAction *action, GVariant *unused, gpointer model)
{
  zary_position_model_show_board (model);
}

static void step_cb (GSimpleAction *action, GVariant *direction, gpointer model)
{
  zary_position_model_step (model, g_variant_get_int32 (direction));
}

static void variant_cb (GSimpleAction *action, GVariant *value, gpointer model)
{
  zary_position_model_set_variant (model, g_variant_get_int32 (value));
}

static void place_cb (GSimpleAction *action, GVariant *value, gpointer model)
{
  zary_position_model_set_placing (model, g_variant_get_int32 (value));
}

static void tab_cb (GSimpleAction *action, GVariant *value, gpointer model)
{
  for (ZaryNardyTab tab = 0; tab < ZARY_NARDY_TAB_UNSET; tab++)
    if (g_str_equal (g_variant_get_string (value, NULL), zary_nardy_tab_names[tab]))
      zary_position_model_set_tab (model, tab);
}

static void goal_cb (GSimpleAction *action, GVariant *value, gpointer model)
{
  zary_position_model_set_goal_kind (model, g_variant_get_int32 (value));
}

static void order_cb (GSimpleAction *action, GVariant *value, gpointer model)
{
  zary_position_model_set_order (model, g_variant_get_int32 (value));
}

static void pick_cb (GSimpleAction *action, GVariant *value, gpointer model)
{
  zary_position_model_set_picking (model, g_variant_get_boolean (value));
}

static void home_left_cb (GSimpleAction *action, GVariant *value, gpointer model)
{
  zary_position_model_set_home_left (model, g_variant_get_boolean (value));
}

static void block_rule_cb (GSimpleAction *action, GVariant *value, gpointer model)
{
  ZaryRules rules = zary_position_model_get_question (model).rules;

  rules.block = g_variant_get_boolean (value) ? ZARY_BLOCK_RULE_MOVE : ZARY_BLOCK_RULE_END;
  zary_position_model_set_rules (model, rules);
}

static void head_rule_cb (GSimpleAction *action, GVariant *value, gpointer model)
{
  ZaryRules rules = zary_position_model_get_question (model).rules;

  rules.head = g_variant_get_boolean (value) ? ZARY_HEAD_RULE_ANY : ZARY_HEAD_RULE_DOUBLES;
  zary_position_model_set_rules (model, rules);
}

static void wins_alone_cb (GSimpleAction *action, GVariant *value, gpointer model)
{
  zary_position_model_set_scoring (model, g_variant_get_boolean (value) ? ZARY_SCORING_WINS
                                                                        : ZARY_SCORING_POINTS);
}

static void side_cb (GSimpleAction *action, GVariant *value, gpointer model)
{
  zary_position_model_show_side (model, g_variant_get_int32 (value));
}

static void set_state (GActionMap *actions, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)), state);
}

static void follow (ZaryPositionModel *model, GActionMap *actions)
{
  ZaryNardyQuestion question = zary_position_model_get_question (model);
  ZaryNardyLook look = zary_position_model_get_look (model);
  const ZaryPositionTools *tools = zary_position_model_get_tools (model);

  set_state (actions, "variant", g_variant_new_int32 (question.position.variant));
  set_state (actions, "place", g_variant_new_int32 (tools->placing));
  set_state (actions, "tab",
             g_variant_new_string (
                 zary_nardy_tab_names[zary_nardy_tab_is_judged (look.tab) ? ZARY_NARDY_TAB_JUDGE
                                                                          : look.tab]));
  set_state (actions, "goal", g_variant_new_int32 (question.goal.kind));
  set_state (actions, "order", g_variant_new_int32 (zary_position_model_get_order (model)));
  set_state (actions, "wins-alone", g_variant_new_boolean (look.scoring == ZARY_SCORING_WINS));
  set_state (actions, "side", g_variant_new_int32 (look.shows_best));
  set_state (actions, "pick", g_variant_new_boolean (tools->picking));
  set_state (actions, "home-left", g_variant_new_boolean (look.board.home_left));
  set_state (actions, "block-every-move",
             g_variant_new_boolean (question.rules.block == ZARY_BLOCK_RULE_MOVE));
  set_state (actions, "head-any-roll",
             g_variant_new_boolean (question.rules.head == ZARY_HEAD_RULE_ANY));
}

GSimpleActionGroup *zary_position_actions_new (ZaryPositionModel *model)
{
  static const GActionEntry entries[] = {
    { "start", start_cb },
    { "clear", clear_cb },
    { "swap", swap_cb },
    { "show-board", show_board_cb },
    { "step", step_cb, "i" },
    { "variant", NULL, "i", "0", variant_cb },
    { "place", NULL, "i", "0", place_cb },
    { "tab", NULL, "s", "'plays'", tab_cb },
    { "goal", NULL, "i", "0", goal_cb },
    { "order", NULL, "i", "0", order_cb },
    { "wins-alone", NULL, NULL, "false", wins_alone_cb },
    { "side", NULL, "i", "0", side_cb },
    { "pick", NULL, NULL, "false", pick_cb },
    { "home-left", NULL, NULL, "false", home_left_cb },
    { "block-every-move", NULL, NULL, "false", block_rule_cb },
    { "head-any-roll", NULL, NULL, "false", head_rule_cb },
  };
  GSimpleActionGroup *actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), model);
  /* Every change of the model comes with this signal too. */
  g_signal_connect_object (model, "tools-changed", G_CALLBACK (follow), actions, 0);
  return actions;
}
