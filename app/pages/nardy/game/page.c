#include "app/pages/nardy/game/page.h"

#include <glib/gi18n-lib.h>

#include "app/pages/nardy/game/actions.h"
#include "app/pages/nardy/game/model/status.h"
#include "app/pages/nardy/game/new-game.h"
#include "app/pages/nardy/game/summary-tab.h"
#include "app/pages/nardy/game/turns-tab.h"
#include "app/pages/nardy/hand-link.h"
#include "core/nardy/review/describe.h"
#include "widgets/headline.h"
#include "widgets/helpers.h"
#include "widgets/messages.h"
#include "widgets/nardy/game/graph-view.h"

struct _ZaryGamePage {
  ZaryPage parent_instance;

  ZaryGameModel *model;

  ZaryNewGame *game_choices;
  GtkDropDown *game_chooser;
  GtkStringList *game_titles;
  ZaryBoardView *game_board;
  ZaryHeadline *game_headline;
  GtkLabel *game_warning;
  GtkStack *game_buttons, *game_tabs;
  GtkButton *game_hint;
  GtkToggleButton *game_best;
  GtkWidget *game_roll;
  ZaryGraphView *game_graph;
  ZaryTurnsTab *turns_tab;
  ZarySummaryTab *summary_tab;

  ZaryMatch *listed; /* in game_titles */
};

G_DEFINE_FINAL_TYPE (ZaryGamePage, zary_game_page, ZARY_TYPE_PAGE)

static void game_chosen_cb (ZaryGamePage *self)
{
  guint game = gtk_drop_down_get_selected (self->game_chooser);

  if (self->listed != NULL && game != zary_game_model_get_look (self->model).game)
    zary_game_model_go_to (self->model, game, 0);
}

static void show_games (ZaryGamePage *self, const ZaryMatch *match)
{
  if (match != self->listed) {
    g_autoptr (GPtrArray) titles =
        g_ptr_array_new_null_terminated (match->games->len, g_free, TRUE);

    for (guint i = 0; i < match->games->len; i++)
      g_ptr_array_add (titles, zary_game_describe_game (match, i));
    /* Until it is set again, the choice that the new list makes by itself is not the user's. */
    g_clear_pointer (&self->listed, zary_match_unref);
    gtk_string_list_splice (self->game_titles, 0,
                            g_list_model_get_n_items (G_LIST_MODEL (self->game_titles)),
                            (const char *const *) titles->pdata);
    self->listed = zary_match_ref ((ZaryMatch *) match);
  }
  gtk_drop_down_set_selected (self->game_chooser, zary_game_model_get_look (self->model).game);
  gtk_widget_set_visible (GTK_WIDGET (self->game_chooser), match->games->len > 1);
}

static void show_buttons (ZaryGamePage *self, ZaryGameLook look)
{
  ZaryTablePhase phase = zary_game_model_get_phase (self->model);
  const ZaryTurnReview *review = zary_game_model_get_turn_review (self->model);

  gtk_stack_set_visible_child_name (
      self->game_buttons, phase == ZARY_TABLE_EMPTY || phase == ZARY_TABLE_OVER ? "step" : "play");
  gtk_widget_set_visible (self->game_roll, phase != ZARY_TABLE_AWAITS_PLAY);
  gtk_widget_set_visible (GTK_WIDGET (self->game_hint), phase == ZARY_TABLE_AWAITS_PLAY);
  gtk_button_set_label (self->game_hint,
                        look.shows_best && review != NULL ? _ ("Play the hint") : _ ("Hint"));
  gtk_toggle_button_set_active (self->game_best, look.shows_best);
  gtk_widget_set_sensitive (GTK_WIDGET (self->game_best),
                            review != NULL && review->best.n_steps > 0);
}

static void show (ZaryPage *page)
{
  ZaryGamePage *self = ZARY_GAME_PAGE (page);
  const ZaryMatch *match = zary_game_model_get_match (self->model);
  const GError *refusal = zary_page_model_get_refusal (ZARY_PAGE_MODEL (self->model));

  zary_game_actions_update (page);
  gtk_widget_set_sensitive (GTK_WIDGET (self->game_chooser), match != NULL);
  if (match == NULL) {
    zary_headline_set (self->game_headline, NULL, NULL, NULL);
    zary_label_set_or_hide (self->game_warning, refusal != NULL ? refusal->message : NULL);
    return;
  }

  g_auto (ZaryGameStatus) status = zary_game_status_of (self->model);
  ZaryGameLook look = zary_game_model_get_look (self->model);
  ZaryBoardScene scene = zary_game_model_get_scene (self->model);

  zary_board_view_set_scene (self->game_board, &scene);
  zary_headline_set (self->game_headline, status.caption, status.value, status.detail);
  zary_label_set_or_hide (self->game_warning, status.warning);
  show_games (self, match);
  show_buttons (self, look);
  zary_graph_view_show (self->game_graph, zary_game_model_get_review (self->model), look.game,
                        look.turn);
  zary_turns_tab_show (self->turns_tab, self->model);
  zary_summary_tab_show (self->summary_tab, zary_game_model_get_review (self->model));
  gtk_stack_set_visible_child_name (self->game_tabs, zary_game_model_get_view (self->model));
}

static void zary_game_page_show_answer (ZaryPage *page, ZaryAnswer *answer, const GError *error)
{
  show (page);
}

/* It says how to get a record that can be read, which is too much for a toast. */
static void zary_game_page_show_import_refusal (ZaryPage *page, const GError *error)
{
  zary_show_failure (GTK_WIDGET (page), _ ("The match cannot be opened"), error->message);
}

static void focus_board_cb (ZaryGamePage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->game_board));
}

static void board_clicked_cb (ZaryGamePage *self, const ZaryBoardClick *click)
{
  ZaryTablePhase phase = zary_game_model_get_phase (self->model);
  ZaryTable *table = zary_game_model_get_table (self->model);
  const ZarySeating *seating = zary_table_get_seating (table);

  /* The hand may be busy with the last turn while an earlier one is on show. */
  if (phase != ZARY_TABLE_AWAITS_PLAY)
    g_signal_stop_emission_by_name (self->game_board, "clicked");
  /* Not where the dice may be real ones, which a stray click would replace. */
  if (phase == ZARY_TABLE_AWAITS_ROLL && !click->secondary && seating->has_opponent &&
      !seating->has_real_dice)
    zary_table_throw_dice (table);
}

static void best_toggled_cb (ZaryGamePage *self)
{
  if (zary_game_model_get_match (self->model) != NULL &&
      zary_game_model_get_look (self->model).shows_best !=
          gtk_toggle_button_get_active (self->game_best))
    zary_game_model_show_best (self->model, gtk_toggle_button_get_active (self->game_best));
}

static void turn_chosen_cb (ZaryGamePage *self, guint turn)
{
  if (zary_game_model_get_match (self->model) != NULL)
    zary_game_model_go_to (self->model, zary_game_model_get_look (self->model).game, turn);
}

static void tab_chosen_cb (ZaryGamePage *self, GParamSpec *spec, GtkStack *tabs)
{
  if (gtk_stack_get_visible_child_name (tabs) != NULL)
    zary_game_model_set_view (self->model, gtk_stack_get_visible_child_name (tabs));
}

static void zary_game_page_finalize (GObject *object)
{
  g_clear_pointer (&ZARY_GAME_PAGE (object)->listed, zary_match_unref);
  G_OBJECT_CLASS (zary_game_page_parent_class)->finalize (object);
}

static void zary_game_page_class_init (ZaryGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  ZaryPageClass *page_class = ZARY_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = zary_game_page_finalize;
  page_class->show_question = show;
  page_class->show_answer = zary_game_page_show_answer;
  page_class->show_import_refusal = zary_game_page_show_import_refusal;
  zary_game_actions_install (widget_class);

  g_type_ensure (ZARY_TYPE_BOARD_VIEW);
  g_type_ensure (ZARY_TYPE_GRAPH_VIEW);
  g_type_ensure (ZARY_TYPE_NEW_GAME);
  g_type_ensure (ZARY_TYPE_SUMMARY_TAB);
  g_type_ensure (ZARY_TYPE_TURNS_TAB);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("game-page"));
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, game_choices);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, game_chooser);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, game_titles);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, game_board);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, game_headline);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, game_warning);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, game_buttons);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, game_tabs);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, game_hint);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, game_best);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, game_roll);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, game_graph);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, turns_tab);
  gtk_widget_class_bind_template_child (widget_class, ZaryGamePage, summary_tab);
  gtk_widget_class_bind_template_callback (widget_class, game_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, focus_board_cb);
  gtk_widget_class_bind_template_callback (widget_class, board_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, best_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, turn_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, tab_chosen_cb);
}

static void zary_game_page_init (ZaryGamePage *self)
{
  self->model = zary_page_take_model (ZARY_PAGE (self), g_object_new (ZARY_TYPE_GAME_MODEL, NULL));
  gtk_widget_init_template (GTK_WIDGET (self));
  zary_new_game_set_model (self->game_choices, self->model);
  zary_board_view_set_mode (self->game_board, ZARY_BOARD_MODE_MOVE);
  zary_hand_link (zary_table_get_hand (zary_game_model_get_table (self->model)), self->game_board);
  zary_game_actions_add_keys (ZARY_PAGE (self));
}
