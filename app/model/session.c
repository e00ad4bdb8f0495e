#include "app/model/session.h"

#include <glib/gstdio.h>

#include "core/base/file.h"
#include "core/document/key-file.h"

#define WRITE_DELAY_MS 300

struct ZarySession {
  char *path;
  GKeyFile *content;
  guint pending_write;
  ZarySessionFailedFunc failed;
  gpointer failed_data;
};

ZarySession *zary_session_open (void)
{
  ZarySession *self = g_new0 (ZarySession, 1);
  self->path = g_build_filename (g_get_user_state_dir (), "zary", "session.ini", NULL);
  self->content = g_key_file_new ();

  g_autofree char *text = NULL;
  gsize size = 0;
  if (g_file_get_contents (self->path, &text, &size, NULL) &&
      !g_key_file_load_from_data (self->content, text, size, G_KEY_FILE_NONE, NULL)) {
    /* The damaged line may be the only copy of something typed. */
    g_autofree char *aside = g_strconcat (self->path, ".damaged", NULL);
    g_file_set_contents_full (aside, text, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    zary_key_file_salvage (self->content, text, size);
  }
  return self;
}

static void write_now (gpointer session)
{
  ZarySession *self = session;
  self->pending_write = 0;

  g_autofree char *folder = g_path_get_dirname (self->path);
  g_mkdir_with_parents (folder, 0700);
  gsize size = 0;
  char *text = g_key_file_to_data (self->content, &size, NULL);
  g_autoptr (GBytes) content = g_bytes_new_take (text, size);
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autoptr (GError) error = NULL;
  if (zary_file_write (file, content, &error) || self->failed == NULL)
    return;
  self->failed (self->failed_data, error);
  self->failed = NULL;
}

void zary_session_watch (ZarySession *self, ZarySessionFailedFunc failed, gpointer data)
{
  self->failed = failed;
  self->failed_data = data;
}

void zary_session_free (ZarySession *self)
{
  if (self == NULL)
    return;
  if (self->pending_write != 0) {
    g_source_remove (self->pending_write);
    self->failed = NULL; /* Its owner is going. */
    write_now (self);
  }
  g_key_file_unref (self->content);
  g_free (self->path);
  g_free (self);
}

ZaryFields *zary_session_get (ZarySession *self, const char *owner, const char *part)
{
  g_autofree char *group = g_strjoin (" ", owner, part, NULL);
  ZaryFields *fields = zary_fields_new ();
  zary_key_file_get_fields (self->content, group, fields);
  return fields;
}

void zary_session_set (ZarySession *self, const char *owner, const char *part,
                       const ZaryFields *fields)
{
  g_autoptr (ZaryFields) old = zary_session_get (self, owner, part);
  if (zary_fields_equal (old, fields))
    return;

  g_autofree char *group = g_strjoin (" ", owner, part, NULL);
  g_key_file_remove_group (self->content, group, NULL);
  zary_key_file_set_fields (self->content, group, fields);
  if (self->pending_write == 0)
    self->pending_write = g_timeout_add_once (WRITE_DELAY_MS, write_now, self);
}
