#include "core/nardy/record/record.h"

#include <glib/gi18n-lib.h>

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/nardy/record/mat-reader.h"
#include "core/nardy/record/sgf-reader.h"

enum {
  SAMPLE_BYTES = 8192,
};

/* A form that Zary does not read. */
typedef struct {
  const char *program;
  const char *pattern; /* that its start matches */
} Foreign;

static const Foreign foreign_forms[] = {
  { "GNU Backgammon", "^Move number \\d++:\\N* to play \\d\\d" },
  { "Gibbon", "^Roll:[WB]:" },
  { "JavaFIBS", "^11:([^\\d\\s:][^:\\n]*+):(?s).*^[01]:\\1:" },
  { "BGBlitz", "\\A\\{\\N*\"format\":\"BGF\"" },
  { "eXtreme Gammon", "\\ARGMH" },
};

/* Looks at @size bytes, or up to the first zero. */
static const Foreign *find_foreign (const char *start, gsize size)
{
  g_autofree char *sample = g_strndup (size > 0 ? start : "", MIN (size, SAMPLE_BYTES));

  for (guint i = 0; i < G_N_ELEMENTS (foreign_forms); i++)
    if (g_regex_match_simple (foreign_forms[i].pattern, sample, G_REGEX_RAW | G_REGEX_MULTILINE, 0))
      return &foreign_forms[i];
  return NULL;
}

static void refuse_foreign (const Foreign *form, GError **error)
{
  zary_refuse (error,
               _ ("This record is in a form of %s that Zary does not read. Open it there and "
                  "export the match as a .mat file; Zary reads .mat and SGF."),
               form->program);
}

gboolean zary_record_recognize (const char *text)
{
  return zary_sgf_recognize (text) || zary_mat_recognize (text) ||
         find_foreign (text, SAMPLE_BYTES) != NULL;
}

gboolean zary_record_recognize_bytes (GBytes *content)
{
  g_autofree char *text = zary_file_decode_text (content, NULL);

  if (text != NULL)
    return zary_record_recognize (text);
  return find_foreign (g_bytes_get_data (content, NULL), g_bytes_get_size (content)) != NULL;
}

char *zary_record_decode (GBytes *content, GError **error)
{
  g_autoptr (GError) cause = NULL;
  char *text = zary_file_decode_text (content, &cause);
  if (text != NULL)
    return text;

  const Foreign *form = find_foreign (g_bytes_get_data (content, NULL), g_bytes_get_size (content));
  if (form != NULL)
    refuse_foreign (form, error);
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

gboolean zary_record_check (const char *text, GError **error)
{
  if (zary_sgf_recognize (text) || zary_mat_recognize (text))
    return TRUE;

  const Foreign *form = find_foreign (text, SAMPLE_BYTES);
  if (form == NULL)
    return zary_refuse (error, _ ("This is not a match record. Zary reads .mat and SGF; backgammon "
                                  "programs and servers can export a match as .mat."));
  refuse_foreign (form, error);
  return FALSE;
}

ZaryTranscript *zary_record_read (const char *text, ZaryWork *work, GError **error)
{
  g_autoptr (ZaryTranscript) transcript = zary_transcript_new ();

  if (!zary_record_check (text, error) ||
      !(zary_sgf_recognize (text) ? zary_sgf_read : zary_mat_read) (transcript, text, work, error))
    return NULL;
  return g_steal_pointer (&transcript);
}
