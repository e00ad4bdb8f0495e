#include "app/dialogs/worksheet-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/dialogs/file-chooser.h"
#include "app/dialogs/print.h"
#include "app/dialogs/question-picker.h"
#include "app/model/job.h"
#include "app/pages/nardy/drill/model.h"
#include "core/number/parse.h"
#include "widgets/helpers.h"
#include "widgets/input.h"
#include "widgets/messages.h"
#include "widgets/page-preview.h"
#include "widgets/paint/export.h"
#include "widgets/paint/handout.h"

struct _ZaryWorksheetDialog {
  AdwWindow parent_instance;

  GtkWidget *worksheet_export;
  GtkWidget *worksheet_print;
  GtkSpinner *worksheet_spinner;
  ZaryQuestionPicker *worksheet_picker;
  GtkWidget *worksheet_practice;
  GtkDropDown *worksheet_level;
  ZaryInput *worksheet_count;
  ZaryInput *worksheet_title;
  GtkDropDown *worksheet_paper;
  ZaryInput *worksheet_copies;
  ZaryInput *worksheet_seed;
  GtkCheckButton *worksheet_key;
  ZaryPagePreview *worksheet_preview;
  GtkWidget *worksheet_back;
  GtkLabel *worksheet_page;
  GtkWidget *worksheet_forward;
  GtkLabel *worksheet_failure;

  ZarySheet *sheet; /* the window closes its dialogs before it lets go of a sheet */
  ZarySession *session;
  ZaryJob *dealing;
  ZaryJob *writing;
  ZaryPages *pages; /* NULL unless they are what the controls say */
  guint page;
};

G_DEFINE_FINAL_TYPE (ZaryWorksheetDialog, zary_worksheet_dialog, ADW_TYPE_WINDOW)

static ZaryHandoutFormat get_format (ZaryWorksheetDialog *self)
{
  const char *title = zary_input_get_text (self->worksheet_title);
  return (ZaryHandoutFormat){
    *title != '\0' ? title : zary_question_picker_get_chapter (self->worksheet_picker),
    gtk_drop_down_get_selected (self->worksheet_paper),
    gtk_check_button_get_active (self->worksheet_key),
  };
}

static const char *get_title (ZaryWorksheetDialog *self)
{
  const ZaryHandoutFormat format = get_format (self);
  return zary_handout_get_title (&format);
}

/* While new pages are being dealt, the old ones stay in sight, dimmed. */
static void show_state (ZaryWorksheetDialog *self)
{
  const gboolean is_dealing = zary_job_is_running (self->dealing);
  const gboolean is_busy = is_dealing || zary_job_is_running (self->writing);
  const guint count = self->pages != NULL ? self->pages->count : 0;
  gtk_spinner_set_spinning (self->worksheet_spinner, is_busy);
  gtk_widget_set_sensitive (self->worksheet_export, count > 0 && !is_busy);
  gtk_widget_set_sensitive (self->worksheet_print, count > 0 && !is_busy);
  gtk_widget_set_sensitive (self->worksheet_back, count > 0 && self->page > 0);
  gtk_widget_set_sensitive (self->worksheet_forward, self->page + 1 < count);
  gtk_widget_set_opacity (GTK_WIDGET (self->worksheet_preview), is_dealing ? 0.5 : 1);
  if (is_dealing)
    return;

  g_autofree char *place =
      count > 0 ? g_strdup_printf (_ ("Page %u of %u"), self->page + 1, count) : g_strdup ("");
  gtk_label_set_text (self->worksheet_page, place);
  zary_drawing_set_label (ZARY_DRAWING (self->worksheet_preview), place);
  zary_page_preview_set (self->worksheet_preview, self->pages, self->page);
}

static void show_failure (ZaryWorksheetDialog *self, const GError *error)
{
  zary_label_set_or_hide (self->worksheet_failure, error != NULL ? error->message : NULL);
  show_state (self);
}

static void turn_page (ZaryWorksheetDialog *self, GtkWidget *button)
{
  self->page = button == self->worksheet_back ? self->page - 1 : self->page + 1;
  show_state (self);
}

/* Dealing */

typedef struct {
  ZaryWorksheetOrder *order;
  ZaryHandoutFormat format;
  char *title; /* that of the format */
} Request;

static void request_free (gpointer data)
{
  Request *request = data;
  zary_worksheet_order_free (request->order);
  g_free (request->title);
  g_free (request);
}

static gpointer deal (gpointer input, ZaryWork *work, GError **error)
{
  const Request *request = input;
  g_autoptr (GPtrArray) sheets = zary_worksheets_deal (request->order, work, error);
  return sheets != NULL ? zary_handout_lay_out (sheets, &request->format, work, error) : NULL;
}

static void take_pages (gpointer dialog, gpointer pages, const GError *error)
{
  ZaryWorksheetDialog *self = dialog;
  self->pages = pages;
  if (self->pages != NULL)
    self->page = MIN (self->page, self->pages->count - 1);
  show_failure (self, error);
}

/* An empty field counts as @least. */
static gboolean read_number (ZaryInput *field, guint least, guint most, guint *number)
{
  g_autoptr (GError) error = NULL;
  gint64 value = least;
  if (*zary_input_get_text (field) != '\0')
    zary_parse_whole_in_range (zary_input_get_text (field), least, most, &value, &error);
  zary_input_show_error (field, error);
  *number = (guint) value;
  return error == NULL;
}

/* A fault in a field is shown beside it, and leaves @error unset. */
static ZaryWorksheetOrder *read_order (ZaryWorksheetDialog *self, GError **error)
{
  g_autoptr (ZaryWorksheetOrder) order = zary_worksheet_order_new ();
  guint count = 0;
  gboolean is_sound = !zary_question_picker_has_practice (self->worksheet_picker) ||
                      read_number (self->worksheet_count, 1, ZARY_WORKSHEET_MAX_TASKS, &count);
  is_sound &= read_number (self->worksheet_copies, 1, ZARY_WORKSHEET_MAX_COPIES, &order->copies);
  is_sound &= read_number (self->worksheet_seed, 0, ZARY_WORKSHEET_MAX_SEED, &order->seed);
  return is_sound && zary_question_picker_order (self->worksheet_picker,
                                                 gtk_drop_down_get_selected (self->worksheet_level),
                                                 count, order, error)
             ? g_steal_pointer (&order)
             : NULL;
}

static void refresh (ZaryWorksheetDialog *self)
{
  if (self->dealing == NULL)
    return; /* Still being filled, or already closed. */
  g_clear_pointer (&self->pages, zary_pages_unref);
  g_object_set (self->worksheet_title, "placeholder", get_title (self), NULL);
  gtk_widget_set_visible (self->worksheet_practice,
                          zary_question_picker_has_practice (self->worksheet_picker));

  g_autoptr (GError) error = NULL;
  ZaryWorksheetOrder *order = read_order (self, &error);
  if (order == NULL) {
    zary_job_cancel (self->dealing);
    show_failure (self, error);
    return;
  }
  Request *request = g_new (Request, 1);
  *request = (Request){ order, get_format (self), g_strdup (get_title (self)) };
  request->format.title = request->title;
  zary_job_start (self->dealing, request);
  show_state (self);
}

static void add_file (GtkWindow *dialog, GFile *file)
{
  ZaryWorksheetDialog *self = ZARY_WORKSHEET_DIALOG (dialog);
  g_autoptr (GError) error = NULL;
  g_autoptr (ZaryDocument) document = zary_document_open (file, &error);
  if (document != NULL)
    zary_question_picker_add_file (self->worksheet_picker, file);
  else
    show_failure (self, error);
}

static void choose_saved_question (ZaryWorksheetDialog *self)
{
  zary_choose_file_to_open (GTK_WINDOW (self), add_file);
}

/* Printing and exporting */

typedef struct {
  ZaryPages *pages;
  GFile *file;
} Output;

static void output_free (gpointer data)
{
  Output *output = data;
  zary_pages_unref (output->pages);
  g_object_unref (output->file);
  g_free (output);
}

static gpointer write_pages (gpointer input, ZaryWork *work, GError **error)
{
  const Output *output = input;
  return zary_export_write_pages (output->pages, output->file, zary_work_get_cancellable (work),
                                  error)
             ? g_file_get_parse_name (output->file)
             : NULL;
}

static void remember_paper (ZaryWorksheetDialog *self)
{
  g_autoptr (ZaryFields) choices = zary_fields_new ();
  zary_fields_set_int (choices, "paper", get_format (self).paper);
  zary_session_set (self->session, "worksheet", "choices", choices);
}

static void finish_writing (gpointer dialog, gpointer result, const GError *error)
{
  ZaryWorksheetDialog *self = dialog;
  g_autofree char *name = result;
  if (name == NULL) {
    show_failure (self, error);
    return;
  }
  g_autofree char *message = g_strdup_printf (_ ("Exported to “%s”."), name);
  zary_show_toast (GTK_WIDGET (self->sheet), message, NULL, NULL);
  remember_paper (self);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void export_to (GtkWindow *dialog, GFile *file)
{
  g_autoptr (ZaryWorksheetDialog) self = g_object_ref (ZARY_WORKSHEET_DIALOG (dialog));
  g_autoptr (GError) error = NULL;
  if (self->pages == NULL ||
      !zary_question_picker_check_output (self->worksheet_picker, file, &error)) {
    show_failure (self, error);
    return;
  }
  Output *output = g_new (Output, 1);
  *output = (Output){ zary_pages_ref (self->pages), g_object_ref (file) };
  zary_job_start (self->writing, output);
}

static void show_progress (gpointer dialog, double done)
{
  if (gtk_widget_get_sensitive (ZARY_WORKSHEET_DIALOG (dialog)->worksheet_export))
    show_state (dialog);
}

static void choose_output (ZaryWorksheetDialog *self)
{
  zary_choose_file_to_write (GTK_WINDOW (self), NULL, get_title (self),
                             zary_export_get_suffix (ZARY_EXPORT_PDF), export_to);
}

static void print_pages (ZaryWorksheetDialog *self)
{
  remember_paper (self);
  zary_print (GTK_WINDOW (self), self->pages, get_title (self));
}

static void zary_worksheet_dialog_dispose (GObject *object)
{
  ZaryWorksheetDialog *self = ZARY_WORKSHEET_DIALOG (object);
  g_clear_pointer (&self->dealing, zary_job_free);
  g_clear_pointer (&self->writing, zary_job_free);
  g_clear_pointer (&self->pages, zary_pages_unref);
  G_OBJECT_CLASS (zary_worksheet_dialog_parent_class)->dispose (object);
}

static void zary_worksheet_dialog_class_init (ZaryWorksheetDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_worksheet_dialog_dispose;
  g_type_ensure (ZARY_TYPE_INPUT);
  g_type_ensure (ZARY_TYPE_PAGE_PREVIEW);
  g_type_ensure (ZARY_TYPE_QUESTION_PICKER);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("worksheet-dialog"));
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_export);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_print);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_spinner);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_picker);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_practice);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_level);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_count);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_title);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_paper);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_copies);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_seed);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_key);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_preview);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_back);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_page);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_forward);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorksheetDialog, worksheet_failure);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, turn_page);
  gtk_widget_class_bind_template_callback (widget_class, choose_saved_question);
  gtk_widget_class_bind_template_callback (widget_class, choose_output);
  gtk_widget_class_bind_template_callback (widget_class, print_pages);
}

static void zary_worksheet_dialog_init (ZaryWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  zary_input_set_text (self->worksheet_count, "6");
  zary_input_set_text (self->worksheet_copies, "1");
}

/* NULL unless @model is the drill's, and deals positions of its own. */
static const ZaryDrillCard *get_practised (ZaryPageModel *model)
{
  const ZaryDrillCard *card = ZARY_IS_DRILL_MODEL (model)
                                  ? &zary_drill_model_get_round (ZARY_DRILL_MODEL (model))->card
                                  : NULL;
  return card != NULL && card->kind != ZARY_DRILL_MISTAKES ? card : NULL;
}

void zary_worksheet_dialog_present (ZarySheet *sheet, ZarySession *session)
{
  static const ZaryJobFuncs dealing = { deal, take_pages, NULL, request_free,
                                        (GDestroyNotify) zary_pages_unref };
  static const ZaryJobFuncs writing = { write_pages, finish_writing, show_progress, output_free,
                                        g_free };
  ZaryWorksheetDialog *self = g_object_new (ZARY_TYPE_WORKSHEET_DIALOG, "transient-for",
                                            gtk_widget_get_root (GTK_WIDGET (sheet)), NULL);
  self->sheet = sheet;
  self->session = session;

  g_autoptr (ZaryFields) choices = zary_session_get (session, "worksheet", "choices");
  gtk_drop_down_set_selected (self->worksheet_paper,
                              (guint) zary_fields_get_int (choices, "paper", 0, ZARY_PAPER_LETTER,
                                                           zary_print_get_usual_paper ()));
  const ZaryDrillCard *practised = get_practised (zary_sheet_get_model (sheet));
  zary_question_picker_fill (self->worksheet_picker, zary_sheet_get_model (sheet), practised,
                             session);
  if (practised != NULL)
    gtk_drop_down_set_selected (self->worksheet_level, practised->level);

  self->dealing = zary_job_new (&dealing, self);
  self->writing = zary_job_new (&writing, self);
  refresh (self);
  gtk_window_present (GTK_WINDOW (self));
}
