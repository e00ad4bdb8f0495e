#include "app/pages/dice/answer/stage.h"

#include "app/pages/dice/answer/zoom.h"
#include "widgets/dice/chart-view.h"
#include "widgets/dice/square-view.h"
#include "widgets/dice/table.h"
#include "widgets/helpers.h"

typedef enum {
  TAB_CHART,
  TAB_TABLE,
  TAB_SQUARE,
  TAB_COUNT,
} Tab;

struct _ZaryDiceStage {
  GtkBox parent_instance;

  GtkToggleButton *tab_buttons[TAB_COUNT];
  GtkToggleButton *relation_buttons[ZARY_RELATION_AT_MOST + 1];
  GtkToggleButton *log_button;
  GtkWidget *relation_tools;
  GtkWidget *chart_tools;
  GtkWidget *unzoom_button;
  GtkMenuButton *zoom_button;
  GtkStack *pictures;
  ZaryDiceChartView *chart_view;
  ZaryDiceTable *table;
  ZaryDiceSquareView *square_view;

  ZaryDiceChart chart; /* holds a reference to its answer, which may be NULL */
  Tab wanted;          /* the chart stands in while a wanted square does not exist */
  Tab shown;
  gboolean updating;
  gboolean just_loaded; /* the settings are for an answer that is yet to come */
};

G_DEFINE_FINAL_TYPE (ZaryDiceStage, zary_dice_stage, GTK_TYPE_BOX)

/* Returns whether there is a square. Its button says why not. */
static gboolean update_square (ZaryDiceStage *self)
{
  const ZaryDiceEntry *entry = zary_dice_look_get_entry (&self->chart.look, self->chart.answer);
  GtkWidget *button = GTK_WIDGET (self->tab_buttons[TAB_SQUARE]);
  g_autoptr (GError) error = NULL;

  zary_dice_square_view_show (self->square_view, entry, self->chart.concealed, &error);
  gtk_widget_set_sensitive (button, error == NULL);
  gtk_widget_set_tooltip_text (button, error != NULL ? error->message : NULL);
  return error == NULL;
}

static void update_tools (ZaryDiceStage *self)
{
  const ZaryDiceLook *look = &self->chart.look;
  gboolean comparing = zary_dice_answer_get_count (self->chart.answer) > 1;

  self->updating = TRUE;
  gtk_toggle_button_set_active (self->tab_buttons[self->shown], TRUE);
  gtk_toggle_button_set_active (self->relation_buttons[look->relation], TRUE);
  gtk_toggle_button_set_active (self->log_button, look->log);
  self->updating = FALSE;

  gtk_widget_set_sensitive (GTK_WIDGET (self->tab_buttons[TAB_TABLE]), !self->chart.concealed);
  gtk_widget_set_visible (self->relation_tools,
                          self->shown == TAB_CHART || (self->shown == TAB_TABLE && comparing));
  gtk_widget_set_visible (self->chart_tools, self->shown == TAB_CHART);
  gtk_widget_set_sensitive (GTK_WIDGET (self->zoom_button), TRUE);
  gtk_widget_set_sensitive (self->unzoom_button, look->zoomed);
}

static void update (ZaryDiceStage *self)
{
  static const char *const names[TAB_COUNT] = { "chart", "table", "square" };
  gboolean possible[TAB_COUNT] = { TRUE, !self->chart.concealed };

  if (self->chart.answer == NULL)
    return;
  possible[TAB_SQUARE] = update_square (self);
  self->shown = possible[self->wanted] ? self->wanted : TAB_CHART;
  zary_dice_chart_view_show (self->chart_view, &self->chart);
  if (self->shown == TAB_TABLE)
    zary_dice_table_show (self->table, self->chart.answer, self->chart.look.relation);
  gtk_stack_set_visible_child_name (self->pictures, names[self->shown]);
  update_tools (self);
}

static void apply (ZaryDiceStage *self)
{
  update (self);
  g_signal_emit_by_name (self, "changed");
}

static void tool_toggled_cb (ZaryDiceStage *self, GtkToggleButton *button)
{
  gboolean active = gtk_toggle_button_get_active (button);

  if (self->updating || (!active && button != self->log_button))
    return;
  for (Tab tab = 0; tab < TAB_COUNT; tab++)
    if (button == self->tab_buttons[tab])
      self->wanted = tab;
  for (ZaryRelation relation = 0; relation <= ZARY_RELATION_AT_MOST; relation++)
    if (button == self->relation_buttons[relation])
      self->chart.look.relation = relation;
  if (button == self->log_button)
    self->chart.look.log = active;
  apply (self);
}

static void zoomed_cb (ZaryDiceStage *self, gint64 from, gint64 to)
{
  self->chart.look.zoomed = TRUE;
  self->chart.look.zoom = (ZaryDiceRange){ from, to };
  apply (self);
}

static void open_zoom (GtkMenuButton *button, gpointer stage)
{
  const ZaryDiceChart *chart = &ZARY_DICE_STAGE (stage)->chart;

  if (gtk_menu_button_get_popover (button) == NULL) {
    GtkWidget *zoom = g_object_new (ZARY_TYPE_DICE_ZOOM, NULL);

    g_signal_connect_swapped (zoom, "zoomed", G_CALLBACK (zoomed_cb), stage);
    gtk_menu_button_set_popover (button, zoom);
  }
  zary_dice_zoom_set_ranges (ZARY_DICE_ZOOM (gtk_menu_button_get_popover (button)),
                             zary_dice_look_get_range (&chart->look, chart->answer),
                             zary_dice_range_whole (chart->answer));
}

static void unzoomed_cb (ZaryDiceStage *self)
{
  /* Its button is about to turn insensitive. */
  gtk_widget_grab_focus (GTK_WIDGET (self->chart_view));
  self->chart.look.zoomed = FALSE;
  apply (self);
}

static void picked_cb (ZaryDiceStage *self, gint64 total)
{
  g_signal_emit_by_name (self, "picked", total);
}

static void zary_dice_stage_finalize (GObject *object)
{
  g_clear_object (&ZARY_DICE_STAGE (object)->chart.answer);
  G_OBJECT_CLASS (zary_dice_stage_parent_class)->finalize (object);
}

#define BIND_CHILD_AS(widget_class, id, member)                                                    \
  gtk_widget_class_bind_template_child_full (widget_class, id, FALSE,                              \
                                             G_STRUCT_OFFSET (ZaryDiceStage, member))

static void bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("dice-stage"));
  BIND_CHILD_AS (widget_class, "chart_tab", tab_buttons[TAB_CHART]);
  BIND_CHILD_AS (widget_class, "table_tab", tab_buttons[TAB_TABLE]);
  BIND_CHILD_AS (widget_class, "square_tab", tab_buttons[TAB_SQUARE]);
  BIND_CHILD_AS (widget_class, "exactly_button", relation_buttons[ZARY_RELATION_EXACTLY]);
  BIND_CHILD_AS (widget_class, "at_least_button", relation_buttons[ZARY_RELATION_AT_LEAST]);
  BIND_CHILD_AS (widget_class, "at_most_button", relation_buttons[ZARY_RELATION_AT_MOST]);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceStage, log_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceStage, relation_tools);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceStage, chart_tools);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceStage, unzoom_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceStage, zoom_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceStage, pictures);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceStage, chart_view);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceStage, table);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceStage, square_view);
  gtk_widget_class_bind_template_callback (widget_class, tool_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoomed_cb);
  gtk_widget_class_bind_template_callback (widget_class, unzoomed_cb);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
}

static void zary_dice_stage_class_init (ZaryDiceStageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_dice_stage_finalize;
  zary_class_add_signal (klass, "picked", 1, G_TYPE_INT64);
  zary_class_add_signal (klass, "changed", 0);

  g_type_ensure (ZARY_TYPE_DICE_CHART_VIEW);
  g_type_ensure (ZARY_TYPE_DICE_SQUARE_VIEW);
  g_type_ensure (ZARY_TYPE_DICE_TABLE);
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void zary_dice_stage_init (ZaryDiceStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->zoom_button, open_zoom, self, NULL);
  self->chart.keyed = TRUE;
  self->just_loaded = TRUE;
}

void zary_dice_stage_load (ZaryDiceStage *self, const ZaryFields *view)
{
  self->chart.look = zary_dice_look_load (view);
  self->just_loaded = TRUE;
  if (g_str_equal (zary_fields_get (view, "view", ""), "square"))
    self->wanted = TAB_SQUARE;
  else
    self->wanted = zary_fields_get_flag (view, "table") ? TAB_TABLE : TAB_CHART;
  self->shown = self->wanted;
}

void zary_dice_stage_save (ZaryDiceStage *self, ZaryFields *view)
{
  zary_dice_look_save (&self->chart.look, view);
  zary_fields_set_flag (view, "table", self->wanted == TAB_TABLE);
  if (self->shown == TAB_SQUARE)
    zary_fields_set (view, "view", "square");
}

static void take_answer (ZaryDiceStage *self, ZaryDiceAnswer *answer)
{
  /* A zoom belongs to the totals that it was made on. */
  if (!self->just_loaded && !zary_dice_range_equal (zary_dice_range_whole (answer),
                                                    zary_dice_range_whole (self->chart.answer)))
    self->chart.look.zoomed = FALSE;
  self->just_loaded = FALSE;
  g_set_object (&self->chart.answer, answer);
}

void zary_dice_stage_show (ZaryDiceStage *self, ZaryDiceAnswer *answer, guint selected,
                           gboolean concealed)
{
  if (answer != NULL)
    take_answer (self, answer);
  self->chart.look.selected = selected;
  self->chart.concealed = concealed;
  update (self);
}

void zary_dice_stage_show_rolls (ZaryDiceStage *self, const ZarySimulation *simulation)
{
  self->chart.simulation = simulation;
  if (self->chart.answer != NULL)
    zary_dice_chart_view_show (self->chart_view, &self->chart);
}

char *zary_dice_stage_copy (ZaryDiceStage *self)
{
  return self->shown == TAB_TABLE ? zary_dice_table_copy_row (self->table) : NULL;
}

void zary_dice_stage_open_chart (ZaryDiceStage *self)
{
  self->wanted = TAB_CHART;
  update (self);
}
