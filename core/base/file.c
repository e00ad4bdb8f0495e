#include "core/base/file.h"

#include <errno.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/base/error.h"

/* GLib's own messages name temporary files, and are translated only where its catalogues are. */
static const char *explain (const GError *cause)
{
  const gboolean is_io = cause->domain == G_IO_ERROR;
  const gboolean is_file = cause->domain == G_FILE_ERROR;
  const struct {
    int io_code, file_code;
    const char *text;
  } causes[] = {
    { G_IO_ERROR_NOT_FOUND, G_FILE_ERROR_NOENT, _ ("there is no such file or folder") },
    { G_IO_ERROR_IS_DIRECTORY, G_FILE_ERROR_ISDIR, _ ("it is a folder") },
    { G_IO_ERROR_PERMISSION_DENIED, G_FILE_ERROR_ACCES, _ ("permission is denied") },
    { G_IO_ERROR_NO_SPACE, G_FILE_ERROR_NOSPC, _ ("there is no space left on the device") },
    { G_IO_ERROR_READ_ONLY, G_FILE_ERROR_ROFS, _ ("the disk is read-only") },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (causes); i++)
    if ((is_io && cause->code == causes[i].io_code) ||
        (is_file && cause->code == causes[i].file_code))
      return causes[i].text;
  return cause->message;
}

static GBytes *fail_to_read (const char *name, const GError *cause, GError **error)
{
  /* Translators: a file name, then a cause such as “it is a folder”. */
  g_set_error (error, G_IO_ERROR, cause->code, _ ("“%s” cannot be read: %s."), name,
               explain (cause));
  return NULL;
}

static GBytes *read_stream (GInputStream *stream, const char *name, guint limit_mib, GError **error)
{
  g_autoptr (GByteArray) content = g_byte_array_new ();
  g_autoptr (GError) cause = NULL;
  guint8 block[1 << 16];
  gssize size = 0;
  while ((size = g_input_stream_read (stream, block, sizeof block, NULL, &cause)) > 0) {
    if (content->len + (gsize) size > (gsize) limit_mib << 20) {
      zary_refuse_limit (error, _ ("“%s” is too large: the limit is %u MiB."), name, limit_mib);
      return NULL;
    }
    g_byte_array_append (content, block, (guint) size);
  }
  if (cause != NULL)
    return fail_to_read (name, cause, error);
  return g_byte_array_free_to_bytes (g_steal_pointer (&content));
}

GBytes *zary_file_read (GFile *file, guint limit_mib, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &cause);
  if (stream == NULL)
    return fail_to_read (name, cause, error);
  return read_stream (G_INPUT_STREAM (stream), name, limit_mib, error);
}

GBytes *zary_file_read_standard_input (guint limit_mib, GError **error)
{
  g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  return read_stream (stream, "-", limit_mib, error);
}

static gboolean fail_with_errno (GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
  return FALSE;
}

static gboolean write_in_place (const char *path, const char *data, gsize size, GError **error)
{
  FILE *stream = g_fopen (path, "wbe");
  if (stream == NULL)
    return fail_with_errno (error);
  const gboolean written = fwrite (data, 1, size, stream) == size;
  return (fclose (stream) == 0 && written) || fail_with_errno (error);
}

/* g_file_replace would write a new or linked file in place, where a failure leaves half of it. */
static gboolean replace_local (const char *path, const char *data, gsize size, GError **error)
{
  const GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT;
  GStatBuf old;
  if (g_stat (path, &old) != 0)
    return g_file_set_contents_full (path, data, (gssize) size, flags, 0666, error);
  /* Renaming over a device or a pipe would destroy it. */
  if (!S_ISREG (old.st_mode))
    return write_in_place (path, data, size, error);

  g_autofree char *link_target = realpath (path, NULL);
  if (link_target == NULL || g_access (link_target, W_OK) != 0)
    return fail_with_errno (error);
  const int mode = (int) (old.st_mode & 0777);
  if (!g_file_set_contents_full (link_target, data, (gssize) size, flags, mode, error))
    return FALSE;
  /* Gives back what the umask took. A disk that has no modes may refuse. */
  g_chmod (link_target, mode);
  return TRUE;
}

gboolean zary_file_write (GFile *file, GBytes *content, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (content, &size);
  g_autoptr (GError) cause = NULL;
  if (g_file_is_native (file) ? replace_local (g_file_peek_path (file), data, size, &cause)
                              : g_file_replace_contents (file, data, size, NULL, FALSE,
                                                         G_FILE_CREATE_NONE, NULL, NULL, &cause))
    return TRUE;

  g_autofree char *name = g_file_get_parse_name (file);
  /* Translators: a file name, then a cause such as “permission is denied”. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("“%s” cannot be written: %s."), name,
               explain (cause));
  return FALSE;
}
