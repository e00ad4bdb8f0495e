#include "app/pages/nardy/position/page-private.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/formats/ids.h"
#include "widgets/messages.h"

static const char *const tab_names[] = {
  [ZARY_TAB_PLAYS] = "plays", [ZARY_TAB_TRIES] = "tries", [ZARY_TAB_SHOTS] = "shots",
  [ZARY_TAB_RULES] = "rules", [ZARY_TAB_RACE] = "race",
};

const char *zary_nardy_tab_get_name (ZaryNardyTab tab)
{
  return tab_names[tab];
}

ZaryNardyTab zary_nardy_tab_from_name (const char *name, ZaryNardyTab fallback)
{
  for (ZaryNardyTab tab = 0; tab < G_N_ELEMENTS (tab_names); tab++)
    if (g_str_equal (name, tab_names[tab]))
      return tab;
  return fallback;
}

static gboolean is_word (GVariant *value, const char *word)
{
  return g_str_equal (g_variant_get_string (value, NULL), word);
}

static void replace_board (ZaryNardyPage *self, ZaryBoard board, ZaryRoll roll)
{
  zary_nardy_history_record (&self->history, &board);
  self->history.now.roll = roll;
  zary_page_drop_focus (ZARY_PAGE (self));
  zary_nardy_page_update_afresh (self);
}

/* For what sweeps a position away: a toast offers it back. */
static void overwrite_board (ZaryNardyPage *self, ZaryPosition position, ZaryRoll roll,
                             const char *message)
{
  ZaryBoard before = *zary_nardy_page_get_board (self);

  if (!zary_position_equal (&position, &before.position) || before.on_roll)
    zary_show_toast (GTK_WIDGET (self), message, _ ("Undo"), "win.undo");
  replace_board (self, (ZaryBoard){ position }, roll);
}

static void start_cb (GSimpleAction *action, GVariant *unused, gpointer page)
{
  ZaryNardyPage *self = page;

  overwrite_board (self, zary_position_start (self->history.now.variant), ZARY_NO_ROLL,
                   _ ("Starting position set up"));
}

static void clear_cb (GSimpleAction *action, GVariant *unused, gpointer page)
{
  ZaryNardyPage *self = page;

  overwrite_board (self, zary_position_empty (self->history.now.variant), ZARY_NO_ROLL,
                   _ ("Board cleared"));
}

static void swap_cb (GSimpleAction *action, GVariant *unused, gpointer page)
{
  const ZaryBoard *board = zary_nardy_page_get_board (page);

  zary_nardy_page_edit (page,
                        &(ZaryBoard){ zary_position_turn (&board->position), !board->on_roll });
}

static void variant_cb (GSimpleAction *action, GVariant *value, gpointer page)
{
  ZaryNardyPage *self = page;
  ZaryVariant variant = is_word (value, "long") ? ZARY_VARIANT_LONG : ZARY_VARIANT_SHORT;

  if (variant != self->history.now.variant)
    replace_board (self, self->history.now.boards[variant], ZARY_NO_ROLL);
}

static void tab_cb (GSimpleAction *action, GVariant *value, gpointer page)
{
  ZaryNardyPage *self = page;

  self->tab = zary_nardy_tab_from_name (g_variant_get_string (value, NULL), self->tab);
  self->preview.steps = self->tab == ZARY_TAB_SHOTS ? ZARY_MAX_STEPS : 0;
  zary_nardy_page_update (self);
}

static void place_cb (GSimpleAction *action, GVariant *value, gpointer page)
{
  ZaryNardyPage *self = page;

  self->placing = is_word (value, "black") ? ZARY_PLAYER_BLACK : ZARY_PLAYER_WHITE;
  zary_nardy_page_sync (self);
}

static void home_left_cb (GSimpleAction *action, GVariant *value, gpointer page)
{
  ZaryNardyPage *self = page;

  self->home_left = g_variant_get_boolean (value);
  zary_nardy_page_sync (self);
  zary_nardy_page_show_board (self);
  zary_page_touch (page);
}

static void block_rule_cb (GSimpleAction *action, GVariant *value, gpointer page)
{
  ZaryNardyPage *self = page;

  self->rules.block = g_variant_get_boolean (value) ? ZARY_BLOCK_RULE_MOVE : ZARY_BLOCK_RULE_END;
  zary_nardy_page_update_afresh (self);
}

static void head_rule_cb (GSimpleAction *action, GVariant *value, gpointer page)
{
  ZaryNardyPage *self = page;

  self->rules.head = g_variant_get_boolean (value) ? ZARY_HEAD_RULE_ANY : ZARY_HEAD_RULE_DOUBLES;
  zary_nardy_page_update_afresh (self);
}

static void travel (ZaryNardyPage *self, gboolean (*step) (ZaryNardyHistory *history))
{
  if (step (&self->history))
    zary_nardy_page_update_afresh (self);
}

void zary_nardy_page_undo (ZaryPage *page)
{
  travel (ZARY_NARDY_PAGE (page), zary_nardy_history_undo);
}

void zary_nardy_page_redo (ZaryPage *page)
{
  travel (ZARY_NARDY_PAGE (page), zary_nardy_history_redo);
}

static void undo_cb (GSimpleAction *action, GVariant *unused, gpointer page)
{
  zary_nardy_page_undo (page);
}

static void redo_cb (GSimpleAction *action, GVariant *unused, gpointer page)
{
  zary_nardy_page_redo (page);
}

void zary_nardy_page_copy (ZaryPage *page)
{
  const ZaryPosition *position = &zary_nardy_page_get_board (ZARY_NARDY_PAGE (page))->position;
  g_autofree char *text =
      zary_position_to_clipboard_text (position, ZARY_NARDY_PAGE (page)->history.now.roll);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (page)), text);
  zary_show_toast (GTK_WIDGET (page),
                   position->variant == ZARY_VARIANT_LONG
                       ? _ ("Position copied as text")
                       : _ ("Position copied as text, GNU Backgammon ID and XGID"),
                   NULL, NULL);
}

void zary_nardy_page_paste (ZaryPage *page, const char *text)
{
  ZaryNardyPage *self = ZARY_NARDY_PAGE (page);
  ZaryPosition position = { 0 };
  ZaryRoll roll = ZARY_NO_ROLL;
  g_autoptr (GError) error = NULL;

  if (zary_position_find (&position, &roll, text, &error))
    overwrite_board (self, position, roll, _ ("Position pasted"));
  else
    zary_nardy_page_announce (self, error->message, FALSE);
}

static GSimpleAction *get_action (ZaryNardyPage *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name));
}

static void set_word (ZaryNardyPage *self, const char *name, const char *word)
{
  g_simple_action_set_state (get_action (self, name), g_variant_new_string (word));
}

static void set_flag (ZaryNardyPage *self, const char *name, gboolean on)
{
  g_simple_action_set_state (get_action (self, name), g_variant_new_boolean (on));
}

void zary_nardy_page_sync_actions (ZaryNardyPage *self)
{
  set_word (self, "variant", self->history.now.variant == ZARY_VARIANT_LONG ? "long" : "short");
  set_word (self, "tab", zary_nardy_tab_get_name (self->tab));
  set_word (self, "place", self->placing == ZARY_PLAYER_BLACK ? "black" : "white");
  set_flag (self, "home-left", self->home_left);
  set_flag (self, "block-every-move", self->rules.block == ZARY_BLOCK_RULE_MOVE);
  set_flag (self, "head-any-roll", self->rules.head == ZARY_HEAD_RULE_ANY);
  g_simple_action_set_enabled (get_action (self, "undo"), self->history.past->len > 0);
  g_simple_action_set_enabled (get_action (self, "redo"), self->history.future->len > 0);
}

void zary_nardy_page_init_actions (ZaryNardyPage *self)
{
  static const GActionEntry entries[] = {
    { "start", start_cb },
    { "clear", clear_cb },
    { "swap", swap_cb },
    { "undo", undo_cb },
    { "redo", redo_cb },
    { "variant", NULL, "s", "'short'", variant_cb },
    { "tab", NULL, "s", "'plays'", tab_cb },
    { "place", NULL, "s", "'white'", place_cb },
    { "home-left", NULL, NULL, "false", home_left_cb },
    { "block-every-move", NULL, NULL, "false", block_rule_cb },
    { "head-any-roll", NULL, NULL, "false", head_rule_cb },
  };

  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "nardy", G_ACTION_GROUP (self->actions));
}
