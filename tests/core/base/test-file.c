#include <glib/gstdio.h>
#include <unistd.h>

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/file.h"
#include "tests/support/support.h"

static void test_encodings (void)
{
  static const char *const cases[][2] = {
    { "UTF-8", "Зары\n3 5\n" },
    { "UTF-8", "\uFEFFЗары\r\n3 5\r\n" },
    { "Windows-1251", "Зары\r3 5\r\x1a" },
    { "UTF-16LE", "\uFEFFЗары\r\n3 5\r\n" },
    { "UTF-16BE", "\uFEFFЗары\n3 5\n" },
    { "UTF-16LE", "Зары\n3 5\n" },
    { "UTF-16BE", "Зары\n3 5\n" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    gsize size = 0;
    char *saved = g_convert (cases[i][1], -1, cases[i][0], "UTF-8", NULL, &size, NULL);
    g_autoptr (GBytes) bytes = g_bytes_new_take (saved, size);
    g_autofree char *text = zary_file_decode_text (bytes, NULL);
    g_assert_cmpstr (text, ==, "Зары\n3 5\n");
  }
}

static void test_binary_is_refused (void)
{
  static const char picture[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\b\2\0\0\0";
  g_autoptr (GBytes) bytes = g_bytes_new_static (picture, sizeof picture);
  g_autoptr (GError) error = NULL;
  g_assert_null (zary_file_decode_text (bytes, &error));
  g_assert_error (error, ZARY_ERROR, ZARY_ERROR_INPUT);
}

static void test_size_limit (void)
{
  g_autofree char *path = test_scratch_path ("large");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_assert_true (g_file_set_contents (path, "", 0, NULL));
  g_assert_cmpint (truncate (path, 1 << 20), ==, 0);
  g_autoptr (GBytes) content = zary_file_read (file, 1, NULL);
  g_assert_cmpuint (g_bytes_get_size (content), ==, 1 << 20);

  g_assert_cmpint (truncate (path, (1 << 20) + 1), ==, 0);
  g_autoptr (GError) error = NULL;
  g_assert_null (zary_file_read (file, 1, &error));
  test_assert_contains (error->message, "the limit is 1 MiB");
}

static void assert_write_keeps_link_and_mode (int mode)
{
  g_autofree char *path = test_scratch_path ("target");
  g_autofree char *link = test_scratch_path ("link");
  g_assert_true (g_file_set_contents (path, "old", -1, NULL));
  g_assert_cmpint (g_chmod (path, mode), ==, 0);
  g_assert_cmpint (symlink (path, link), ==, 0);

  g_autoptr (GFile) file = g_file_new_for_path (link);
  g_autoptr (GBytes) content = g_bytes_new_static ("new", 3);
  g_assert_true (zary_file_write (file, content, NULL));
  g_autofree char *written = test_read_file (path);
  g_assert_cmpstr (written, ==, "new");
  GStatBuf info;
  g_assert_cmpint (g_stat (path, &info), ==, 0);
  g_assert_cmpint (info.st_mode & 0777, ==, mode);
  g_assert_cmpint (g_unlink (link), ==, 0);
}

static void test_write_keeps_links_and_modes (void)
{
  const mode_t old_mask = umask (022);
  assert_write_keeps_link_and_mode (0600);
  assert_write_keeps_link_and_mode (0664);
  umask (old_mask);
}

static void write_text (const char *path, const char *text)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) content = g_bytes_new_static (text, strlen (text));
  g_assert_true (zary_file_write (file, content, NULL));
}

static void test_write_reaches_every_link (void)
{
  g_autofree char *path = test_scratch_path ("first");
  g_autofree char *soft = test_scratch_path ("soft");
  g_autofree char *hard = test_scratch_path ("hard");
  g_assert_cmpint (symlink (path, soft), ==, 0);
  write_text (soft, "through a link to nothing");
  g_assert_cmpint (link (path, hard), ==, 0);
  write_text (path, "shorter");
  g_autofree char *written = test_read_file (hard);
  g_assert_cmpstr (written, ==, "shorter");
}

static void test_write_keeps_the_owner (void)
{
  g_autofree char *path = test_scratch_path ("theirs");
  write_text (path, "old");
  if (chown (path, 1234, 5678) != 0) {
    g_test_skip ("Only root can give a file away.");
    return;
  }
  write_text (path, "new");
  GStatBuf info;
  g_assert_cmpint (g_stat (path, &info), ==, 0);
  g_assert_cmpuint (info.st_uid, ==, 1234);
  g_assert_cmpuint (info.st_gid, ==, 5678);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/file/encodings", test_encodings);
  g_test_add_func ("/file/binary-is-refused", test_binary_is_refused);
  g_test_add_func ("/file/size-limit", test_size_limit);
  g_test_add_func ("/file/write-keeps-links-and-modes", test_write_keeps_links_and_modes);
  g_test_add_func ("/file/write-reaches-every-link", test_write_reaches_every_link);
  g_test_add_func ("/file/write-keeps-the-owner", test_write_keeps_the_owner);
  return g_test_run ();
}
