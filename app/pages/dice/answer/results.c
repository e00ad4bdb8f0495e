#include "app/pages/dice/answer/results.h"

#include "app/pages/dice/answer/comparison.h"
#include "core/base/error.h"
#include "core/dice/words/describe.h"
#include "core/dice/words/figures.h"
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

static void list_figures (ZaryFigures *list, const GPtrArray *figures,
                          const ZaryDiceFigure *left_out)
{
  zary_figures_clear (list);
  for (guint i = 0; i < figures->len; i++) {
    const ZaryDiceFigure *figure = figures->pdata[i];

    if (figure != left_out)
      zary_figures_add (list, figure->name, figure->value, figure->full);
  }
  gtk_widget_set_visible (GTK_WIDGET (list), figures->len > 0);
}

static const ZaryDiceFigure *find_figure (const GPtrArray *figures, const char *id)
{
  for (guint i = 0; i < figures->len; i++) {
    const ZaryDiceFigure *figure = figures->pdata[i];

    if (g_strcmp0 (figure->id, id) == 0)
      return figure;
  }
  return NULL;
}

/* What @figure answers. It has to stand alone, as practice shows nothing else. */
static char *make_caption (const ZaryDiceEntry *entry, const ZaryDiceFigure *figure)
{
  static const char *const chances[] = { "percent", "decimal", "probability", "one-in", NULL };
  static const char *const duels[] = { "beats", "ties", "loses", NULL };
  g_autofree char *roll = zary_dice_describe_entry (entry);
  g_autofree char *condition = zary_dice_describe_condition (entry);

  if (g_strv_contains (chances, figure->id))
    return zary_dice_describe_question (entry);
  if (g_strv_contains (duels, figure->id))
    return g_strdup (figure->name);
  if (g_str_equal (figure->id, "favourable"))
    return g_strdup_printf ("%s: %s, %s", figure->name, roll, condition);
  return g_strdup_printf ("%s: %s", figure->name, roll);
}

/* Only a chance gets a line of detail: the lists below give the rest. */
static char *make_detail (const ZaryDiceEntry *entry, const ZaryDiceFigure *figure)
{
  if (g_str_equal (figure->id, "probability"))
    return zary_dice_describe_result (entry);
  if (g_str_equal (figure->id, "percent"))
    return zary_dice_describe_ways (entry->chance->favourable, zary_sums_get_outcomes (entry->sums),
                                    ZARY_LENGTH_SHORT);
  return NULL;
}

static void show_headline (ZaryDiceResults *self, const ZaryDiceEntry *entry,
                           const ZaryDiceFigure *figure)
{
  g_autofree char *caption = make_caption (entry, figure);
  g_autofree char *detail = make_detail (entry, figure);

  zary_headline_set (self->headline, caption, figure->value, detail);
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
  g_autoptr (GPtrArray) duel = zary_dice_describe_duel (answer);
  g_autoptr (GPtrArray) chance = zary_dice_describe_chance (entry);
  g_autoptr (GPtrArray) statistics = zary_dice_describe_stats (entry);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  const ZaryDiceFigure *figure;

  g_ptr_array_extend (all, duel, NULL, NULL);
  g_ptr_array_extend (all, chance, NULL, NULL);
  g_ptr_array_extend (all, statistics, NULL, NULL);
  figure = find_figure (all, focus);
  if (figure == NULL)
    figure = find_figure (all, entry->chance != NULL ? "percent" : "mean");
  show_headline (self, entry, figure);

  list_figures (self->duel, duel, NULL);
  list_figures (self->chance, chance, g_str_equal (figure->id, "percent") ? figure : NULL);
  list_figures (self->statistics, statistics, NULL);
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
