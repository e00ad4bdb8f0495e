#include "app/dialogs/save-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/dialogs/file-chooser.h"
#include "widgets/helpers.h"
#include "widgets/messages.h"
#include "widgets/text-scrollbar.h"

struct _ZarySaveDialog {
  AdwWindow parent_instance;

  GtkEditable *save_title;
  GtkTextView *save_note;
  GtkScrollbar *note_scrollbar;
  GtkLabel *save_failure;

  ZarySheet *sheet; /* the window closes its dialogs before it lets go of a sheet */
  ZaryDocument *document;
};

G_DEFINE_FINAL_TYPE (ZarySaveDialog, zary_save_dialog, ADW_TYPE_WINDOW)

static void save_to (GtkWindow *dialog, GFile *file)
{
  ZarySaveDialog *self = ZARY_SAVE_DIALOG (dialog);
  g_autoptr (GError) error = NULL;
  if (!zary_document_save (self->document, file, &error)) {
    zary_label_set_or_hide (self->save_failure, error->message);
    return;
  }
  g_autofree char *uri = g_file_get_uri (file);
  zary_page_model_adopt_lesson (zary_sheet_get_model (self->sheet),
                                zary_lesson_new (uri, g_steal_pointer (&self->document)));
  zary_show_toast (GTK_WIDGET (self->sheet),
                   _ ("Saved. It is in the sidebar under “My scenarios”."), NULL, NULL);
  gtk_window_destroy (dialog);
}

static void choose_file (ZarySaveDialog *self)
{
  g_autofree char *note = NULL;
  g_object_get (gtk_text_view_get_buffer (self->save_note), "text", &note, NULL);
  zary_document_set_text (self->document, gtk_editable_get_text (self->save_title), note);

  /* Under a new title it is a new question, which should not replace the old one by default. */
  const ZaryLesson *lesson = zary_page_model_get_lesson (zary_sheet_get_model (self->sheet));
  const gboolean is_same =
      lesson != NULL && g_str_equal (lesson->document->title, self->document->title);
  g_autoptr (GFile) current = is_same ? zary_lesson_dup_file (lesson) : NULL;
  zary_choose_file_to_write (GTK_WINDOW (self), current, self->document->title,
                             ZARY_DOCUMENT_SUFFIX, save_to);
}

static void zary_save_dialog_finalize (GObject *object)
{
  zary_document_free (ZARY_SAVE_DIALOG (object)->document);
  G_OBJECT_CLASS (zary_save_dialog_parent_class)->finalize (object);
}

static void zary_save_dialog_class_init (ZarySaveDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_save_dialog_finalize;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("save-dialog"));
  gtk_widget_class_bind_template_child (widget_class, ZarySaveDialog, save_title);
  gtk_widget_class_bind_template_child (widget_class, ZarySaveDialog, save_note);
  gtk_widget_class_bind_template_child (widget_class, ZarySaveDialog, note_scrollbar);
  gtk_widget_class_bind_template_child (widget_class, ZarySaveDialog, save_failure);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
}

static void zary_save_dialog_init (ZarySaveDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  zary_scrollbar_follow_text (self->note_scrollbar, self->save_note);
}

void zary_save_dialog_present (ZarySheet *sheet)
{
  ZaryPageModel *model = zary_sheet_get_model (sheet);
  g_autoptr (ZaryDocument) document = zary_document_new (zary_page_model_get_topic (model));
  zary_page_model_save (model, document->question, document->view);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) content = zary_document_serialize (document, &error);
  if (content == NULL) {
    zary_show_failure (GTK_WIDGET (sheet), _ ("Cannot Save the Question"), error->message);
    return;
  }

  ZarySaveDialog *self = g_object_new (ZARY_TYPE_SAVE_DIALOG, "transient-for",
                                       gtk_widget_get_root (GTK_WIDGET (sheet)), NULL);
  self->sheet = sheet;
  self->document = g_steal_pointer (&document);
  const ZaryLesson *lesson = zary_page_model_get_lesson (model);
  if (lesson != NULL) {
    gtk_editable_set_text (self->save_title, lesson->document->title);
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->save_note), lesson->document->note,
                              -1);
  }
  gtk_widget_grab_focus (GTK_WIDGET (self->save_title));
  gtk_window_present (GTK_WINDOW (self));
}
