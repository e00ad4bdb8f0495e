#include "app/pages/fair/page.h"

#include <glib/gi18n-lib.h>

#include "app/pages/fair/pad.h"
#include "app/pages/fair/record-editor.h"
#include "core/base/error.h"
#include "core/fair/answer.h"
#include "core/fair/words/describe.h"
#include "core/fair/words/reading.h"
#include "widgets/fair/results.h"
#include "widgets/headline.h"
#include "widgets/helpers.h"
#include "widgets/picture-view.h"

struct _ZaryFairPage {
  ZaryPage parent_instance;

  ZaryFairModel *model;

  ZaryRecordEditor *record_editor;
  ZaryFairPad *pad;
  GtkWidget *switcher;
  GtkStack *fair_pictures;
  GtkDropDown *fair_player;
  GtkStringList *player_names;
  ZaryPictureView *faces_picture;
  ZaryPictureView *rolls_picture;
  GtkWidget *fair_blank;
  ZaryHeadline *headline;
  GtkLabel *grounds;
  GtkLabel *power;
  ZaryFigures *results;
  GtkLabel *reminder;
  GtkLabel *reading;
  GtkWidget *fair_working;
  GtkLabel *working;
};

G_DEFINE_FINAL_TYPE (ZaryFairPage, zary_fair_page, ZARY_TYPE_PAGE)

static void show_nothing (ZaryFairPage *self)
{
  zary_fair_results_show (self->results, NULL);
  zary_picture_view_take (self->faces_picture, NULL);
  zary_picture_view_take (self->rolls_picture, NULL);
  zary_label_set_or_hide (self->grounds, NULL);
  zary_label_set_or_hide (self->power, NULL);
  zary_label_set_or_hide (self->reading, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->headline), FALSE);
  gtk_widget_set_visible (self->fair_blank, TRUE);
  gtk_widget_set_visible (self->switcher, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->fair_player), FALSE);
  gtk_widget_set_visible (self->fair_working, FALSE);
}

static void player_chosen_cb (ZaryFairPage *self)
{
  zary_fair_model_set_player (self->model, gtk_drop_down_get_selected (self->fair_player));
}

static void view_chosen_cb (ZaryFairPage *self)
{
  zary_fair_model_set_view (self->model, gtk_stack_get_visible_child_name (self->fair_pictures));
}

static void list_players (ZaryFairPage *self, const ZaryFairFindings *findings)
{
  const char *names[G_N_ELEMENTS (findings->series) + 1] = { NULL };

  for (guint i = 0; i < findings->series_count; i++)
    names[i] = zary_fair_describe_owner (&findings->series[i]);
  gtk_string_list_splice (self->player_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->player_names)), names);
  gtk_widget_set_visible (GTK_WIDGET (self->fair_player), findings->series_count > 1);
}

/* The verdict, unless a scenario teaches one of the tests. */
static void show_headline (ZaryFairPage *self, const ZaryFairFindings *findings,
                           const ZaryFairSeries *series)
{
  const char *focus = zary_page_model_get_focus (ZARY_PAGE_MODEL (self->model));
  ZaryFairTest test = ZARY_FAIR_TEST_FACES;

  if (zary_fair_test_from_member (focus, &test) && test < series->test_count) {
    g_autofree char *result = zary_fair_describe_result (series, test);
    g_autofree char *p = zary_fair_describe_p (series, test);
    zary_headline_set (self->headline, result, p,
                       zary_fair_describe_test_verdict (findings, series, test));
  } else {
    g_autofree char *extent = zary_fair_describe_series (&findings->series[0]);
    zary_headline_set (self->headline, extent, zary_fair_describe_verdict (findings->verdict),
                       NULL);
  }
}

/* Choosing a player is the user's doing only outside this function. */
static void show_series (ZaryFairPage *self, ZaryAnswer *answer, gboolean is_new)
{
  const ZaryFairFindings *findings = zary_fair_answer_get_findings (answer);
  const ZaryFairLook *look = zary_fair_model_get_look (self->model);
  const ZaryFairSeries *series = zary_fair_answer_get_series (answer, look->player);

  g_signal_handlers_block_by_func (self->fair_player, player_chosen_cb, self);
  if (is_new)
    list_players (self, findings);
  gtk_drop_down_set_selected (self->fair_player, (guint) (series - findings->series));
  g_signal_handlers_unblock_by_func (self->fair_player, player_chosen_cb, self);

  show_headline (self, findings, series);
  zary_fair_results_show (self->results, series);
  zary_picture_view_take (self->faces_picture,
                          zary_picture_new_for_look (&zary_fair_faces_view, answer, look, NULL));
  zary_picture_view_take (self->rolls_picture,
                          zary_picture_new_for_look (&zary_fair_rolls_view, answer, look, NULL));
}

static void zary_fair_page_show_question (ZaryPage *page)
{
  ZaryFairPage *self = ZARY_FAIR_PAGE (page);
  ZaryAnswer *answer = zary_page_model_get_answer (ZARY_PAGE_MODEL (self->model));

  gtk_stack_set_visible_child_name (self->fair_pictures,
                                    zary_fair_model_get_view (self->model)->name);
  if (answer != NULL)
    show_series (self, answer, FALSE);
}

static void zary_fair_page_show_answer (ZaryPage *page, ZaryAnswer *answer, const GError *error)
{
  ZaryFairPage *self = ZARY_FAIR_PAGE (page);

  if (answer == NULL) {
    /* A slip in the text leaves the rest in place, dimmed: half of all typing is half a roll. */
    zary_headline_set (self->headline, NULL, NULL, NULL);
    if (error == NULL || zary_error_get_character (error) < 0)
      show_nothing (self);
    return;
  }

  const ZaryFairFindings *findings = zary_fair_answer_get_findings (answer);
  zary_label_take_or_hide (self->grounds, zary_fair_describe_grounds (findings));
  zary_label_take_or_hide (self->power, zary_fair_describe_power (findings));
  zary_label_take_or_hide (self->reading, zary_fair_describe_reading (findings->record));
  zary_label_take_or_hide (self->working, zary_fair_describe_method (&findings->series[0]));
  gtk_widget_set_visible (GTK_WIDGET (self->headline), TRUE);
  gtk_widget_set_visible (self->fair_blank, FALSE);
  gtk_widget_set_visible (self->fair_working, TRUE);
  gtk_widget_set_visible (self->switcher, zary_fair_dice_is_nardy (&findings->record->dice));
  show_series (self, answer, TRUE);
}

static void zary_fair_page_show_import_refusal (ZaryPage *page, const GError *error)
{
  /* Translators: %s is a whole sentence that says why. */
  g_autofree char *message =
      g_strdup_printf (_ ("The new record was not read. %s"), error->message);
  zary_record_editor_show_failure (ZARY_FAIR_PAGE (page)->record_editor, message);
}

static void zary_fair_page_class_init (ZaryFairPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  ZaryPageClass *page_class = ZARY_PAGE_CLASS (klass);

  page_class->show_question = zary_fair_page_show_question;
  page_class->show_answer = zary_fair_page_show_answer;
  page_class->show_import_refusal = zary_fair_page_show_import_refusal;

  g_type_ensure (ZARY_TYPE_RECORD_EDITOR);
  g_type_ensure (ZARY_TYPE_FAIR_PAD);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("fair-page"));
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, record_editor);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, pad);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, fair_pictures);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, fair_player);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, player_names);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, faces_picture);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, rolls_picture);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, fair_blank);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, headline);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, grounds);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, power);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, results);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, reminder);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, reading);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, fair_working);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, working);
  gtk_widget_class_bind_template_callback (widget_class, player_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, view_chosen_cb);
}

static void zary_fair_page_init (ZaryFairPage *self)
{
  self->model = zary_page_take_model (ZARY_PAGE (self), g_object_new (ZARY_TYPE_FAIR_MODEL, NULL));
  gtk_widget_init_template (GTK_WIDGET (self));
  zary_record_editor_set_model (self->record_editor, self->model);
  zary_fair_pad_attach (self->pad, self->model, GTK_WIDGET (self));
  gtk_label_set_text (self->reminder, zary_fair_describe_reminder ());
}
