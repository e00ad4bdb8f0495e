#include "app/pages/rps/page.h"

#include "app/pages/rps/model.h"
#include "core/rps/describe.h"
#include "widgets/figures.h"
#include "widgets/headline.h"
#include "widgets/helpers.h"
#include "widgets/input.h"
#include "widgets/paint/rps/views.h"
#include "widgets/picture-view.h"
#include "widgets/rps/chart.h"

#define MAX_SHOWN_FRACTION 16

struct _ZaryRpsPage {
  ZaryPage parent_instance;

  ZaryRpsModel *model;

  ZaryInput *inputs[ZARY_RPS_INPUT_COUNT];
  GtkStack *rps_pictures;
  ZaryPictureView *rounds_chart;
  ZaryPictureView *players_chart;
  ZaryPictureView *split_picture;
  ZaryHeadline *headline;
  ZaryFigures *figures;
  GtkLabel *working;
};

G_DEFINE_FINAL_TYPE (ZaryRpsPage, zary_rps_page, ZARY_TYPE_PAGE)

static void zary_rps_page_show_question (ZaryPage *page)
{
  ZaryRpsPage *self = ZARY_RPS_PAGE (page);

  for (ZaryRpsInput input = 0; input < ZARY_RPS_INPUT_COUNT; input++)
    zary_input_set_text (self->inputs[input], zary_rps_model_get_text (self->model, input));
  gtk_stack_set_visible_child_name (self->rps_pictures,
                                    zary_rps_model_get_view (self->model)->name);
}

static void add_figure (ZaryRpsPage *self, const ZaryRpsOdds *odds, ZaryRpsFigure figure)
{
  g_auto (ZaryRpsStatement) shown = zary_rps_describe_figure (odds, figure, ZARY_LENGTH_SHORT);
  g_auto (ZaryRpsStatement) full = zary_rps_describe_figure (odds, figure, ZARY_LENGTH_FULL);

  if (shown.exact == NULL) {
    zary_figures_add (self->figures, shown.name, shown.value, full.value);
  } else if (g_utf8_strlen (full.exact, -1) > MAX_SHOWN_FRACTION) {
    /* Too long to be worth reading, but still there to copy. */
    zary_figures_add (self->figures, shown.name, shown.value, full.exact);
  } else {
    g_autofree char *both = g_strdup_printf ("%s (%s)", shown.value, shown.exact);
    zary_figures_add (self->figures, shown.name, both, NULL);
  }
}

static void show_figures (ZaryRpsPage *self, const ZaryRpsOdds *odds)
{
  ZaryRpsFigure focus =
      zary_rps_figure_from_member (zary_page_model_get_focus (ZARY_PAGE_MODEL (self->model)));
  g_auto (ZaryRpsStatement) said = zary_rps_describe_figure (odds, focus, ZARY_LENGTH_SHORT);
  g_auto (ZaryRpsStatement) full = zary_rps_describe_figure (odds, focus, ZARY_LENGTH_FULL);
  g_autofree char *working = zary_rps_describe_working (odds);
  /* The list repeats a headline that was shortened, for its copy button. */
  gboolean is_whole =
      g_str_equal (said.value, full.value) && g_strcmp0 (said.exact, full.exact) == 0;

  zary_headline_set (self->headline, said.name, said.value, is_whole ? said.exact : NULL);
  zary_figures_clear (self->figures);
  for (ZaryRpsFigure figure = 0; figure < ZARY_RPS_FIGURE_COUNT; figure++)
    if (figure != focus || !is_whole)
      add_figure (self, odds, figure);
  gtk_label_set_text (self->working, working);
}

static void show_pictures (ZaryRpsPage *self, ZaryAnswer *answer)
{
  g_autoptr (ZaryFields) none = zary_fields_new ();

  zary_picture_view_take (self->rounds_chart,
                          zary_picture_new (&zary_rps_rounds_view, answer, none, NULL));
  zary_picture_view_take (self->players_chart,
                          zary_picture_new (&zary_rps_players_view, answer, none, NULL));
  zary_picture_view_take (self->split_picture,
                          zary_picture_new (&zary_rps_split_view, answer, none, NULL));
}

static void zary_rps_page_show_answer (ZaryPage *page, ZaryAnswer *answer, const GError *error)
{
  ZaryRpsPage *self = ZARY_RPS_PAGE (page);

  /* The rest stays, dimmed, so that the page does not flicker while a number is retyped. */
  if (answer == NULL) {
    zary_headline_set (self->headline, NULL, NULL, error != NULL ? error->message : NULL);
    return;
  }
  show_figures (self, zary_rps_answer_get_odds (answer));
  show_pictures (self, answer);
}

static void edited_cb (ZaryRpsPage *self, ZaryInput *edited)
{
  for (ZaryRpsInput input = 0; input < ZARY_RPS_INPUT_COUNT; input++)
    if (self->inputs[input] == edited)
      zary_rps_model_set_text (self->model, input, zary_input_get_text (edited));
}

static void picked_cb (ZaryRpsPage *self, const char *text, const ZaryPictureView *chart)
{
  zary_rps_model_set_text (
      self->model, chart == self->rounds_chart ? ZARY_RPS_INPUT_ROUNDS : ZARY_RPS_INPUT_PLAYERS,
      text);
}

static void view_chosen_cb (ZaryRpsPage *self, GParamSpec *spec, GtkStack *pictures)
{
  zary_rps_model_set_view (self->model, gtk_stack_get_visible_child_name (pictures));
}

static void bind_input (GtkWidgetClass *widget_class, const char *id, ZaryRpsInput input)
{
  gtk_widget_class_bind_template_child_full (widget_class, id, FALSE,
                                             G_STRUCT_OFFSET (ZaryRpsPage, inputs) +
                                                 (gssize) (input * sizeof (ZaryInput *)));
}

static void zary_rps_page_class_init (ZaryRpsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  ZaryPageClass *page_class = ZARY_PAGE_CLASS (klass);

  page_class->show_question = zary_rps_page_show_question;
  page_class->show_answer = zary_rps_page_show_answer;

  g_type_ensure (ZARY_TYPE_RPS_CHART);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("rps-page"));
  bind_input (widget_class, "rps_players", ZARY_RPS_INPUT_PLAYERS);
  bind_input (widget_class, "rps_rounds", ZARY_RPS_INPUT_ROUNDS);
  bind_input (widget_class, "rps_confidence", ZARY_RPS_INPUT_CONFIDENCE);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, rps_pictures);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, rounds_chart);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, players_chart);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, split_picture);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, headline);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, figures);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, working);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, view_chosen_cb);
}

static void zary_rps_page_init (ZaryRpsPage *self)
{
  self->model = zary_page_take_model (ZARY_PAGE (self), g_object_new (ZARY_TYPE_RPS_MODEL, NULL));
  gtk_widget_init_template (GTK_WIDGET (self));
}
