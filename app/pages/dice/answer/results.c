#include "app/pages/dice/answer/results.h"

#include "app/pages/dice/answer/comparison.h"
#include "core/base/error.h"
#include "core/dice/words/figures.h"
#include "core/dice/words/headline.h"
#include "widgets/figures.h"
#include "widgets/headline.h"
#include "widgets/helpers.h"

struct _ZaryDiceResults {
  GtkBox parent_instance;

  ZaryDiceModel *model;
  ZaryHeadline *headline;
  ZaryDiceComparison *comparison;
  ZaryFigures *duel;
  ZaryFigures *chance;
  ZaryFigures *statistics;
};

G_DEFINE_FINAL_TYPE (ZaryDiceResults, zary_dice_results, GTK_TYPE_BOX)

/* The fraction in a headline comes with its percentage. */
static gboolean repeats_headline (const ZaryDiceFigure *figure, const ZaryDiceHeadline *headline)
{
  if (g_str_equal (figure->id, "favourable") || g_str_equal (figure->id, "outcomes"))
    return headline->gives_ways;
  if (g_str_equal (headline->id, "probability") && g_str_equal (figure->id, "percent"))
    return TRUE;
  return g_str_equal (figure->id, headline->id) && g_str_equal (figure->value, figure->full);
}

/* Takes @figures. */
static void list_figures (ZaryFigures *list, GPtrArray *figures, const ZaryDiceHeadline *headline)
{
  gboolean any = FALSE;

  zary_figures_clear (list);
  for (guint i = 0; i < figures->len; i++) {
    const ZaryDiceFigure *figure = figures->pdata[i];

    if (repeats_headline (figure, headline))
      continue;
    zary_figures_add (list, figure->name, figure->value, figure->full);
    any = TRUE;
  }
  gtk_widget_set_visible (GTK_WIDGET (list), any);
  g_ptr_array_unref (figures);
}

static void zary_dice_results_class_init (ZaryDiceResultsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ZARY_TYPE_DICE_COMPARISON);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("dice-results"));
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceResults, headline);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceResults, comparison);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceResults, duel);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceResults, chance);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceResults, statistics);
}

static void zary_dice_results_init (ZaryDiceResults *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void show_figures (ZaryDiceResults *self, ZaryDiceAnswer *answer, const ZaryDiceEntry *entry,
                          const char *focus)
{
  g_auto (ZaryDiceHeadline) headline = zary_dice_headline_make (answer, entry, focus);

  zary_headline_set (self->headline, headline.question, headline.value, headline.detail);
  list_figures (self->duel, zary_dice_describe_duel (answer), &headline);
  list_figures (self->chance, zary_dice_describe_chance (entry), &headline);
  list_figures (self->statistics, zary_dice_describe_stats (entry), &headline);
}

/* Without an answer only the headline goes. The rest stays, for the page to dim. */
static void show (ZaryDiceResults *self)
{
  ZaryPageModel *model = ZARY_PAGE_MODEL (self->model);
  const ZaryDiceEntry *entry = zary_dice_model_get_entry (self->model);
  const GError *refusal = zary_page_model_get_refusal (model);

  if (entry != NULL)
    show_figures (self, zary_dice_model_get_chart (self->model).answer, entry,
                  zary_page_model_get_focus (model));
  else
    zary_headline_set (self->headline, NULL, NULL,
                       refusal != NULL && zary_error_get_field (refusal) == NULL ? refusal->message
                                                                                 : NULL);
}

void zary_dice_results_bind (ZaryDiceResults *self, ZaryDiceModel *model)
{
  self->model = model;
  zary_dice_model_watch (model, G_CALLBACK (show), self);
  zary_dice_comparison_bind (self->comparison, model);
}
