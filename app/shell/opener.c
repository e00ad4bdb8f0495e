#include "app/shell/opener.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/file.h"

/* The most that any page takes; a page may refuse less. */
#define MAX_FILE_MIB 64

typedef struct {
  GSList *files;
  const ZaryPageInfo *shown;
} Opener;

static void opened_file_free (gpointer data)
{
  ZaryOpenedFile *self = data;
  g_object_unref (self->file);
  zary_lesson_free (self->lesson);
  g_clear_pointer (&self->content, g_bytes_unref);
  g_clear_error (&self->error);
  g_free (self);
}

gpointer zary_opener_new (const GSList *files, const ZaryPageInfo *shown)
{
  Opener *self = g_new (Opener, 1);
  *self = (Opener){ .shown = shown };
  for (const GSList *item = files; item != NULL; item = item->next)
    self->files = g_slist_append (self->files, g_object_ref (item->data));
  return self;
}

void zary_opener_free (gpointer opener)
{
  g_slist_free_full (((Opener *) opener)->files, g_object_unref);
  g_free (opener);
}

/* A second file for one page would sweep the first away unseen. */
static void refuse_if_page_is_taken (ZaryOpenedFile *self, const GPtrArray *earlier)
{
  for (guint i = 0; i < earlier->len && self->content != NULL; i++) {
    const ZaryOpenedFile *other = g_ptr_array_index (earlier, i);
    if (other->content == NULL || other->page != self->page)
      continue;
    g_autofree char *name = g_file_get_parse_name (other->file);
    zary_refuse (&self->error, _ ("Its page holds one file at a time, and has taken “%s”."), name);
    g_clear_pointer (&self->content, g_bytes_unref);
  }
}

static ZaryOpenedFile *open_file (GFile *file, const ZaryPageInfo *shown)
{
  ZaryOpenedFile *self = g_new0 (ZaryOpenedFile, 1);
  self->file = g_object_ref (file);
  if (zary_document_recognize (file)) {
    g_autofree char *uri = g_file_get_uri (file);
    self->lesson = zary_lesson_open (uri, &self->error);
    return self;
  }
  self->content = zary_file_read (file, MAX_FILE_MIB, &self->error);
  if (self->content != NULL)
    self->page = zary_catalog_choose_for_file (shown, self->content);
  return self;
}

gpointer zary_opener_run (gpointer opener, ZaryWork *work, GError **error)
{
  const Opener *self = opener;
  g_autoptr (GPtrArray) opened = g_ptr_array_new_with_free_func (opened_file_free);
  for (const GSList *item = self->files; item != NULL; item = item->next) {
    if (!zary_work_step (work, 0, error))
      return NULL;
    ZaryOpenedFile *file = open_file (item->data, self->shown);
    refuse_if_page_is_taken (file, opened);
    g_ptr_array_add (opened, file);
  }
  return g_steal_pointer (&opened);
}
