#include "app/pages/nardy/position/page.h"

#include <glib/gi18n-lib.h>

#include "app/pages/nardy/position/actions.h"
#include "app/pages/nardy/position/parts/figure-part.h"
#include "app/pages/nardy/position/parts/goal-chooser.h"
#include "app/pages/nardy/position/parts/play-list.h"
#include "app/pages/nardy/position/parts/roll-part.h"
#include "app/pages/nardy/position/setup.h"
#include "app/pages/nardy/position/tabs/judge.h"
#include "app/pages/nardy/position/tabs/plays.h"
#include "app/pages/nardy/position/tabs/race.h"
#include "app/pages/nardy/position/tabs/rules.h"
#include "app/pages/nardy/position/tabs/shots.h"
#include "app/pages/nardy/position/tabs/tries.h"
#include "app/pages/nardy/position/tabs/why.h"
#include "core/base/error.h"
#include "widgets/helpers.h"
#include "widgets/nardy/board-view.h"

struct _ZaryNardyPage {
  ZaryPage parent_instance;

  ZaryPositionModel *model;

  GtkWidget *board_column;
  GtkBox *grid_column;
  ZaryBoardView *board;
  GtkWidget *banner;
  GtkLabel *banner_label;
  GtkWidget *banner_clear;
  GtkWidget *shots_tab;
  GtkWidget *rules_tab;
  GtkWidget *judge_tab;
  GtkViewport *tab_holder;
};

G_DEFINE_FINAL_TYPE (ZaryNardyPage, zary_nardy_page, ZARY_TYPE_PAGE)

/* Only the tab on show exists. */
static void show_tab (ZaryNardyPage *self, ZaryNardyTab tab)
{
  static GType (*const types[ZARY_NARDY_TAB_UNSET]) (void) = {
    [ZARY_NARDY_TAB_PLAYS] = zary_plays_tab_get_type,
    [ZARY_NARDY_TAB_TRIES] = zary_tries_tab_get_type,
    [ZARY_NARDY_TAB_SHOTS] = zary_shots_tab_get_type,
    [ZARY_NARDY_TAB_RULES] = zary_rules_tab_get_type,
    [ZARY_NARDY_TAB_RACE] = zary_race_tab_get_type,
    [ZARY_NARDY_TAB_JUDGE] = zary_judge_tab_get_type,
    [ZARY_NARDY_TAB_WHY] = zary_why_tab_get_type,
  };

  if (G_TYPE_CHECK_INSTANCE_TYPE (gtk_viewport_get_child (self->tab_holder), types[tab]()))
    return;

  GtkWidget *holder = GTK_WIDGET (self->tab_holder);
  gboolean had_focus = gtk_widget_get_focus_child (holder) != NULL;

  gtk_viewport_set_child (self->tab_holder, g_object_new (types[tab](), NULL));
  if (had_focus && zary_nardy_tab_is_judged (tab))
    gtk_widget_grab_focus (self->judge_tab);
}

static void show_mode (ZaryNardyPage *self)
{
  ZaryBoardMode mode = zary_position_model_get_tools (self->model)->picking ? ZARY_BOARD_MODE_PICK
                                                                            : ZARY_BOARD_MODE_MOVE;

  /* A comparison shows other boards than the one that is being set up. */
  zary_board_view_set_mode (self->board,
                            zary_position_model_get_look (self->model).tab == ZARY_NARDY_TAB_WHY
                                ? ZARY_BOARD_MODE_LOOK
                                : mode);
}

static void show_column (ZaryNardyPage *self, gboolean hides_board)
{
  gtk_widget_set_visible (self->board_column, !hides_board);
  gtk_widget_set_visible (GTK_WIDGET (self->grid_column), hides_board);
}

/* The checkers do not wait for a slow answer. */
static void zary_nardy_page_show_question (ZaryPage *page)
{
  ZaryNardyPage *self = ZARY_NARDY_PAGE (page);
  ZaryBoardScene scene = zary_position_model_get_scene (self->model);

  zary_board_view_set_scene (self->board, &scene);
  show_mode (self);
  show_column (self, zary_position_model_hides_board (self->model));
  gtk_widget_set_visible (self->shots_tab, scene.position.variant == ZARY_VARIANT_SHORT);
  gtk_widget_set_visible (self->rules_tab, scene.position.variant == ZARY_VARIANT_LONG);
  show_tab (self, zary_position_model_get_look (self->model).tab);
}

static void zary_nardy_page_show_answer (ZaryPage *page, ZaryAnswer *answer, const GError *error)
{
  zary_nardy_page_show_question (page);
}

static void zary_nardy_page_show_import_refusal (ZaryPage *page, const GError *error)
{
  ZaryPositionModel *model = ZARY_NARDY_PAGE (page)->model;

  /* The notice lies on the board. */
  zary_position_model_show_board (model);
  zary_position_model_set_notice (model, error);
}

static void tools_changed_cb (ZaryNardyPage *self)
{
  const ZaryPositionTools *tools = zary_position_model_get_tools (self->model);
  const char *message = tools->notice != NULL ? tools->notice->message : NULL;

  if (tools->picking) {
    message = _ ("Click the point, or go to it with the arrow keys and press Enter.");
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  }
  show_mode (self);
  gtk_label_set_text (self->banner_label, message != NULL ? message : "");
  gtk_widget_set_visible (self->banner_clear,
                          g_error_matches (tools->notice, ZARY_ERROR, ZARY_ERROR_LIMIT));
  gtk_widget_set_visible (self->banner, message != NULL);
}

static void banner_closed_cb (ZaryNardyPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  zary_position_model_set_picking (self->model, FALSE);
}

/* Offers the checkers that a click would add. */
static void board_hovered_cb (ZaryNardyPage *self, const ZaryBoardClick *click)
{
  const ZaryPositionTools *tools = zary_position_model_get_tools (self->model);
  const ZaryBoardScene *scene = zary_board_view_get_scene (self->board);
  ZaryBoard board = { scene->position, scene->look.on_roll };
  ZaryStack stack = zary_setup_read_click (&board, tools->placing, click);

  if (!tools->picking && stack.place.point != ZARY_PLACE_OFF &&
      zary_setup_place (&board.position, stack, NULL))
    zary_board_view_offer (self->board, stack.place, stack.count);
}

static void play_from_here (GtkWidget *page, const char *name, GVariant *unused)
{
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (ZaryFields) view = zary_fields_new ();

  zary_page_model_save (zary_page_get_model (ZARY_PAGE (page)), question, view);
  zary_page_send_question (ZARY_PAGE (page), "game", question, view);
}

static void zary_nardy_page_class_init (ZaryNardyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  ZaryPageClass *page_class = ZARY_PAGE_CLASS (klass);

  page_class->show_question = zary_nardy_page_show_question;
  page_class->show_answer = zary_nardy_page_show_answer;
  page_class->show_import_refusal = zary_nardy_page_show_import_refusal;
  gtk_widget_class_install_action (widget_class, "position.play-from-here", NULL, play_from_here);

  g_type_ensure (ZARY_TYPE_BOARD_VIEW);
  g_type_ensure (ZARY_TYPE_FIGURE_PART);
  g_type_ensure (ZARY_TYPE_GOAL_CHOOSER);
  g_type_ensure (ZARY_TYPE_PLAY_LIST);
  g_type_ensure (ZARY_TYPE_ROLL_PART);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-page"));
  gtk_widget_class_bind_template_child (widget_class, ZaryNardyPage, board_column);
  gtk_widget_class_bind_template_child (widget_class, ZaryNardyPage, grid_column);
  gtk_widget_class_bind_template_child (widget_class, ZaryNardyPage, board);
  gtk_widget_class_bind_template_child (widget_class, ZaryNardyPage, banner);
  gtk_widget_class_bind_template_child (widget_class, ZaryNardyPage, banner_label);
  gtk_widget_class_bind_template_child (widget_class, ZaryNardyPage, banner_clear);
  gtk_widget_class_bind_template_child (widget_class, ZaryNardyPage, shots_tab);
  gtk_widget_class_bind_template_child (widget_class, ZaryNardyPage, rules_tab);
  gtk_widget_class_bind_template_child (widget_class, ZaryNardyPage, judge_tab);
  gtk_widget_class_bind_template_child (widget_class, ZaryNardyPage, tab_holder);
  gtk_widget_class_bind_template_callback (widget_class, banner_closed_cb);
  gtk_widget_class_bind_template_callback (widget_class, board_hovered_cb);
}

static void zary_nardy_page_init (ZaryNardyPage *self)
{
  self->model =
      zary_page_take_model (ZARY_PAGE (self), g_object_new (ZARY_TYPE_POSITION_MODEL, NULL));

  g_autoptr (GSimpleActionGroup) actions = zary_position_actions_new (self->model);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (self->grid_column, zary_roll_part_new_large ());
  gtk_widget_insert_action_group (GTK_WIDGET (self), "nardy", G_ACTION_GROUP (actions));
  g_signal_connect_swapped (self->model, "tools-changed", G_CALLBACK (tools_changed_cb), self);
  g_object_connect (self->board, "swapped-signal::clicked", zary_position_model_click, self->model,
                    "swapped-signal::typed", zary_position_model_type, self->model,
                    "swapped-signal::dropped", zary_position_model_move, self->model, NULL);
}
