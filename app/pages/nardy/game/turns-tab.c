#include "app/pages/nardy/game/turns-tab.h"

#include "app/pages/nardy/game/model/turn-rows.h"
#include "widgets/helpers.h"
#include "widgets/paint/text.h"

struct _ZaryTurnsTab {
  AdwBin parent_instance;

  GtkWidget *game_turns;
  GtkSingleSelection *selection;
  GListStore *rows;

  ZaryGameModel *model;
  guint shown;          /* the row that the list was last scrolled to */
  gboolean is_laid_out; /* a frame has passed since that row changed */
};

G_DEFINE_FINAL_TYPE (ZaryTurnsTab, zary_turns_tab, ADW_TYPE_BIN)

static void selected_cb (ZaryTurnsTab *self)
{
  ZaryTurnRow *row = gtk_single_selection_get_selected_item (self->selection);

  if (row != NULL && zary_game_model_get_match (self->model) != NULL)
    zary_game_model_go_to (self->model, zary_game_model_get_look (self->model).game,
                           zary_turn_row_get_turn (row));
}

static gboolean scroll (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  ZaryTurnsTab *self = ZARY_TURNS_TAB (widget);

  /* A list cannot scroll to a row that it has not yet made room for. */
  if (!self->is_laid_out || gtk_widget_get_height (self->game_turns) == 0) {
    self->is_laid_out = TRUE;
    return G_SOURCE_CONTINUE;
  }
  zary_list_view_reveal (self->game_turns, self->shown);
  return G_SOURCE_REMOVE;
}

static void scroll_soon (ZaryTurnsTab *self)
{
  self->is_laid_out = FALSE;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll, NULL, NULL);
}

static void zary_turns_tab_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (zary_turns_tab_parent_class)->map (widget);
  scroll_soon (ZARY_TURNS_TAB (widget));
}

void zary_turns_tab_show (ZaryTurnsTab *self, ZaryGameModel *model)
{
  self->model = model;

  guint shown = zary_turn_rows_update (self->rows, model);
  gtk_single_selection_set_selected (self->selection, shown);
  if (shown != self->shown && gtk_widget_get_mapped (GTK_WIDGET (self)))
    scroll_soon (self);
  self->shown = shown;
}

static void zary_turns_tab_class_init (ZaryTurnsTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = zary_turns_tab_map;
  g_type_ensure (ZARY_TYPE_TURN_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("game-turns-tab"));
  gtk_widget_class_bind_template_child (widget_class, ZaryTurnsTab, game_turns);
  gtk_widget_class_bind_template_child (widget_class, ZaryTurnsTab, selection);
  gtk_widget_class_bind_template_child (widget_class, ZaryTurnsTab, rows);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
}

static PangoAttrList *mark_moves (GtkListItem *item, const char *play)
{
  return zary_text_mark_figures (play != NULL ? play : "");
}

static void zary_turns_tab_init (ZaryTurnsTab *self)
{
  g_autoptr (GtkBuilderScope) scope = gtk_builder_cscope_new ();
  gtk_builder_cscope_add_callback_symbol (GTK_BUILDER_CSCOPE (scope), "mark_moves",
                                          G_CALLBACK (mark_moves));
  g_autoptr (GtkListItemFactory) factory =
      gtk_builder_list_item_factory_new_from_resource (scope, ZARY_TEMPLATE ("game-turn-row"));

  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->game_turns, "factory", factory, NULL);
}
