#include "app/pages/nardy/game/actions.h"

#include "app/pages/nardy/game/model/handover.h"
#include "app/pages/nardy/game/model/model.h"
#include "widgets/nardy/board-view.h"

static ZaryGameModel *get_model (gpointer page)
{
  return ZARY_GAME_MODEL (zary_page_get_model (page));
}

static ZaryTable *get_table (gpointer page)
{
  return zary_game_model_get_table (get_model (page));
}

/* Each action comes as a pair, of which one goes back. */
static int get_step (const char *name)
{
  return strstr (name, "previous") != NULL ? -1 : 1;
}

static void step_turn (GtkWidget *page, const char *name, GVariant *unused)
{
  zary_game_model_step (get_model (page), get_step (name));
}

static void step_game (GtkWidget *page, const char *name, GVariant *unused)
{
  zary_game_model_go_to (get_model (page),
                         zary_game_model_get_look (get_model (page)).game + get_step (name), 0);
}

static void step_mistake (GtkWidget *page, const char *name, GVariant *unused)
{
  zary_game_model_go_to_mistake (get_model (page), get_step (name));
}

static void go_to_start (GtkWidget *page, const char *name, GVariant *unused)
{
  zary_game_model_go_to (get_model (page), zary_game_model_get_look (get_model (page)).game, 0);
}

static void go_to_end (GtkWidget *page, const char *name, GVariant *unused)
{
  zary_game_model_go_to (get_model (page), zary_game_model_get_look (get_model (page)).game,
                         ZARY_GAME_END);
}

static void roll (GtkWidget *page, const char *name, GVariant *unused)
{
  zary_table_throw_dice (get_table (page));
}

static void type_die (GtkWidget *page, const char *name, GVariant *face)
{
  zary_table_type_die (get_table (page), g_variant_get_int32 (face));
}

static void take_back (GtkWidget *page, const char *name, GVariant *unused)
{
  zary_table_take_back (get_table (page));
}

/* The second time, a hint is played. */
static void hint (GtkWidget *page, const char *name, GVariant *unused)
{
  const ZaryTurnReview *review = zary_game_model_get_turn_review (get_model (page));

  if (zary_game_model_get_look (get_model (page)).shows_best && review != NULL)
    zary_table_play (get_table (page), &review->best);
  else
    zary_game_model_show_best (get_model (page), TRUE);
}

static void flip (GtkWidget *page, const char *name, GVariant *unused)
{
  zary_game_model_set_home_left (get_model (page),
                                 !zary_game_model_get_look (get_model (page)).home_left);
}

static void send (GtkWidget *page, ZaryHandover handover)
{
  zary_page_send_question (ZARY_PAGE (page), handover.page, handover.question, handover.view);
  zary_handover_clear (&handover);
}

static void open_in_position (GtkWidget *page, const char *name, GVariant *unused)
{
  send (page, zary_handover_turn (get_model (page)));
}

static void test_dice (GtkWidget *page, const char *name, GVariant *unused)
{
  send (page, zary_handover_rolls (get_model (page)));
}

static void practise (GtkWidget *page, const char *name, GVariant *player)
{
  send (page, zary_handover_mistakes (get_model (page), g_variant_get_int32 (player)));
}

static const struct {
  const char *name;
  GtkWidgetActionActivateFunc activate;
  const char *keys;
  const char *parameter;
} actions[] = {
  { "game.start", go_to_start, "Home" },
  { "game.previous", step_turn, "Left" },
  { "game.next", step_turn, "Right" },
  { "game.end", go_to_end, "End" },
  { "game.previous-game", step_game, "Page_Up" },
  { "game.next-game", step_game, "Page_Down" },
  { "game.previous-mistake", step_mistake, "<Control>Left" },
  { "game.next-mistake", step_mistake, "<Control>Right" },
  { "game.roll", roll, "space" },
  { "game.take-back", take_back, "BackSpace" },
  { "game.hint", hint, "<Control>Return|<Control>KP_Enter" },
  { "game.die", type_die, NULL, "i" },
  { "game.flip", flip },
  { "game.open-in-position", open_in_position },
  { "game.test-dice", test_dice },
  { "game.practise", practise, NULL, "i" },
};

void zary_game_actions_install (GtkWidgetClass *page_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (page_class, actions[i].name, actions[i].parameter,
                                     actions[i].activate);
}

/* The keys work wherever the focus is, but yield to text, to menus, and to the arrows that move a
 * checker on the board. */
static gboolean take_key (GtkWidget *page, GVariant *argument, gpointer action)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));
  gboolean is_arrow = g_str_equal (action, "game.previous") || g_str_equal (action, "game.next");
  g_autoptr (GtkShortcutAction) named = gtk_named_action_new (action);

  if (GTK_IS_EDITABLE (focus) || (focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus))))
    return FALSE;
  if (is_arrow && ZARY_IS_BOARD_VIEW (focus) &&
      zary_game_model_get_phase (get_model (page)) == ZARY_TABLE_AWAITS_PLAY)
    return FALSE;
  if (!gtk_shortcut_action_activate (named, 0, page, argument))
    return FALSE;
  /* The key had nothing to do with the focus, so no ring should flash up. */
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (page)), FALSE);
  return TRUE;
}

static GtkShortcut *add_key (GtkShortcutController *controller, const char *keys,
                             const char *action)
{
  GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                        gtk_callback_action_new (take_key, (gpointer) action, NULL));

  gtk_shortcut_controller_add_shortcut (controller, shortcut);
  return shortcut;
}

void zary_game_actions_add_keys (ZaryPage *page)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].keys != NULL)
      add_key (controller, actions[i].keys, actions[i].name);
  for (int face = 1; face <= ZARY_N_FACES; face++) {
    g_autofree char *keys = g_strdup_printf ("%d|KP_%d", face, face);
    gtk_shortcut_set_arguments (add_key (controller, keys, "game.die"), g_variant_new_int32 (face));
  }
  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (page), GTK_EVENT_CONTROLLER (controller));
}

static void enable (ZaryPage *page, const char *action, gboolean applies)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (page), action, applies);
}

static void update_stepping (ZaryPage *page, ZaryGameModel *model)
{
  ZaryGameLook look = zary_game_model_get_look (model);
  gboolean is_at_end = look.turn == zary_game_get_n_played (zary_game_model_get_game (model));
  gboolean is_last_game = look.game + 1 == zary_game_model_get_match (model)->games->len;
  gboolean is_open = !zary_page_model_is_concealed (ZARY_PAGE_MODEL (model));

  enable (page, "game.start", look.turn > 0);
  enable (page, "game.previous", look.turn > 0 || look.game > 0);
  enable (page, "game.next", !is_at_end || !is_last_game);
  enable (page, "game.end", !is_at_end);
  enable (page, "game.previous-game", look.game > 0);
  enable (page, "game.next-game", !is_last_game);
  enable (page, "game.previous-mistake", is_open && zary_game_model_has_mistake (model, -1));
  enable (page, "game.next-mistake", is_open && zary_game_model_has_mistake (model, 1));
}

void zary_game_actions_update (ZaryPage *page)
{
  ZaryGameModel *model = get_model (page);
  ZaryTablePhase phase = zary_game_model_get_phase (model);
  gboolean has_match = zary_game_model_get_match (model) != NULL;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (!has_match || actions[i].keys == NULL)
      enable (page, actions[i].name, has_match);
  if (!has_match)
    return;
  update_stepping (page, model);
  enable (page, "game.roll", phase == ZARY_TABLE_AWAITS_ROLL);
  enable (page, "game.die", phase == ZARY_TABLE_AWAITS_ROLL || phase == ZARY_TABLE_AWAITS_PLAY);
  enable (page, "game.hint", phase == ZARY_TABLE_AWAITS_PLAY);
  enable (page, "game.take-back",
          phase != ZARY_TABLE_EMPTY && zary_table_can_take_back (get_table (page)));
}
