#include "core/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/xattr.h>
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

static gboolean write_all (int fd, const char *data, gsize size)
{
  for (gsize done = 0; done < size;) {
    const gssize written = write (fd, data + done, size - done);
    if (written < 0 && errno != EINTR)
      return FALSE;
    done += (gsize) MAX (written, 0);
  }
  return TRUE;
}

/* Makes @data all that the regular file @fd holds. Room is taken first, so a full disk stops this
 * before a byte has changed. */
static gboolean fill (int fd, const char *data, gsize size)
{
  errno = size > 0 ? posix_fallocate (fd, 0, (off_t) size) : 0;
  return errno == 0 && lseek (fd, 0, SEEK_SET) == 0 && write_all (fd, data, size) &&
         ftruncate (fd, (off_t) size) == 0 && fsync (fd) == 0;
}

/* A failure is undone by writing the old content back. */
static gboolean overwrite (int fd, const char *path, const char *data, gsize size, GError **error)
{
  g_autofree char *old = NULL;
  gsize old_size = 0;
  if (!g_file_get_contents (path, &old, &old_size, error))
    return FALSE;
  if (fill (fd, data, size))
    return TRUE;
  fail_with_errno (error);
  fill (fd, old, old_size);
  return FALSE;
}

/* Renaming a new file over the old one is safe even in a power cut, so it is the way wherever the
 * new file can pass for the old. */
static gboolean replace_regular (int fd, const char *path, const struct stat *old, const char *data,
                                 gsize size, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  if (target == NULL || old->st_nlink > 1 || fgetxattr (fd, "system.posix_acl_access", NULL, 0) > 0)
    return overwrite (fd, path, data, size, error);

  g_autofree char *twin_path = g_strconcat (target, ".XXXXXX", NULL);
  const int twin = g_mkstemp_full (twin_path, O_RDWR | O_CLOEXEC, 0600);
  if (twin < 0)
    return overwrite (fd, path, data, size, error);

  gboolean written = FALSE;
  if (fchown (twin, old->st_uid, old->st_gid) != 0 || fchmod (twin, old->st_mode & 07777) != 0)
    written = overwrite (fd, path, data, size, error);
  else
    written =
        (fill (twin, data, size) && g_rename (twin_path, target) == 0) || fail_with_errno (error);
  close (twin);
  g_unlink (twin_path);
  return written;
}

/* g_file_replace would write a new or linked file in place, where a failure leaves half of it. */
static gboolean replace_local (const char *path, const char *data, gsize size, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    return g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_CONSISTENT,
                                     0666, error);

  const int fd = g_open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (fd < 0)
    return fail_with_errno (error);
  struct stat old;
  const gboolean written = fstat (fd, &old) == 0 && S_ISREG (old.st_mode)
                               ? replace_regular (fd, path, &old, data, size, error)
                               : write_all (fd, data, size) || fail_with_errno (error);
  close (fd);
  return written;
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

/* What all paths and links to a regular file have in common. NULL for anything else. */
static char *identify (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return NULL;
  const char *id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);
  return id != NULL ? g_strdup (id) : g_file_get_uri (file);
}

gboolean zary_file_check_distinct (GFile *output, GFile *input, GError **error)
{
  g_autofree char *written = identify (output);
  g_autofree char *source = identify (input);
  if (written == NULL || g_strcmp0 (written, source) != 0)
    return TRUE;
  g_autofree char *name = g_file_get_parse_name (output);
  return zary_refuse (
      error, _ ("“%s” is the file that was read, so it is left as it is. Choose another name."),
      name);
}
