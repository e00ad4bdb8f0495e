#include "app/dialogs/export-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/dialogs/file-chooser.h"
#include "app/dialogs/print.h"
#include "app/model/job.h"
#include "core/base/error.h"
#include "core/base/file.h"
#include "widgets/helpers.h"
#include "widgets/input.h"
#include "widgets/messages.h"
#include "widgets/paint/export.h"
#include "widgets/paint/text.h"
#include "widgets/paint/topics.h"
#include "widgets/slide-preview.h"

struct _ZaryExportDialog {
  AdwWindow parent_instance;

  GtkWidget *export_accept;
  GtkWidget *export_copy;
  GtkSpinner *export_spinner;
  ZarySlidePreview *export_preview;
  GtkWidget *export_view_row;
  GtkDropDown *export_view;
  GtkDropDown *export_format;
  GtkWidget *export_looks;
  ZaryInput *export_title;
  ZaryInput *export_note;
  ZaryInput *export_width;
  ZaryInput *export_height;
  GtkDropDown *export_show;
  GtkDropDown *export_style;
  GtkCheckButton *export_table;
  GtkLabel *export_failure;

  ZarySheet *sheet; /* the window closes its dialogs before it lets go of a sheet */
  ZaryPageModel *model;
  ZarySession *session;
  GPtrArray *pictures;
  ZarySlide slide;  /* its texts are borrowed from their fields */
  char *saved_note; /* of the lesson on the page, or NULL */
  ZaryJob *job;
  GCancellable *closed;
};

G_DEFINE_FINAL_TYPE (ZaryExportDialog, zary_export_dialog, ADW_TYPE_WINDOW)

typedef struct {
  ZarySlide *slide;
  ZaryPicture *picture;
  GFile *file;          /* NULL for the clipboard */
  GCancellable *closed; /* the dialog's, which outlives its job */
} Order;

static void order_free (gpointer data)
{
  Order *order = data;
  zary_slide_free (order->slide);
  zary_picture_free (order->picture);
  g_clear_object (&order->file);
  g_free (order);
}

/* Returns the file that was written, or a texture for the clipboard. */
static gpointer carry_out (gpointer input, ZaryWork *work, GError **error)
{
  const Order *order = input;
  if (order->file != NULL)
    return zary_export_write (order->slide, order->picture, order->file, order->closed, error)
               ? g_object_ref (order->file)
               : NULL;
  g_autoptr (GBytes) png =
      zary_export_render (order->slide, order->picture, ZARY_EXPORT_PNG, order->closed, error);
  return png != NULL ? gdk_texture_new_from_bytes (png, error) : NULL;
}

static const ZaryPicture *get_picture (ZaryExportDialog *self)
{
  return g_ptr_array_index (self->pictures, gtk_drop_down_get_selected (self->export_view));
}

static ZaryExportFormat get_format (ZaryExportDialog *self)
{
  return (ZaryExportFormat) gtk_drop_down_get_selected (self->export_format);
}

static gboolean read_side (ZaryInput *field, int *side)
{
  g_autoptr (GError) error = NULL;
  zary_slide_parse_side (zary_input_get_text (field), side, &error);
  zary_input_show_error (field, error);
  return error == NULL;
}

static void remember_choices (ZaryExportDialog *self)
{
  g_autoptr (ZaryFields) choices = zary_fields_new ();
  zary_fields_set_int (choices, "width", self->slide.width);
  zary_fields_set_int (choices, "height", self->slide.height);
  zary_fields_set_flag (choices, "dark", self->slide.style == ZARY_STYLE_DARK);
  zary_fields_set_flag (choices, "print", self->slide.style == ZARY_STYLE_PRINT);
  zary_fields_set_int (choices, "format", get_format (self));
  zary_session_set (self->session, "export", "choices", choices);
}

static void refresh (ZaryExportDialog *self)
{
  if (self->job == NULL)
    return; /* Still being filled, or already closed. */
  const gboolean has_width = read_side (self->export_width, &self->slide.width);
  const gboolean has_size = read_side (self->export_height, &self->slide.height) && has_width;
  const gboolean is_table = get_format (self) == ZARY_EXPORT_CSV;
  const gboolean is_busy = zary_job_is_running (self->job);
  gtk_widget_set_sensitive (self->export_looks, !is_table);
  gtk_widget_set_sensitive (self->export_accept, (has_size || is_table) && !is_busy);
  gtk_widget_set_sensitive (self->export_copy, has_size && !is_busy);
  gtk_spinner_set_spinning (self->export_spinner, is_busy);

  g_auto (ZaryCaption) caption = { 0 };
  get_picture (self)->view->describe (get_picture (self), &caption);
  g_object_set (self->export_title, "placeholder", caption.title, NULL);
  self->slide.style = gtk_drop_down_get_selected (self->export_style);
  self->slide.show = gtk_drop_down_get_selected (self->export_show);
  self->slide.as_table = gtk_check_button_get_active (self->export_table);
  self->slide.title = zary_input_get_text (self->export_title);
  self->slide.note = zary_input_get_text (self->export_note);
  gtk_widget_set_sensitive (GTK_WIDGET (self->export_title), self->slide.show != ZARY_SHOW_PICTURE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->export_note), self->slide.show != ZARY_SHOW_PICTURE);
  zary_slide_preview_set (self->export_preview, &self->slide, get_picture (self));
}

/* A saved note explains the answer, so it comes and goes with it. One typed here stays. */
static void change_form (ZaryExportDialog *self)
{
  const char *note = zary_input_get_text (self->export_note);
  const gboolean has_answer = gtk_drop_down_get_selected (self->export_show) == ZARY_SHOW_ALL;
  if (self->saved_note != NULL && (*note == '\0' || g_str_equal (note, self->saved_note)))
    zary_input_set_text (self->export_note, has_answer ? self->saved_note : "");
  refresh (self);
}

static void report_success (ZaryExportDialog *self, GObject *result)
{
  g_autofree char *message = NULL;
  if (GDK_IS_TEXTURE (result)) {
    gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (self)), GDK_TEXTURE (result));
    message = g_strdup (_ ("The picture is on the clipboard."));
  } else {
    g_autofree char *name = g_file_get_parse_name (G_FILE (result));
    message = g_strdup_printf (_ ("Exported to “%s”."), name);
  }
  zary_show_toast (GTK_WIDGET (self->sheet), message, NULL, NULL);
  remember_choices (self);
}

static void finish (gpointer dialog, gpointer result, const GError *error)
{
  ZaryExportDialog *self = dialog;
  if (result == NULL && !g_cancellable_is_cancelled (self->closed)) {
    zary_label_set_or_hide (self->export_failure, error->message);
    refresh (self);
    gtk_window_present (GTK_WINDOW (self));
    return;
  }
  if (result != NULL) {
    report_success (self, result);
    g_object_unref (result);
  }
  gtk_window_destroy (GTK_WINDOW (self));
}

static void show_progress (gpointer dialog, double done)
{
  if (gtk_widget_get_sensitive (ZARY_EXPORT_DIALOG (dialog)->export_accept))
    refresh (dialog);
}

static void export_to (GtkWindow *dialog, GFile *file)
{
  ZaryExportDialog *self = ZARY_EXPORT_DIALOG (dialog);
  g_autoptr (GFile) source = zary_page_model_dup_source (self->model);
  g_autoptr (GError) error = NULL;
  if (file != NULL && source != NULL && !zary_file_check_distinct (file, source, &error)) {
    zary_label_set_or_hide (self->export_failure, error->message);
    return;
  }

  Order *order = g_new0 (Order, 1);
  order->slide = zary_slide_copy (&self->slide);
  order->picture = zary_picture_copy (get_picture (self));
  order->picture->concealed = self->slide.show == ZARY_SHOW_QUESTION;
  g_set_object (&order->file, file);
  order->closed = self->closed;
  zary_label_set_or_hide (self->export_failure, NULL);
  zary_job_start (self->job, order);
}

static void copy_picture (ZaryExportDialog *self)
{
  export_to (GTK_WINDOW (self), NULL);
}

static const char *get_title (ZaryExportDialog *self)
{
  return *self->slide.title != '\0'
             ? self->slide.title
             : gtk_entry_get_placeholder_text (zary_input_get_entry (self->export_title));
}

static void print_over (ZaryExportDialog *self, GtkWindow *parent)
{
  g_autoptr (ZaryPages) pages =
      zary_pages_new_for_slide (&self->slide, get_picture (self), zary_print_get_usual_paper ());
  zary_print (parent, pages, get_title (self));
}

static void print_slide (ZaryExportDialog *self)
{
  print_over (self, GTK_WINDOW (self));
}

static void choose_file (ZaryExportDialog *self)
{
  zary_choose_file_to_write (GTK_WINDOW (self), NULL, get_title (self),
                             zary_export_get_suffix (get_format (self)), export_to);
}

/* A painter cannot be stopped halfway, so the dialog goes out of sight to wait for it. */
static gboolean zary_export_dialog_close_request (GtkWindow *window)
{
  ZaryExportDialog *self = ZARY_EXPORT_DIALOG (window);
  g_cancellable_cancel (self->closed);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  return zary_job_is_running (self->job);
}

static void zary_export_dialog_dispose (GObject *object)
{
  ZaryExportDialog *self = ZARY_EXPORT_DIALOG (object);
  g_cancellable_cancel (self->closed);
  g_clear_pointer (&self->job, zary_job_free);
  g_clear_object (&self->closed);
  g_clear_pointer (&self->pictures, g_ptr_array_unref);
  g_clear_pointer (&self->saved_note, g_free);
  G_OBJECT_CLASS (zary_export_dialog_parent_class)->dispose (object);
}

static void zary_export_dialog_class_init (ZaryExportDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_export_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = zary_export_dialog_close_request;
  g_type_ensure (ZARY_TYPE_SLIDE_PREVIEW);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("export-dialog"));
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_accept);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_copy);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_spinner);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_preview);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_view_row);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_view);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_format);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_looks);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_title);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_width);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_height);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_note);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_show);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_style);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_table);
  gtk_widget_class_bind_template_child (widget_class, ZaryExportDialog, export_failure);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, change_form);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
  gtk_widget_class_bind_template_callback (widget_class, copy_picture);
  gtk_widget_class_bind_template_callback (widget_class, print_slide);
}

static void zary_export_dialog_init (ZaryExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) zary_picture_free);
  self->slide = ZARY_SLIDE_DEFAULT;
  ZaryInput *const fields[] = { self->export_title, self->export_note, self->export_width,
                                self->export_height };
  self->closed = g_cancellable_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    gtk_entry_set_activates_default (zary_input_get_entry (fields[i]), TRUE);
}

/* Offers every picture that the answer has, and selects the one on show. */
static void list_pictures (ZaryExportDialog *self, const ZaryPicture *shown,
                           const ZaryFields *settings)
{
  const ZaryTopic *topic = zary_page_model_get_topic (self->model);
  GtkStringList *labels = GTK_STRING_LIST (gtk_drop_down_get_model (self->export_view));
  for (const ZaryView *const *view = zary_views_of_topic (topic); *view != NULL; view++) {
    ZaryPicture *picture = zary_picture_new (*view, shown->answer, settings, NULL);
    if (picture == NULL)
      continue;
    g_ptr_array_add (self->pictures, picture);
    gtk_string_list_append (labels, _ ((*view)->label));
    if (*view == shown->view)
      gtk_drop_down_set_selected (self->export_view, self->pictures->len - 1);
  }
  gtk_widget_set_visible (self->export_view_row, self->pictures->len > 1);
}

static void recall_choices (ZaryExportDialog *self)
{
  g_autoptr (ZaryFields) choices = zary_session_get (self->session, "export", "choices");
  g_autofree char *width = g_strdup_printf ("%d", self->slide.width);
  g_autofree char *height = g_strdup_printf ("%d", self->slide.height);
  zary_input_set_text (self->export_width, zary_fields_get (choices, "width", width));
  zary_input_set_text (self->export_height, zary_fields_get (choices, "height", height));
  gtk_drop_down_set_selected (self->export_style,
                              zary_fields_get_flag (choices, "print")  ? ZARY_STYLE_PRINT
                              : zary_fields_get_flag (choices, "dark") ? ZARY_STYLE_DARK
                                                                       : ZARY_STYLE_LIGHT);
  gtk_drop_down_set_selected (
      self->export_format,
      (guint) zary_fields_get_int (choices, "format", 0, ZARY_EXPORT_CSV, ZARY_EXPORT_PNG));
}

/* The slide starts as what the page shows. */
static void follow_page (ZaryExportDialog *self, const ZaryFields *settings)
{
  /* An edited lesson may no longer be what its title and note say. */
  const ZaryLesson *lesson = zary_page_model_get_lesson (self->model);
  if (lesson != NULL && !zary_page_model_is_edited (self->model)) {
    zary_input_set_text (self->export_title, lesson->document->title);
    self->saved_note = zary_text_unwrap (lesson->document->note);
  }
  gtk_check_button_set_active (self->export_table, zary_fields_get_flag (settings, "table"));
  if (zary_page_model_is_concealed (self->model))
    gtk_drop_down_set_selected (self->export_show, ZARY_SHOW_QUESTION);
  change_form (self);
}

/* Fills @settings. */
static ZaryPicture *find_shown_picture (ZaryPageModel *model, ZaryFields *settings, GError **error)
{
  ZaryAnswer *answer = zary_page_model_get_answer (model);
  if (answer == NULL) {
    zary_refuse (error, "%s",
                 zary_page_model_is_busy (model)
                     ? _ ("The answer is still being computed.")
                     : _ ("There is nothing to export until the question has an answer."));
    return NULL;
  }
  g_autoptr (ZaryFields) question = zary_fields_new ();
  zary_page_model_save (model, question, settings);
  return zary_picture_choose (zary_page_model_get_topic (model), NULL, answer, settings, error);
}

static ZaryExportDialog *create (ZarySheet *sheet, ZarySession *session)
{
  static const ZaryJobFuncs funcs = { carry_out, finish, show_progress, order_free,
                                      g_object_unref };
  ZaryPageModel *model = zary_sheet_get_model (sheet);
  g_autoptr (ZaryFields) settings = zary_fields_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (ZaryPicture) shown = find_shown_picture (model, settings, &error);
  if (shown == NULL) {
    zary_show_toast (GTK_WIDGET (sheet), error->message, NULL, NULL);
    return NULL;
  }

  ZaryExportDialog *self = g_object_new (ZARY_TYPE_EXPORT_DIALOG, "transient-for",
                                         gtk_widget_get_root (GTK_WIDGET (sheet)), NULL);
  self->sheet = sheet;
  self->model = model;
  self->session = session;
  list_pictures (self, shown, settings);
  recall_choices (self);
  follow_page (self, settings);
  self->job = zary_job_new (&funcs, self);
  refresh (self);
  gtk_widget_grab_focus (self->export_accept);
  return self;
}

void zary_export_dialog_present (ZarySheet *sheet, ZarySession *session)
{
  ZaryExportDialog *self = create (sheet, session);
  if (self != NULL)
    gtk_window_present (GTK_WINDOW (self));
}

static gboolean is_any_at_work (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  for (const GList *item = windows; item != NULL; item = item->next)
    if (ZARY_IS_EXPORT_DIALOG (item->data) &&
        zary_job_is_running (ZARY_EXPORT_DIALOG (item->data)->job))
      return TRUE;
  return FALSE;
}

void zary_export_dialog_copy_at_once (ZarySheet *sheet, ZarySession *session)
{
  /* A key that is held down repeats, and each picture may take hundreds of megabytes. */
  if (is_any_at_work ())
    return;
  ZaryExportDialog *self = create (sheet, session);
  if (self != NULL)
    copy_picture (self);
}

void zary_export_dialog_print_at_once (ZarySheet *sheet, ZarySession *session)
{
  ZaryExportDialog *self = create (sheet, session);
  if (self == NULL)
    return;
  self->slide.style = ZARY_STYLE_PRINT;
  print_over (self, gtk_window_get_transient_for (GTK_WINDOW (self)));
  gtk_window_destroy (GTK_WINDOW (self));
}
