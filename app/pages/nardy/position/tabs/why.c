#include "app/pages/nardy/position/tabs/why.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/comparison.h"
#include "widgets/helpers.h"
#include "widgets/nardy/count-table.h"
#include "widgets/nardy/roll-grid.h"

struct _ZaryWhyTab {
  ZaryPositionPart parent_instance;

  GtkWidget *comparison;
  GtkLabel *chosen_play;
  GtkLabel *best_play;
  GtkGrid *count_table;
  GtkWidget *replies;
  ZaryRollGrid *grid;
  GtkLabel *reason;
};

G_DEFINE_FINAL_TYPE (ZaryWhyTab, zary_why_tab, ZARY_TYPE_POSITION_PART)

static char *describe_replies (const ZaryContrast *contrast, const ZaryNardyLook *look)
{
  if (zary_roll_is_set (look->reply))
    return zary_comparison_describe_reply (contrast, look->shows_best, look->reply);

  g_autofree char *gaps = zary_comparison_describe_gaps (contrast);
  const char *hint = _ ("Click a reply to see it.");

  return gaps != NULL ? g_strjoin (" ", gaps, hint, NULL) : g_strdup (hint);
}

static void zary_why_tab_show_answer (ZaryPositionPart *part, ZaryPositionModel *model,
                                      ZaryNardyAnswer *answer)
{
  ZaryWhyTab *self = ZARY_WHY_TAB (part);
  const ZaryContrast *contrast = zary_nardy_answer_get_contrast (answer);
  ZaryNardyLook look = zary_position_model_get_look (model);

  gtk_widget_set_visible (self->comparison, contrast != NULL);
  if (contrast == NULL)
    return;

  g_autofree char *chosen = zary_ranked_play_describe (&contrast->chosen.play);
  g_autofree char *best = zary_ranked_play_describe (&contrast->best.play);

  zary_label_take_or_hide (self->chosen_play, g_strdup_printf (_ ("This play: %s"), chosen));
  zary_label_take_or_hide (self->best_play, g_strdup_printf (_ ("The best: %s"), best));
  zary_count_table_fill (self->count_table, contrast, C_ ("play", "This"));
  gtk_widget_set_visible (self->replies, contrast->has_replies);
  if (!contrast->has_replies)
    return;
  zary_roll_grid_show_gaps (self->grid, contrast);
  zary_roll_grid_select (self->grid, look.reply);
  zary_label_take_or_hide (self->reason, describe_replies (contrast, &look));
}

/* A second click takes the reply off the board. */
static void chosen_cb (ZaryWhyTab *self, int index)
{
  ZaryPositionModel *model = zary_position_part_get_model (self);
  gboolean is_shown =
      zary_roll_equal (zary_position_model_get_look (model).reply, zary_roll_at (index));

  zary_position_model_choose_reply (model, is_shown ? ZARY_NO_ROLL : zary_roll_at (index));
}

static void zary_why_tab_class_init (ZaryWhyTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ZARY_POSITION_PART_CLASS (klass)->show_answer = zary_why_tab_show_answer;
  g_type_ensure (ZARY_TYPE_ROLL_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-why-tab"));
  gtk_widget_class_bind_template_child (widget_class, ZaryWhyTab, comparison);
  gtk_widget_class_bind_template_child (widget_class, ZaryWhyTab, chosen_play);
  gtk_widget_class_bind_template_child (widget_class, ZaryWhyTab, best_play);
  gtk_widget_class_bind_template_child (widget_class, ZaryWhyTab, count_table);
  gtk_widget_class_bind_template_child (widget_class, ZaryWhyTab, replies);
  gtk_widget_class_bind_template_child (widget_class, ZaryWhyTab, grid);
  gtk_widget_class_bind_template_child (widget_class, ZaryWhyTab, reason);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void zary_why_tab_init (ZaryWhyTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
