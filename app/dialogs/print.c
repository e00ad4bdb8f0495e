#include "app/dialogs/print.h"

#include <glib/gi18n-lib.h>

#include "widgets/messages.h"

ZaryPaper zary_print_get_usual_paper (void)
{
  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? ZARY_PAPER_LETTER
                                                                            : ZARY_PAPER_A4;
}

/* The dialog may have chosen other paper than the pages were laid out for. */
static void draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page,
                       const ZaryPages *pages)
{
  const ZaryRect sheet = { 0, 0, gtk_print_context_get_width (context),
                           gtk_print_context_get_height (context) };
  zary_pages_draw_within (pages, (guint) page, gtk_print_context_get_cairo_context (context),
                          sheet);
}

static void release_pages (gpointer pages, GClosure *closure)
{
  zary_pages_unref (pages);
}

static void report_failure (GtkPrintOperation *operation, GtkPrintOperationResult result,
                            GtkWidget *parent)
{
  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  g_autoptr (GError) error = NULL;
  gtk_print_operation_get_error (operation, &error);
  zary_show_failure (parent, _ ("Nothing Was Printed"), error != NULL ? error->message : "");
}

static GtkPageSetup *create_setup (const ZaryPages *pages)
{
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (
      pages->paper == ZARY_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
  GtkPageSetup *setup = gtk_page_setup_new ();
  gtk_page_setup_set_paper_size (setup, paper);
  gtk_page_setup_set_orientation (setup, pages->is_landscape ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                             : GTK_PAGE_ORIENTATION_PORTRAIT);
  return setup;
}

void zary_print (GtkWindow *parent, ZaryPages *pages, const char *name)
{
  g_autoptr (GtkPageSetup) setup = create_setup (pages);
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", name, "n-pages", (int) pages->count,
                    "default-page-setup", setup, "embed-page-setup", TRUE, "use-full-page", TRUE,
                    "unit", GTK_UNIT_POINTS, "allow-async", TRUE, NULL);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (draw_page), zary_pages_ref (pages),
                         release_pages, G_CONNECT_DEFAULT);
  g_signal_connect_object (operation, "done", G_CALLBACK (report_failure), parent,
                           G_CONNECT_DEFAULT);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
