#include "app/pages/nardy/position/tabs/tries.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/words/describe.h"
#include "core/number/format.h"
#include "widgets/figures.h"
#include "widgets/helpers.h"
#include "widgets/input.h"

struct _ZaryTriesTab {
  ZaryPositionPart parent_instance;

  ZaryInput *tries;
  ZaryFigures *figures;
  GtkLabel *method_note;
};

G_DEFINE_FINAL_TYPE (ZaryTriesTab, zary_tries_tab, ZARY_TYPE_POSITION_PART)

static void zary_tries_tab_show_question (ZaryPositionPart *part, ZaryPositionModel *model)
{
  zary_input_set_text (ZARY_TRIES_TAB (part)->tries, zary_position_model_get_tries (model));
}

/* The headline has its own chance, and its fraction too if that is short. */
static void add_chance (ZaryTriesTab *self, const char *name, mpq_srcptr chance,
                        gboolean is_headline)
{
  g_autofree char *percent = zary_format_percent (chance);
  g_autofree char *fraction = zary_format_helpful_fraction (chance);
  g_autofree char *full = zary_format_fraction (chance, ZARY_LENGTH_FULL);
  const gboolean is_long = fraction == NULL && mpz_cmp_ui (mpq_denref (chance), 1) > 0;

  if (is_long || !is_headline)
    zary_figures_add_rounded (self->figures, name, percent, fraction, is_long ? full : NULL);
}

static void zary_tries_tab_show_answer (ZaryPositionPart *part, ZaryPositionModel *model,
                                        ZaryNardyAnswer *answer)
{
  ZaryTriesTab *self = ZARY_TRIES_TAB (part);

  zary_figures_clear (self->figures);
  zary_label_set_or_hide (self->method_note, zary_position_model_hides_board (model)
                                                 ? NULL
                                                 : zary_nardy_describe_tries_note ());
  if (answer == NULL)
    return;

  const gboolean leads_every_time =
      zary_position_model_get_look (model).focus == ZARY_NARDY_FIGURE_EVERY_TIME;

  add_chance (self, _ ("At least once"), zary_nardy_answer_get_at_least_once (answer),
              !leads_every_time);
  add_chance (self, _ ("Every time"), zary_nardy_answer_get_every_time (answer), leads_every_time);
}

static void edited_cb (ZaryTriesTab *self)
{
  zary_position_model_set_tries (zary_position_part_get_model (self),
                                 zary_input_get_text (self->tries));
}

static void zary_tries_tab_class_init (ZaryTriesTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ZARY_POSITION_PART_CLASS (klass)->show_question = zary_tries_tab_show_question;
  ZARY_POSITION_PART_CLASS (klass)->show_answer = zary_tries_tab_show_answer;
  g_type_ensure (ZARY_TYPE_FIGURES);
  g_type_ensure (ZARY_TYPE_INPUT);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-tries-tab"));
  gtk_widget_class_bind_template_child (widget_class, ZaryTriesTab, tries);
  gtk_widget_class_bind_template_child (widget_class, ZaryTriesTab, figures);
  gtk_widget_class_bind_template_child (widget_class, ZaryTriesTab, method_note);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
}

static void zary_tries_tab_init (ZaryTriesTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
