#include "app/pages/nardy/position/tabs/race.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/judge/describe.h"
#include "core/nardy/words/describe.h"
#include "core/number/format.h"
#include "widgets/figures.h"
#include "widgets/helpers.h"
#include "widgets/nardy/race-graph.h"
#include "widgets/paint/nardy/board/words.h"

#define LEAST_MARS 0.005 /* that is worth a sentence */

struct _ZaryRaceTab {
  ZaryPositionPart parent_instance;

  ZaryFigures *figures;
  ZaryRaceGraph *race_graph;
  GtkLabel *outlook;
  GtkLabel *method_note;
};

G_DEFINE_FINAL_TYPE (ZaryRaceTab, zary_race_tab, ZARY_TYPE_POSITION_PART)

static void add_bearoff (ZaryRaceTab *self, const char *side, const ZaryBearoff *bearoff)
{
  /* Translators: in these two, %s is "White" or "Black". */
  g_autofree char *rolls_name = g_strdup_printf (_ ("%s: mean rolls"), side);
  g_autofree char *waste_name = g_strdup_printf (_ ("%s: wasted pips"), side);
  g_autofree char *rolls = zary_format_fixed (bearoff->mean_rolls, 3);
  g_autofree char *waste = zary_format_fixed (bearoff->wasted_pips, 2);

  zary_figures_add (self->figures, rolls_name, rolls, NULL);
  zary_figures_add (self->figures, waste_name, waste, NULL);
}

/* What the judge adds: the mars, and until both sides are home the chance itself. */
static char *describe_outlook (ZaryNardyAnswer *answer, ZaryPlayer on_roll)
{
  const ZaryJudgement *judgement = zary_nardy_answer_get_judgement (answer);

  if (judgement == NULL || judgement->is_over)
    return NULL;

  ZaryChances chances = judgement->outlook.chances;
  gboolean has_mars =
      zary_chances_get_win (chances, 2) + zary_chances_get_lose (chances, 2) >= LEAST_MARS;
  g_autofree char *mars = has_mars ? zary_judge_describe_mars (&judgement->outlook) : NULL;
  g_auto (ZaryNardyStatement) said =
      zary_nardy_figure_describe (ZARY_NARDY_FIGURE_OUTLOOK, answer, on_roll);

  if (zary_nardy_answer_get_race (answer) != NULL)
    return g_steal_pointer (&mars);
  return g_strdup_printf ("%s: %s. %s", said.name, said.value, mars != NULL ? mars : "");
}

static void zary_race_tab_show_answer (ZaryPositionPart *part, ZaryPositionModel *model,
                                       ZaryNardyAnswer *answer)
{
  ZaryRaceTab *self = ZARY_RACE_TAB (part);
  const ZaryRace *race = zary_nardy_answer_get_race (answer);
  const ZaryPosition *position = &zary_nardy_answer_get_question (answer)->position;
  ZaryNardyLook look = zary_position_model_get_look (model);
  g_autoptr (GError) error = NULL;

  zary_figures_clear (self->figures);
  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++) {
    const char *name = zary_board_describe_side (look.board, side);

    if (race != NULL) {
      add_bearoff (self, name, &race->sides[side]);
    } else {
      g_autofree char *sum = zary_nardy_describe_pip_sum (position, side);
      zary_figures_add (self->figures, name, sum, NULL);
    }
  }
  zary_race_graph_set (self->race_graph, race, look.board);
  if (look.focus == ZARY_NARDY_FIGURE_PIPS) {
    zary_label_set_or_hide (self->outlook, NULL);
    zary_label_set_or_hide (self->method_note, _ ("Each side counts in its own numbering."));
    return;
  }
  zary_label_take_or_hide (self->outlook, describe_outlook (answer, look.board.on_roll));
  zary_race_check (position, &error);
  zary_label_set_or_hide (self->method_note,
                          error != NULL ? error->message : zary_nardy_describe_race_method (race));
}

static void zary_race_tab_class_init (ZaryRaceTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ZARY_POSITION_PART_CLASS (klass)->show_answer = zary_race_tab_show_answer;
  g_type_ensure (ZARY_TYPE_FIGURES);
  g_type_ensure (ZARY_TYPE_RACE_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-race-tab"));
  gtk_widget_class_bind_template_child (widget_class, ZaryRaceTab, figures);
  gtk_widget_class_bind_template_child (widget_class, ZaryRaceTab, race_graph);
  gtk_widget_class_bind_template_child (widget_class, ZaryRaceTab, outlook);
  gtk_widget_class_bind_template_child (widget_class, ZaryRaceTab, method_note);
}

static void zary_race_tab_init (ZaryRaceTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
