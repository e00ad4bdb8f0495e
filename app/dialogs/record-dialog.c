#include "app/dialogs/record-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/dialogs/file-chooser.h"
#include "core/base/file.h"
#include "core/document/record-file.h"
#include "widgets/messages.h"

#define SHEET_KEY "zary-record-sheet"

/* The window closes its chooser before it lets go of a sheet. */
static void write_record (GtkWindow *window, GFile *file)
{
  ZarySheet *sheet = g_object_steal_data (G_OBJECT (window), SHEET_KEY);
  ZaryPageModel *model = zary_sheet_get_model (sheet);
  ZaryAnswer *answer = zary_page_model_get_answer (model);
  g_autoptr (GFile) source = zary_page_model_dup_source (model);
  g_autoptr (GError) error = NULL;

  if (answer == NULL)
    zary_show_failure (GTK_WIDGET (sheet), _ ("Nothing Was Written"),
                       _ ("The record has not been read yet."));
  else if ((source != NULL && !zary_file_check_distinct (file, source, &error)) ||
           !zary_record_file_write (zary_page_model_get_topic (model), answer, file, &error))
    zary_show_failure (GTK_WIDGET (sheet), _ ("Nothing Was Written"), error->message);
  else
    zary_show_toast (GTK_WIDGET (sheet), _ ("The match is saved."), NULL, NULL);
}

void zary_record_dialog_present (ZarySheet *sheet)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (sheet)));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *title = g_date_time_format (now, "%F %H-%M");

  g_object_set_data (G_OBJECT (window), SHEET_KEY, sheet);
  zary_choose_file_to_write (
      window, NULL, title, zary_page_model_get_topic (zary_sheet_get_model (sheet))->record_suffix,
      write_record);
}
