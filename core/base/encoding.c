#include "core/base/encoding.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"

#define UTF8_MARK "\uFEFF"
#define SAMPLE_SIZE 4096
#define DOS_END_OF_FILE '\x1a'

static gboolean starts_with (const char *data, gsize size, const char *mark)
{
  return size >= strlen (mark) && memcmp (data, mark, strlen (mark)) == 0;
}

static const char *guess_encoding (const char *data, gsize size)
{
  if (starts_with (data, size, "\xff\xfe"))
    return "UTF-16LE";
  if (starts_with (data, size, "\xfe\xff"))
    return "UTF-16BE";

  /* Digits, spaces and line ends in UTF-16 have a zero in every other byte. */
  gsize zeros[2] = { 0, 0 };
  for (gsize i = 0; i < MIN (size, SAMPLE_SIZE); i++)
    zeros[i % 2] += data[i] == '\0';
  if (zeros[0] + zeros[1] > MIN (size, SAMPLE_SIZE) / 16)
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";

  const gboolean is_utf8 =
      starts_with (data, size, UTF8_MARK) || g_utf8_validate_len (data, size, NULL);
  return is_utf8 ? "UTF-8" : "Windows-1251";
}

/* Drops byte order marks and unifies line ends, in place. FALSE if @text holds control codes. */
static gboolean tidy (char *text, gsize size)
{
  char *out = text;
  for (gsize i = 0; i < size; i++) {
    if (text[i] == UTF8_MARK[0] && g_str_has_prefix (text + i, UTF8_MARK))
      i += strlen (UTF8_MARK) - 1;
    else if (text[i] == '\f' || (text[i] == '\r' && text[i + 1] != '\n'))
      *out++ = '\n';
    else if ((guchar) text[i] < '\b')
      return FALSE;
    else if (text[i] != '\r' && text[i] != DOS_END_OF_FILE)
      *out++ = text[i];
  }
  *out = '\0';
  return TRUE;
}

char *zary_file_decode_text (GBytes *bytes, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  if (size == 0)
    data = "";
  const char *encoding = guess_encoding (data, size);

  g_autofree char *text = NULL;
  if (!g_str_equal (encoding, "UTF-8"))
    text = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &size, NULL);
  else if (g_utf8_validate_len (data, size, NULL))
    text = g_strndup (data, size);

  if (text != NULL && tidy (text, size))
    return g_steal_pointer (&text);
  zary_refuse (error, _ ("This file is not text in UTF-8, UTF-16 or Windows-1251."));
  return NULL;
}
