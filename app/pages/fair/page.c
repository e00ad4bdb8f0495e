#include "app/pages/fair/page.h"

#include <glib/gi18n-lib.h>

#include "app/model/job.h"
#include "app/pages/fair/import.h"
#include "app/pages/fair/record-editor.h"
#include "core/base/error.h"
#include "core/fair/answer.h"
#include "core/fair/question.h"
#include "core/fair/words/describe.h"
#include "widgets/fair/results.h"
#include "widgets/headline.h"
#include "widgets/helpers.h"
#include "widgets/paint/fair/pictures.h"
#include "widgets/picture-view.h"

static const char example_record[] = "3-2 4-6 1-1 5-1 3-5 1-5 2-1 1-4 4-1 2-1 5-4 1-5 "
                                     "1-2 6-6 5-1 5-5 4-1 2-1 5-2 3-4 2-5 1-5 3-5 6-2 "
                                     "1-5 5-6 2-3 1-5 6-1 5-1 5-2 4-6 5-4 3-4 5-4 3-3 "
                                     "2-2 6-2 1-5 3-5 4-3 6-4 3-5 1-1 5-4 2-3 2-4 4-1 "
                                     "6-1 5-5 3-3 6-3 5-4 5-4 1-1 3-4 6-6 1-1 6-6 3-6 "
                                     "5-6 4-3 6-4 6-3 1-4 3-2 5-1 4-1 2-3 2-6 2-4 4-4";

struct _ZaryFairPage {
  ZaryPage parent_instance;

  ZaryRecordEditor *record_editor;
  GtkStack *fair_pictures;
  GtkDropDown *fair_player;
  GtkStringList *player_names;
  ZaryPictureView *faces_picture;
  ZaryPictureView *rolls_picture;
  ZaryHeadline *headline;
  GtkLabel *grounds;
  ZaryFigures *results;
  GtkLabel *reminder;
  GtkLabel *reading;
  GtkLabel *working;

  ZaryFields *question;
  ZaryFields *settings; /* "player", for the pictures */
  ZaryJob *import;
  gboolean is_listing_players;
};

G_DEFINE_FINAL_TYPE (ZaryFairPage, zary_fair_page, ZARY_TYPE_PAGE)

static void copy_fields (ZaryFields *to, const ZaryFields *from)
{
  for (guint i = 0; i < zary_fields_get_count (from); i++) {
    const char *key = zary_fields_get_key (from, i);
    zary_fields_set (to, key, zary_fields_get (from, key, NULL));
  }
}

/* While another record is being read, the answer on show is not its answer. */
static void set_importing (ZaryFairPage *self, gboolean importing)
{
  zary_widget_set_css_class (adw_bin_get_child (ADW_BIN (self)), "stale", importing);
  if (!importing)
    zary_record_editor_hide_progress (self->record_editor);
}

static void take_question (ZaryFairPage *self, ZaryFields *question)
{
  zary_job_cancel (self->import);
  set_importing (self, FALSE);
  zary_fields_free (self->question);
  self->question = question;
}

static void show_nothing (ZaryFairPage *self)
{
  zary_headline_set (self->headline, NULL, NULL, NULL);
  zary_fair_results_show (self->results, NULL);
  zary_picture_view_take (self->faces_picture, NULL);
  zary_picture_view_take (self->rolls_picture, NULL);
  zary_label_set_or_hide (self->grounds, NULL);
  zary_label_set_or_hide (self->reading, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->fair_player), FALSE);
}

static void show_question (ZaryFairPage *self)
{
  show_nothing (self);
  if (zary_fair_question_is_editable (self->question)) {
    zary_record_editor_set_text (self->record_editor,
                                 zary_fields_get (self->question, "record", ""));
    return;
  }

  g_autofree char *summary =
      zary_fair_describe_long_record (zary_fields_get (self->question, "source", NULL));
  zary_record_editor_set_summary (self->record_editor, summary);
}

static void zary_fair_page_write_example (ZaryFields *question, ZaryFields *view)
{
  zary_fields_set (question, "record", example_record);
}

static void zary_fair_page_load (ZaryPage *page, const ZaryFields *question, const ZaryFields *view)
{
  ZaryFairPage *self = ZARY_FAIR_PAGE (page);

  take_question (self, zary_fields_copy (question));
  show_question (self);
  zary_fields_set (self->settings, "player", zary_fields_get (view, "player", NULL));
  zary_stack_show_or_first (self->fair_pictures, zary_fields_get (view, "view", ""));
}

static void zary_fair_page_save (ZaryPage *page, ZaryFields *question, ZaryFields *view)
{
  ZaryFairPage *self = ZARY_FAIR_PAGE (page);

  copy_fields (question, self->question);
  zary_fields_set (view, "view", gtk_stack_get_visible_child_name (self->fair_pictures));
  copy_fields (view, self->settings);
}

static void list_players (ZaryFairPage *self, ZaryAnswer *answer)
{
  const ZaryFairFindings *findings = zary_fair_answer_get_findings (answer);
  const char *names[G_N_ELEMENTS (findings->series) + 1] = { NULL };

  for (guint i = 0; i < findings->series_count; i++)
    names[i] = zary_fair_describe_owner (&findings->series[i]);

  self->is_listing_players = TRUE;
  gtk_string_list_splice (self->player_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->player_names)), names);
  gtk_drop_down_set_selected (
      self->fair_player,
      (guint) (zary_fair_answer_get_series (answer, self->settings) - findings->series));
  self->is_listing_players = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->fair_player), findings->series_count > 1);
}

/* The verdict, unless a scenario teaches one of the tests. */
static void show_headline (ZaryFairPage *self, const ZaryFairFindings *findings,
                           const ZaryFairSeries *series)
{
  const char *verdict = zary_fair_describe_verdict (findings->verdict);
  const char *focus = zary_page_get_focus (ZARY_PAGE (self));
  ZaryFairTest test = ZARY_FAIR_TEST_FACES;

  if (focus != NULL && zary_fair_test_from_member (focus, &test)) {
    g_autofree char *result = zary_fair_describe_result (series, test);
    g_autofree char *p = zary_fair_describe_p (series, test);
    zary_headline_set (self->headline, result, p, verdict);
  } else {
    g_autofree char *extent = zary_fair_describe_series (&findings->series[0]);
    zary_headline_set (self->headline, extent, verdict, NULL);
  }
}

static void show_series (ZaryFairPage *self, ZaryAnswer *answer)
{
  const ZaryFairSeries *series = zary_fair_answer_get_series (answer, self->settings);

  show_headline (self, zary_fair_answer_get_findings (answer), series);
  zary_fair_results_show (self->results, series);
  zary_picture_view_take (self->faces_picture,
                          zary_picture_new (&zary_fair_faces_view, answer, self->settings, NULL));
  zary_picture_view_take (self->rolls_picture,
                          zary_picture_new (&zary_fair_rolls_view, answer, self->settings, NULL));
}

static void zary_fair_page_show_answer (ZaryPage *page, ZaryAnswer *answer, const GError *error)
{
  ZaryFairPage *self = ZARY_FAIR_PAGE (page);

  zary_record_editor_show_error (self->record_editor, error);
  if (answer == NULL) {
    /* A slip in the text leaves the rest in place, dimmed: half of all typing is half a roll. */
    zary_headline_set (self->headline, NULL, NULL, NULL);
    if (error == NULL || zary_error_get_character (error) < 0)
      show_nothing (self);
    return;
  }

  const ZaryFairFindings *findings = zary_fair_answer_get_findings (answer);
  g_autofree char *grounds = zary_fair_describe_grounds (findings);
  g_autofree char *reading = zary_fair_describe_reading (findings->record);
  zary_label_set_or_hide (self->grounds, grounds);
  zary_label_set_or_hide (self->reading, reading);
  list_players (self, answer);
  show_series (self, answer);
}

static void player_chosen_cb (ZaryFairPage *self)
{
  ZaryAnswer *answer = zary_page_get_answer (ZARY_PAGE (self));
  if (self->is_listing_players || answer == NULL)
    return;

  zary_fields_set_int (self->settings, "player", gtk_drop_down_get_selected (self->fair_player));
  show_series (self, answer);
  zary_page_touch (ZARY_PAGE (self));
}

/* Once edited, the record is no longer its file's. */
static void edited_cb (ZaryFairPage *self)
{
  g_autofree char *text = zary_record_editor_get_text (self->record_editor);

  take_question (self, zary_fields_new_with ("record", text, NULL));
  zary_page_ask (ZARY_PAGE (self));
}

static void replace_record (ZaryFairPage *self, ZaryFields *question, const char *notice)
{
  if (zary_fair_question_has_tallies (self->question) ||
      *zary_fields_get (self->question, "record", "") != '\0')
    zary_page_offer_undo (ZARY_PAGE (self), notice);

  take_question (self, question);
  show_question (self);
  zary_fields_set (self->settings, "player", NULL);
  zary_page_drop_focus (ZARY_PAGE (self));
  zary_page_ask (ZARY_PAGE (self));
}

static void cleared_cb (ZaryFairPage *self)
{
  replace_record (self, zary_fields_new_with ("record", "", NULL), _ ("Record cleared"));
}

static void import_done (gpointer owner, gpointer question, const GError *error)
{
  ZaryFairPage *self = owner;

  if (question != NULL) {
    replace_record (self, question, _ ("Record replaced"));
    return;
  }

  /* Translators: %s is a whole sentence that says why. */
  g_autofree char *message =
      g_strdup_printf (_ ("The new record was not read. %s"), error->message);
  set_importing (self, FALSE);
  zary_record_editor_show_failure (self->record_editor, message);
}

static void import_progress (gpointer owner, double done)
{
  set_importing (owner, TRUE);
  zary_record_editor_show_progress (ZARY_FAIR_PAGE (owner)->record_editor, done);
}

static const ZaryJobFuncs import_funcs = {
  .run = zary_import_run,
  .done = import_done,
  .progress = import_progress,
  .free_input = zary_import_free,
  .free_result = (GDestroyNotify) zary_fields_free,
};

static void zary_fair_page_import (ZaryPage *page, GFile *file)
{
  zary_job_start (ZARY_FAIR_PAGE (page)->import, zary_import_new_for_file (file));
}

static void zary_fair_page_paste (ZaryPage *page, const char *text)
{
  zary_job_start (ZARY_FAIR_PAGE (page)->import, zary_import_new_for_text (text));
}

static void zary_fair_page_dispose (GObject *object)
{
  g_clear_pointer (&ZARY_FAIR_PAGE (object)->import, zary_job_free);
  G_OBJECT_CLASS (zary_fair_page_parent_class)->dispose (object);
}

static void zary_fair_page_finalize (GObject *object)
{
  ZaryFairPage *self = ZARY_FAIR_PAGE (object);

  zary_fields_free (self->question);
  zary_fields_free (self->settings);
  G_OBJECT_CLASS (zary_fair_page_parent_class)->finalize (object);
}

static void zary_fair_page_class_init (ZaryFairPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  ZaryPageClass *page_class = ZARY_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = zary_fair_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = zary_fair_page_finalize;
  page_class->topic = &zary_fair_topic;
  page_class->write_example = zary_fair_page_write_example;
  page_class->load = zary_fair_page_load;
  page_class->save = zary_fair_page_save;
  page_class->show_answer = zary_fair_page_show_answer;
  page_class->paste = zary_fair_page_paste;
  page_class->import = zary_fair_page_import;

  g_type_ensure (ZARY_TYPE_RECORD_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("fair-page"));
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, record_editor);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, fair_pictures);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, fair_player);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, player_names);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, faces_picture);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, rolls_picture);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, headline);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, grounds);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, results);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, reminder);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, reading);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPage, working);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, cleared_cb);
  gtk_widget_class_bind_template_callback (widget_class, player_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, zary_fair_page_paste);
  gtk_widget_class_bind_template_callback (widget_class, zary_page_touch);
}

static void zary_fair_page_init (ZaryFairPage *self)
{
  self->question = zary_fields_new ();
  self->settings = zary_fields_new ();
  self->import = zary_job_new (&import_funcs, self);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->reminder, zary_fair_describe_reminder ());
  gtk_label_set_text (self->working, zary_fair_describe_method ());
}
