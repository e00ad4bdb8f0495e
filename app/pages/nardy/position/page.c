#include "app/pages/nardy/position/page-private.h"

#include <glib/gi18n-lib.h>

#include "app/pages/nardy/position/setup.h"
#include "core/base/error.h"
#include "core/nardy/board/edit.h"

G_DEFINE_FINAL_TYPE (ZaryNardyPage, zary_nardy_page, ZARY_TYPE_PAGE)

const ZaryBoard *zary_nardy_page_get_board (ZaryNardyPage *self)
{
  return &self->history.now.boards[self->history.now.variant];
}

ZaryBoardLook zary_nardy_page_get_look (ZaryNardyPage *self)
{
  return (ZaryBoardLook){ zary_nardy_page_get_board (self)->on_roll, self->home_left };
}

static ZaryGoal *get_goal (ZaryNardyPage *self)
{
  return &self->goals[self->history.now.variant];
}

ZaryNardyQuestion zary_nardy_page_get_question (ZaryNardyPage *self)
{
  const ZaryPosition *position = &zary_nardy_page_get_board (self)->position;

  return (ZaryNardyQuestion){
    .position = *position,
    .rules = position->variant == ZARY_VARIANT_LONG ? self->rules : (ZaryRules){ 0 },
    .goal = *get_goal (self),
    .roll = self->tab == ZARY_TAB_RACE ? ZARY_NO_ROLL : self->history.now.roll,
    .shots = self->tab == ZARY_TAB_SHOTS,
    .race = self->tab == ZARY_TAB_RACE && zary_race_check (position, NULL),
  };
}

gboolean zary_nardy_page_is_ticking (ZaryNardyPage *self)
{
  return get_goal (self)->kind == ZARY_GOAL_ROLLS && self->tab != ZARY_TAB_SHOTS &&
         !zary_page_is_concealed (ZARY_PAGE (self));
}

void zary_nardy_page_announce (ZaryNardyPage *self, const char *message, gboolean offer_clear)
{
  gtk_label_set_text (self->banner_label, message != NULL ? message : "");
  gtk_widget_set_visible (self->banner_clear, offer_clear);
  gtk_widget_set_visible (self->banner, message != NULL);
}

void zary_nardy_page_reset_preview (ZaryNardyPage *self, gboolean played)
{
  self->preview = (ZaryPreview){ ZARY_PLAY_SUGGESTED, played ? ZARY_MAX_STEPS : 0 };
}

void zary_nardy_page_sync (ZaryNardyPage *self)
{
  gboolean is_long = self->history.now.variant == ZARY_VARIANT_LONG;

  if (self->tab == (is_long ? ZARY_TAB_SHOTS : ZARY_TAB_RULES))
    self->tab = ZARY_TAB_PLAYS;

  zary_goal_chooser_stop_picking (self->goal_chooser);
  zary_nardy_page_announce (self, NULL, FALSE);
  zary_nardy_page_sync_actions (self);
  zary_goal_chooser_set (self->goal_chooser, get_goal (self),
                         &zary_nardy_page_get_board (self)->position);
  zary_roll_grid_select (self->grid, self->history.now.roll);

  gtk_widget_set_visible (self->reason_close, zary_roll_is_set (self->history.now.roll));
  gtk_widget_set_visible (self->shots_tab, !is_long);
  gtk_widget_set_visible (self->rules_tab, is_long);
  gtk_widget_set_visible (GTK_WIDGET (self->goal_chooser),
                          self->tab != ZARY_TAB_SHOTS && self->tab != ZARY_TAB_RACE);
  gtk_widget_set_visible (GTK_WIDGET (self->tries), self->tab == ZARY_TAB_TRIES);
  gtk_widget_set_visible (GTK_WIDGET (self->grid), self->tab != ZARY_TAB_RACE);
  gtk_widget_set_visible (self->rules_box, self->tab == ZARY_TAB_RULES);
}

void zary_nardy_page_update (ZaryNardyPage *self)
{
  zary_nardy_page_sync (self);
  zary_page_ask (ZARY_PAGE (self));
  /* The checkers do not wait for a slow answer. */
  zary_nardy_page_show_board (self);
}

void zary_nardy_page_update_afresh (ZaryNardyPage *self)
{
  zary_nardy_page_reset_preview (self, FALSE);
  zary_nardy_page_update (self);
}

void zary_nardy_page_edit (ZaryNardyPage *self, const ZaryBoard *board)
{
  zary_nardy_history_record (&self->history, board);
  zary_nardy_page_update_afresh (self);
}

static void set_goal (ZaryNardyPage *self, ZaryGoal goal)
{
  *get_goal (self) = goal;
  if (self->tab != ZARY_TAB_TRIES)
    zary_page_drop_focus (ZARY_PAGE (self));
  zary_nardy_page_update_afresh (self);
}

static void select_roll (ZaryNardyPage *self, ZaryRoll roll)
{
  self->history.now.roll = roll;
  zary_nardy_page_reset_preview (self, self->tab == ZARY_TAB_SHOTS);
  zary_nardy_page_update (self);
}

static void propose (ZaryNardyPage *self, const ZaryBoard *board, const GError *error)
{
  if (error != NULL)
    zary_nardy_page_announce (self, error->message,
                              g_error_matches (error, ZARY_ERROR, ZARY_ERROR_LIMIT));
  else if (!zary_board_equal (board, zary_nardy_page_get_board (self)))
    zary_nardy_page_edit (self, board);
}

static void place (ZaryNardyPage *self, ZaryStack stack)
{
  ZaryBoard board = *zary_nardy_page_get_board (self);
  g_autoptr (GError) error = NULL;

  zary_setup_place (&board.position, stack, &error);
  propose (self, &board, error);
}

static void board_clicked_cb (ZaryNardyPage *self, const ZaryBoardClick *click)
{
  if (!self->picking)
    place (self, zary_setup_read_click (zary_nardy_page_get_board (self), self->placing, click));
  else if (zary_board_place_is_point (click->place))
    set_goal (self, (ZaryGoal){ .kind = get_goal (self)->kind, .number = click->place.point });
}

static void board_hovered_cb (ZaryNardyPage *self, const ZaryBoardClick *click)
{
  ZaryBoard board = *zary_nardy_page_get_board (self);
  ZaryStack stack = zary_setup_read_click (&board, self->placing, click);

  if (!self->picking && stack.place.point != ZARY_PLACE_OFF &&
      zary_setup_place (&board.position, stack, NULL))
    zary_board_view_offer (self->board, stack.place, stack.count);
}

static void board_typed_cb (ZaryNardyPage *self, const ZaryBoardKey *key)
{
  place (self, zary_setup_read_key (zary_nardy_page_get_board (self), self->placing, key));
}

static void board_dropped_cb (ZaryNardyPage *self, const ZaryBoardPlace *from,
                              const ZaryBoardPlace *to)
{
  ZaryBoard board = *zary_nardy_page_get_board (self);
  g_autoptr (GError) error = NULL;

  zary_position_move (&board.position, from->side, from->point, to->point, &error);
  propose (self, &board, error);
}

static void picking_cb (ZaryNardyPage *self, gboolean picking)
{
  self->picking = picking;
  zary_board_view_set_mode (self->board, picking ? ZARY_BOARD_MODE_PICK : ZARY_BOARD_MODE_MOVE);
  zary_nardy_page_announce (
      self,
      picking ? _ ("Click the point, or go to it with the arrow keys and press Enter.") : NULL,
      FALSE);
  if (picking)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void banner_closed_cb (ZaryNardyPage *self)
{
  zary_goal_chooser_stop_picking (self->goal_chooser);
  zary_nardy_page_announce (self, NULL, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void goal_changed_cb (ZaryNardyPage *self)
{
  set_goal (self, zary_goal_chooser_get_goal (self->goal_chooser));
}

static void roll_chosen_cb (ZaryNardyPage *self, int index)
{
  ZaryGoal goal = *get_goal (self);

  if (!zary_nardy_page_is_ticking (self)) {
    select_roll (self, zary_roll_at (index));
    return;
  }
  goal.set ^= ZARY_ROLL_BIT (index);
  self->history.now.roll = ZARY_NO_ROLL;
  set_goal (self, goal);
}

static void roll_dismissed_cb (ZaryNardyPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  select_roll (self, ZARY_NO_ROLL);
}

static void preview_changed_cb (ZaryNardyPage *self)
{
  /* The list of an answer that is being replaced says nothing about the next one. */
  if (zary_page_get_answer (ZARY_PAGE (self)) == NULL)
    return;
  self->preview = zary_play_list_get_preview (self->play_list);
  zary_nardy_page_show_board (self);
  zary_page_touch (ZARY_PAGE (self));
}

static void apply_cb (ZaryNardyPage *self)
{
  const ZaryBoardScene *scene = zary_board_view_get_scene (self->board);
  int steps = scene->route_is_forbidden ? 0 : scene->route.n_steps;
  ZaryPosition after = zary_route_apply (&scene->route, &scene->position, steps);
  ZaryBoard board = { zary_position_turn (&after), !scene->look.on_roll };

  if (zary_page_get_answer (ZARY_PAGE (self)) == NULL)
    return;
  zary_nardy_history_record (&self->history, &board);
  roll_dismissed_cb (self);
}

static void zary_nardy_page_finalize (GObject *object)
{
  ZaryNardyPage *self = ZARY_NARDY_PAGE (object);

  zary_nardy_history_clear (&self->history);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (zary_nardy_page_parent_class)->finalize (object);
}

static void bind_template (GtkWidgetClass *klass)
{
  g_type_ensure (ZARY_TYPE_BOARD_VIEW);
  g_type_ensure (ZARY_TYPE_GOAL_CHOOSER);
  g_type_ensure (ZARY_TYPE_PLAY_LIST);
  g_type_ensure (ZARY_TYPE_RACE_GRAPH);
  g_type_ensure (ZARY_TYPE_ROLL_GRID);
  gtk_widget_class_set_template_from_resource (klass, ZARY_TEMPLATE ("nardy-page"));

  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, board_menu_button);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, board_menu);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, board);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, banner);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, banner_label);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, banner_clear);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, shots_tab);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, rules_tab);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, goal_chooser);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, tries);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, headline);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, subhead);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, warning);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, grid);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, reason_row);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, reason);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, reason_close);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, hint);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, play_list);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, rules_box);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, figures);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, race_graph);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, method_note);
  gtk_widget_class_bind_template_child (klass, ZaryNardyPage, footnote);

  gtk_widget_class_bind_template_callback (klass, board_clicked_cb);
  gtk_widget_class_bind_template_callback (klass, board_hovered_cb);
  gtk_widget_class_bind_template_callback (klass, board_typed_cb);
  gtk_widget_class_bind_template_callback (klass, board_dropped_cb);
  gtk_widget_class_bind_template_callback (klass, picking_cb);
  gtk_widget_class_bind_template_callback (klass, banner_closed_cb);
  gtk_widget_class_bind_template_callback (klass, goal_changed_cb);
  gtk_widget_class_bind_template_callback (klass, roll_chosen_cb);
  gtk_widget_class_bind_template_callback (klass, roll_dismissed_cb);
  gtk_widget_class_bind_template_callback (klass, preview_changed_cb);
  gtk_widget_class_bind_template_callback (klass, apply_cb);
  gtk_widget_class_bind_template_callback (klass, zary_page_ask);
}

static void zary_nardy_page_class_init (ZaryNardyPageClass *klass)
{
  ZaryPageClass *page_class = ZARY_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = zary_nardy_page_finalize;
  page_class->topic = &zary_nardy_topic;
  page_class->write_example = zary_nardy_page_write_example;
  page_class->load = zary_nardy_page_load;
  page_class->save = zary_nardy_page_save;
  page_class->extend = zary_nardy_page_extend;
  page_class->show_answer = zary_nardy_page_show_answer;
  page_class->save_memory = zary_nardy_page_save_memory;
  page_class->load_memory = zary_nardy_page_load_memory;
  page_class->undo = zary_nardy_page_undo;
  page_class->redo = zary_nardy_page_redo;
  page_class->copy = zary_nardy_page_copy;
  page_class->paste = zary_nardy_page_paste;
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void zary_nardy_page_init (ZaryNardyPage *self)
{
  zary_nardy_history_init (&self->history);
  for (ZaryVariant variant = 0; variant < ZARY_N_VARIANTS; variant++)
    self->goals[variant] = zary_goal_default (&self->history.now.boards[variant].position);
  zary_nardy_page_reset_preview (self, FALSE);

  gtk_widget_init_template (GTK_WIDGET (self));
  zary_menu_button_set_model_lazily (self->board_menu_button, self->board_menu);
  zary_nardy_page_init_actions (self);
  zary_board_view_set_mode (self->board, ZARY_BOARD_MODE_MOVE);
}
