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

struct _ZaryRpsPage {
  ZaryPage parent_instance;

  ZaryRpsModel *model;

  ZaryInput *inputs[ZARY_RPS_INPUT_COUNT];
  GtkCheckButton *rps_unequal;
  GtkStack *rps_pictures;
  ZaryPictureView *rounds_chart;
  ZaryPictureView *players_chart;
  ZaryPictureView *split_picture;
  ZaryHeadline *headline;
  ZaryHeadline *second_headline;
  ZaryFigures *figures;
  GtkLabel *working;
};

G_DEFINE_FINAL_TYPE (ZaryRpsPage, zary_rps_page, ZARY_TYPE_PAGE)

static void add_figure (ZaryRpsPage *self, const ZaryRpsOdds *odds, ZaryRpsFigure figure)
{
  g_auto (ZaryRpsStatement) shown = zary_rps_describe_figure (odds, figure, ZARY_LENGTH_SHORT);
  g_auto (ZaryRpsStatement) full = zary_rps_describe_figure (odds, figure, ZARY_LENGTH_FULL);

  zary_figures_add_rounded (self->figures, shown.name, shown.value, shown.exact,
                            full.exact != NULL ? full.exact : full.value);
}

static void show_headline (ZaryHeadline *headline, const ZaryRpsOdds *odds, ZaryRpsFigure figure)
{
  g_auto (ZaryRpsStatement) said = zary_rps_describe_figure (odds, figure, ZARY_LENGTH_SHORT);
  g_auto (ZaryRpsStatement) full = zary_rps_describe_figure (odds, figure, ZARY_LENGTH_FULL);

  zary_headline_set (headline, said.name, said.value, said.exact);
  if (!g_str_equal (said.value, full.value) || g_strcmp0 (said.exact, full.exact) != 0)
    zary_headline_offer_digits (headline, full.exact != NULL ? full.exact : full.value);
}

/* People take one of these two chances for the other, so neither is shown alone. */
static ZaryRpsFigure find_twin (const ZaryRpsOdds *odds, ZaryRpsFigure figure)
{
  if (figure == ZARY_RPS_FIGURE_WITHIN && odds->winner_curve != NULL)
    return ZARY_RPS_FIGURE_WINNER_WITHIN;
  return figure == ZARY_RPS_FIGURE_WINNER_WITHIN ? ZARY_RPS_FIGURE_WITHIN : figure;
}

static ZaryPicture *make_picture (ZaryRpsPage *self, const ZaryView *view, ZaryAnswer *answer)
{
  g_autoptr (ZaryFields) settings = zary_fields_new ();

  zary_fields_set (settings, "focus", zary_page_model_get_focus (ZARY_PAGE_MODEL (self->model)));
  return zary_picture_new (view, answer, settings, NULL);
}

static void show_figures (ZaryRpsPage *self, ZaryAnswer *answer)
{
  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (answer);
  g_autoptr (ZaryPicture) picture =
      make_picture (self, zary_rps_model_get_view (self->model), answer);
  ZaryRpsFigure first = zary_rps_picture_get_headline (picture);
  ZaryRpsFigure second = find_twin (odds, first);

  show_headline (self->headline, odds, first);
  show_headline (self->second_headline, odds, second);
  gtk_widget_set_visible (GTK_WIDGET (self->second_headline), second != first);
  zary_figures_clear (self->figures);
  for (ZaryRpsFigure figure = 0; figure < ZARY_RPS_FIGURE_COUNT; figure++)
    if (figure != first && figure != second)
      add_figure (self, odds, figure);
}

static void zary_rps_page_show_question (ZaryPage *page)
{
  ZaryRpsPage *self = ZARY_RPS_PAGE (page);
  ZaryAnswer *answer = zary_page_model_get_answer (ZARY_PAGE_MODEL (self->model));

  for (ZaryRpsInput input = 0; input < ZARY_RPS_INPUT_COUNT; input++)
    zary_input_set_text (self->inputs[input], zary_rps_model_get_text (self->model, input));
  gtk_check_button_set_active (self->rps_unequal, zary_rps_model_has_signs (self->model));
  gtk_stack_set_visible_child_name (self->rps_pictures,
                                    zary_rps_model_get_view (self->model)->name);
  /* The headline follows the picture. */
  if (answer != NULL)
    show_figures (self, answer);
}

static void show_pictures (ZaryRpsPage *self, ZaryAnswer *answer)
{
  zary_picture_view_take (self->rounds_chart, make_picture (self, &zary_rps_rounds_view, answer));
  zary_picture_view_take (self->players_chart, make_picture (self, &zary_rps_players_view, answer));
  zary_picture_view_take (self->split_picture, make_picture (self, &zary_rps_split_view, answer));
}

static void zary_rps_page_show_answer (ZaryPage *page, ZaryAnswer *answer, const GError *error)
{
  ZaryRpsPage *self = ZARY_RPS_PAGE (page);

  /* The rest stays, dimmed, so that the page does not flicker while a number is retyped. */
  if (answer == NULL) {
    zary_headline_set (self->headline, NULL, NULL, error != NULL ? error->message : NULL);
    gtk_widget_set_visible (GTK_WIDGET (self->second_headline), FALSE);
    return;
  }
  g_autofree char *working = zary_rps_describe_working (zary_rps_answer_get_odds (answer));
  gtk_label_set_text (self->working, working);
  show_figures (self, answer);
  show_pictures (self, answer);
}

static void edited_cb (ZaryRpsPage *self, ZaryInput *edited)
{
  for (ZaryRpsInput input = 0; input < ZARY_RPS_INPUT_COUNT; input++)
    if (self->inputs[input] == edited)
      zary_rps_model_set_text (self->model, input, zary_input_get_text (edited));
}

static void unequal_toggled_cb (ZaryRpsPage *self, GtkCheckButton *button)
{
  zary_rps_model_set_has_signs (self->model, gtk_check_button_get_active (button));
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
  bind_input (widget_class, "rps_signs", ZARY_RPS_INPUT_SIGNS);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, rps_unequal);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, rps_pictures);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, rounds_chart);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, players_chart);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, split_picture);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, headline);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, second_headline);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, figures);
  gtk_widget_class_bind_template_child (widget_class, ZaryRpsPage, working);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, unequal_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, view_chosen_cb);
}

static void zary_rps_page_init (ZaryRpsPage *self)
{
  self->model = zary_page_take_model (ZARY_PAGE (self), g_object_new (ZARY_TYPE_RPS_MODEL, NULL));
  gtk_widget_init_template (GTK_WIDGET (self));
}
