#include "app/dialogs/file-chooser.h"

#include <glib/gi18n-lib.h>

#include "core/document/document.h"
#include "widgets/messages.h"

#define REQUEST_KEY "zary-file-request"
#define LONGEST_OFFERED_NAME 60

typedef struct {
  GtkFileChooserNative *chooser;
  ZaryFileChosenFunc chosen;
  const char *suffix; /* NULL when opening */
} Request;

static void request_free (gpointer data)
{
  Request *request = data;
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (request->chooser));
  g_object_unref (request->chooser);
  g_free (request);
}

void zary_close_file_chooser (GtkWindow *parent)
{
  g_signal_handlers_disconnect_by_func (parent, zary_close_file_chooser, NULL);
  g_object_set_data (G_OBJECT (parent), REQUEST_KEY, NULL);
}

/* An export follows the format that was typed, or says that it cannot. The dots in "Ann.vs.Bob"
 * make no ending. */
static gboolean has_ending (GFile *file, const char *suffix)
{
  if (g_str_equal (suffix, ZARY_DOCUMENT_SUFFIX))
    return zary_document_has_suffix (file);
  g_autofree char *name = g_file_get_basename (file);
  return g_str_has_suffix (name, suffix) ||
         g_regex_match_simple ("\\.(png|svg|pdf|csv|gif|jpe?g|webp|xlsx?)$", name,
                               G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void respond (GtkWindow *parent, int response)
{
  const Request request = *(Request *) g_object_get_data (G_OBJECT (parent), REQUEST_KEY);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (request.chooser))
                               : NULL;
  zary_close_file_chooser (parent);
  if (file == NULL)
    return;
  if (request.suffix == NULL || has_ending (file, request.suffix)) {
    request.chosen (parent, file);
    return;
  }

  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *full_uri = g_strconcat (uri, request.suffix, NULL);
  g_autoptr (GFile) completed = g_file_new_for_uri (full_uri);
  if (!g_file_query_exists (completed, NULL)) {
    request.chosen (parent, completed);
    return;
  }
  /* The chooser asked about replacing only the name as typed. */
  g_autofree char *name = g_file_get_parse_name (completed);
  g_autofree char *cause =
      g_strdup_printf (_ ("“%s” already exists. To replace it, choose it by its full name."), name);
  zary_show_failure (GTK_WIDGET (parent), _ ("Nothing Was Written"), cause);
}

static GtkFileChooser *create (GtkWindow *parent, const char *title, const char *accept,
                               const char *suffix, ZaryFileChosenFunc chosen)
{
  const GtkFileChooserAction action =
      suffix != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  Request *request = g_new (Request, 1);
  *request = (Request){ gtk_file_chooser_native_new (title, parent, action, accept, _ ("_Cancel")),
                        chosen, suffix };
  /* Not left to the parent's finalize: a chooser still uses its parent as it goes. */
  g_signal_connect (parent, "unrealize", G_CALLBACK (zary_close_file_chooser), NULL);
  g_object_set_data_full (G_OBJECT (parent), REQUEST_KEY, request, request_free);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (request->chooser), TRUE);
  g_signal_connect_object (request->chooser, "response", G_CALLBACK (respond), parent,
                           G_CONNECT_SWAPPED);
  return GTK_FILE_CHOOSER (request->chooser);
}

static void add_filter (GtkFileChooser *chooser, const char *name, const char *const *suffixes)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  gtk_file_filter_set_name (filter, name);
  if (suffixes == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  for (; suffixes != NULL && *suffixes != NULL; suffixes++)
    gtk_file_filter_add_suffix (filter, *suffixes);
  gtk_file_chooser_add_filter (chooser, filter);
}

void zary_choose_file_to_open (GtkWindow *parent, ZaryFileChosenFunc chosen)
{
  GtkFileChooser *chooser = create (parent, _ ("Open a File"), _ ("_Open"), NULL, chosen);
  add_filter (chooser, _ ("Saved questions and records of rolls"),
              (const char *const[]){ "zary", "txt", "csv", "tsv", "mat", "sgf", NULL });
  add_filter (chooser, _ ("All files"), NULL);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void zary_choose_file_to_write (GtkWindow *parent, GFile *current, const char *title,
                                const char *suffix, ZaryFileChosenFunc chosen)
{
  GtkFileChooser *chooser = create (parent, _ ("Save As"), _ ("_Save"), suffix, chosen);
  if (current == NULL || !gtk_file_chooser_set_file (chooser, current, NULL)) {
    g_autofree char *stem =
        g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), LONGEST_OFFERED_NAME));
    g_strstrip (g_strdelimit (stem, "/\\:*?\"<>|\r\n", ' '));
    g_autofree char *name = g_strconcat (*stem != '\0' ? stem : _ ("Zary"), suffix, NULL);
    gtk_file_chooser_set_current_name (chooser, name);
  }
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
