#include "core/fair/question.h"

#include <glib/gi18n-lib.h>

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/file.h"
#include "core/fair/read/read.h"
#include "core/fair/read/span.h"
#include "core/fair/saved-tallies.h"

static gboolean is_short (const char *text)
{
  return strnlen (text, ZARY_FAIR_MAX_TEXT_BYTES + 1) <= ZARY_FAIR_MAX_TEXT_BYTES;
}

gboolean zary_fair_question_import (ZaryFields *question, GBytes *content, const char *source,
                                    ZaryWork *work, GError **error)
{
  if (g_bytes_get_size (content) > (gsize) ZARY_FAIR_MAX_FILE_MIB << 20)
    return zary_refuse_limit (error, _ ("A record of rolls may take at most %d MiB."),
                              ZARY_FAIR_MAX_FILE_MIB);

  g_autofree char *text = zary_file_decode_text (content, error);
  if (text == NULL)
    return FALSE;

  if (is_short (text)) {
    zary_fields_set (question, "record", text);
  } else {
    g_autoptr (ZaryFairRecord) record = zary_fair_read_text (text, work, error);
    if (record == NULL)
      return FALSE;
    zary_fair_tallies_write (record, question);
  }
  zary_fields_set (question, "source", source);
  return TRUE;
}

gboolean zary_fair_question_import_file (ZaryFields *question, GFile *file, ZaryWork *work,
                                         GError **error)
{
  g_autoptr (GBytes) content = zary_file_read (file, ZARY_FAIR_MAX_FILE_MIB, error);
  if (content == NULL)
    return FALSE;

  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *source = g_filename_display_name (name);
  return zary_fair_question_import (question, content, source, work, error);
}

gboolean zary_fair_question_has_tallies (const ZaryFields *question)
{
  return zary_fields_get (question, "tally", NULL) != NULL;
}

gboolean zary_fair_question_is_editable (const ZaryFields *question)
{
  return !zary_fair_question_has_tallies (question) &&
         is_short (zary_fields_get (question, "record", ""));
}

static ZaryFairRecord *read_record (const ZaryFields *question, ZaryWork *work, GError **error)
{
  const char *text = zary_fields_get (question, "record", "");

  if (zary_fair_question_has_tallies (question) && *text == '\0')
    return zary_fair_tallies_read (question, error);

  ZaryFairRecord *record = NULL;
  if (zary_fair_question_has_tallies (question))
    zary_refuse (error, _ ("The question holds both a record and saved counts. Remove one."));
  else
    record = zary_fair_read_text (text, work, error);
  if (record == NULL)
    zary_error_blame (error, "record");
  return record;
}

ZaryFairRecord *zary_fair_question_read (const ZaryFields *question, ZaryWork *work, GError **error)
{
  ZaryFairRecord *record = read_record (question, work, error);
  const char *source = zary_fields_get (question, "source", "");

  if (record != NULL && *source != '\0')
    record->source = zary_span_excerpt (zary_span_of (source));
  return record;
}

ZaryFields *zary_fair_question_normalize (const ZaryFields *question, GError **error)
{
  g_autoptr (ZaryFairRecord) record = zary_fair_question_read (question, NULL, error);
  if (record == NULL)
    return NULL;

  ZaryFields *normal = zary_fields_new ();
  zary_fields_set (normal, "source", record->source);
  if (zary_fair_question_is_editable (question))
    zary_fields_set (normal, "record", zary_fields_get (question, "record", NULL));
  else
    zary_fair_tallies_write (record, normal);
  return normal;
}
