#include "app/pages/dice/answer/stage.h"

#include "app/pages/dice/answer/zoom.h"
#include "core/dice/words/describe.h"
#include "widgets/dice/chart-view.h"
#include "widgets/dice/sweep-view.h"
#include "widgets/dice/table-view.h"
#include "widgets/helpers.h"
#include "widgets/paint/dice/views.h"
#include "widgets/picture-view.h"

struct _ZaryDiceStage {
  GtkBox parent_instance;

  GtkToggleButton *tab_buttons[ZARY_DICE_TAB_COUNT];
  GtkToggleButton *relation_buttons[ZARY_RELATION_AT_MOST + 1];
  GtkToggleButton *log_button;
  GtkWidget *relation_tools;
  GtkWidget *chart_tools;
  GtkWidget *unzoom_button;
  GtkMenuButton *zoom_button;
  GtkStack *pictures;
  ZaryDiceChartView *chart_view;
  ZaryDiceSweepView *sweep_view;
  ZaryDiceTableView *table;
  ZaryPictureView *square_view;
  ZaryDiceModel *model;
};

G_DEFINE_FINAL_TYPE (ZaryDiceStage, zary_dice_stage, GTK_TYPE_BOX)

static gboolean has_sweep (const ZaryDiceChart *chart)
{
  return zary_dice_answer_get_sweep (chart->answer) != NULL;
}

static void show_tools (ZaryDiceStage *self, const ZaryDiceChart *chart)
{
  const ZaryDiceLook *look = &chart->look;
  const gboolean shows_totals = look->tab == ZARY_DICE_TAB_CHART && !has_sweep (chart);
  const gboolean compares_totals = look->tab == ZARY_DICE_TAB_TABLE && !has_sweep (chart) &&
                                   zary_dice_answer_get_count (chart->answer) > 1;

  for (ZaryDiceTab tab = 0; tab < ZARY_DICE_TAB_COUNT; tab++) {
    GtkWidget *button = GTK_WIDGET (self->tab_buttons[tab]);
    g_autoptr (GError) error = NULL;

    gtk_widget_set_sensitive (button, zary_dice_model_check_tab (self->model, tab, &error));
    gtk_widget_set_tooltip_text (button, error != NULL ? error->message : NULL);
  }
  for (ZaryRelation relation = 0; relation <= ZARY_RELATION_AT_MOST; relation++) {
    GtkWidget *button = GTK_WIDGET (self->relation_buttons[relation]);
    const char *name = zary_dice_describe_chart (chart->answer, relation);

    gtk_widget_set_tooltip_text (button, name);
    zary_widget_set_accessible_label (button, name);
  }
  gtk_toggle_button_set_active (self->tab_buttons[look->tab], TRUE);
  gtk_toggle_button_set_active (self->relation_buttons[look->relation], TRUE);
  gtk_toggle_button_set_active (self->log_button, look->log);
  gtk_widget_set_visible (self->relation_tools, shows_totals || compares_totals);
  gtk_widget_set_visible (self->chart_tools, shows_totals);
  gtk_widget_set_sensitive (GTK_WIDGET (self->zoom_button), TRUE);
  gtk_widget_set_visible (self->unzoom_button, look->zoomed && shows_totals);
}

static void show_square (ZaryDiceStage *self, const ZaryDiceChart *chart)
{
  ZaryPicture picture = { .view = &zary_dice_square_view,
                          .answer = ZARY_ANSWER (chart->answer),
                          .look = &chart->look,
                          .concealed = chart->concealed };

  zary_picture_view_take (self->square_view, zary_picture_copy (&picture));
}

/* Returns the widget that shows the tab of @chart. */
static gpointer show_picture (ZaryDiceStage *self, const ZaryDiceChart *chart)
{
  switch (chart->look.tab) {
  case ZARY_DICE_TAB_TABLE:
    zary_dice_table_view_show (self->table, chart->answer, &chart->look);
    return self->table;
  case ZARY_DICE_TAB_SQUARE:
    show_square (self, chart);
    return self->square_view;
  case ZARY_DICE_TAB_CHART:
    break;
  }
  if (!has_sweep (chart))
    return self->chart_view;
  zary_dice_sweep_view_show (self->sweep_view, chart);
  return self->sweep_view;
}

static void show (ZaryDiceStage *self)
{
  const ZaryDiceChart chart = zary_dice_model_get_chart (self->model);
  const ZaryDiceDraft *draft = zary_dice_model_get_draft (self->model);

  if (chart.answer == NULL)
    return;
  /* Even out of sight, as it must let go of an earlier simulation. */
  zary_dice_chart_view_show (self->chart_view, &chart);
  zary_dice_chart_view_set_drags_band (self->chart_view, draft->relation == ZARY_RELATION_BETWEEN &&
                                                             !zary_dice_draft_is_overruled (draft));
  gtk_stack_set_visible_child (self->pictures, show_picture (self, &chart));
  show_tools (self, &chart);
}

static void tool_clicked_cb (ZaryDiceStage *self, const GtkToggleButton *button)
{
  ZaryDiceLook look = zary_dice_model_get_chart (self->model).look;

  for (ZaryDiceTab tab = 0; tab < ZARY_DICE_TAB_COUNT; tab++)
    if (button == self->tab_buttons[tab])
      zary_dice_model_set_tab (self->model, tab);
  for (ZaryRelation relation = 0; relation <= ZARY_RELATION_AT_MOST; relation++)
    if (button == self->relation_buttons[relation])
      zary_dice_model_set_scale (self->model, relation, look.log);
  if (button == self->log_button)
    zary_dice_model_set_scale (self->model, look.relation, !look.log);
}

static void zoomed_cb (ZaryDiceStage *self, gint64 from, gint64 to)
{
  zary_dice_model_set_zoom (self->model, &(ZaryDiceRange){ from, to });
}

static void zoom_opened_cb (ZaryDiceStage *self, ZaryDiceZoom *zoom)
{
  ZaryDiceChart chart = zary_dice_model_get_chart (self->model);

  zary_dice_zoom_set_ranges (zoom, zary_dice_look_get_range (&chart.look, chart.answer),
                             zary_dice_range_whole (chart.answer));
}

static void unzoomed_cb (ZaryDiceStage *self)
{
  /* Its button is about to go. */
  gtk_widget_grab_focus (GTK_WIDGET (self->chart_view));
  zary_dice_model_set_zoom (self->model, NULL);
}

static void picked_cb (ZaryDiceStage *self, gint64 number)
{
  const ZaryDiceChart chart = zary_dice_model_get_chart (self->model);

  (has_sweep (&chart) ? zary_dice_model_choose_value : zary_dice_model_pick) (self->model, number);
}

static void banded_cb (ZaryDiceStage *self, gint64 from, gint64 to)
{
  zary_dice_model_set_band (self->model, (ZaryDiceRange){ from, to });
}

static void row_marked_cb (ZaryDiceStage *self, const char *text)
{
  zary_dice_model_set_marked_row (self->model, text);
}

#define BIND_CHILD_AS(widget_class, id, member)                                                    \
  gtk_widget_class_bind_template_child_full (widget_class, id, FALSE,                              \
                                             G_STRUCT_OFFSET (ZaryDiceStage, member))

static void bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("dice-stage"));
  BIND_CHILD_AS (widget_class, "chart_tab", tab_buttons[ZARY_DICE_TAB_CHART]);
  BIND_CHILD_AS (widget_class, "table_tab", tab_buttons[ZARY_DICE_TAB_TABLE]);
  BIND_CHILD_AS (widget_class, "square_tab", tab_buttons[ZARY_DICE_TAB_SQUARE]);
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
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceStage, sweep_view);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceStage, table);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceStage, square_view);
  gtk_widget_class_bind_template_callback (widget_class, tool_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_marked_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_opened_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoomed_cb);
  gtk_widget_class_bind_template_callback (widget_class, unzoomed_cb);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, banded_cb);
}

static void zary_dice_stage_class_init (ZaryDiceStageClass *klass)
{
  g_type_ensure (ZARY_TYPE_DICE_CHART_VIEW);
  g_type_ensure (ZARY_TYPE_DICE_ZOOM);
  g_type_ensure (ZARY_TYPE_DICE_SWEEP_VIEW);
  g_type_ensure (ZARY_TYPE_DICE_TABLE_VIEW);
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void zary_dice_stage_init (ZaryDiceStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void zary_dice_stage_bind (ZaryDiceStage *self, ZaryDiceModel *model)
{
  self->model = model;
  zary_dice_model_watch (model, G_CALLBACK (show), self);
  g_signal_connect_object (model, "rolled", G_CALLBACK (show), self, G_CONNECT_SWAPPED);
}

void zary_dice_stage_make_bare (ZaryDiceStage *self)
{
  gtk_widget_set_visible (gtk_widget_get_first_child (GTK_WIDGET (self)), FALSE);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "zary-card");
}
