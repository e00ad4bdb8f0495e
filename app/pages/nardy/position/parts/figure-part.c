#include "app/pages/nardy/position/parts/figure-part.h"

#include <glib/gi18n-lib.h>

#include "widgets/headline.h"
#include "widgets/helpers.h"

struct _ZaryFigurePart {
  ZaryPositionPart parent_instance;

  ZaryHeadline *headline;
  GtkLabel *subhead;
  GtkLabel *warning;
};

G_DEFINE_FINAL_TYPE (ZaryFigurePart, zary_figure_part, ZARY_TYPE_POSITION_PART)

static void zary_figure_part_show_answer (ZaryPositionPart *part, ZaryPositionModel *model,
                                          ZaryNardyAnswer *answer)
{
  ZaryFigurePart *self = ZARY_FIGURE_PART (part);

  if (answer == NULL) {
    zary_headline_set (self->headline, NULL, NULL, NULL);
    zary_label_set_or_hide (self->subhead, NULL);
    zary_label_set_or_hide (self->warning, NULL);
    return;
  }

  ZaryNardyLook look = zary_position_model_get_look (model);
  ZaryNardyFigure figure = zary_nardy_look_get_figure (&look, answer);
  g_auto (ZaryNardyStatement) said =
      zary_nardy_figure_describe (figure, answer, look.board.on_roll);
  gboolean is_count = figure == ZARY_NARDY_FIGURE_COUNT;
  /* The goal stands just above a count, but a question mark alone would not say what is asked. */
  const char *count_name = zary_page_model_is_concealed (ZARY_PAGE_MODEL (model))
                               ? _ ("How many of the 36 rolls?")
                               : NULL;

  zary_headline_set (self->headline, is_count ? count_name : said.name, said.value, said.detail);
  /* Under another headline, a grid of the goal still needs its count. */
  zary_label_take_or_hide (self->subhead, !is_count && figure != ZARY_NARDY_FIGURE_PROGRESS &&
                                                  zary_nardy_tab_has_goal (look.tab)
                                              ? zary_nardy_figure_describe_count (answer)
                                              : NULL);
  zary_label_take_or_hide (self->warning, zary_nardy_figure_describe_warning (
                                              figure, zary_nardy_answer_get_question (answer)));
}

static void zary_figure_part_class_init (ZaryFigurePartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ZARY_POSITION_PART_CLASS (klass)->show_answer = zary_figure_part_show_answer;
  g_type_ensure (ZARY_TYPE_HEADLINE);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-figure-part"));
  gtk_widget_class_bind_template_child (widget_class, ZaryFigurePart, headline);
  gtk_widget_class_bind_template_child (widget_class, ZaryFigurePart, subhead);
  gtk_widget_class_bind_template_child (widget_class, ZaryFigurePart, warning);
}

static void zary_figure_part_init (ZaryFigurePart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  zary_headline_make_compact (self->headline);
}
