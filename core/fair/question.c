#include "core/fair/question.h"

#include <glib/gi18n-lib.h>

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/fair/read/read.h"
#include "core/fair/saved-tallies.h"

static gboolean fits (const char *text, gsize bytes)
{
  return strnlen (text, bytes + 1) <= bytes;
}

char *zary_fair_decode (GBytes *content, GError **error)
{
  if (g_bytes_get_size (content) <= (gsize) ZARY_FAIR_MAX_FILE_MIB << 20)
    return zary_file_decode_text (content, error);
  zary_refuse_limit (error, _ ("A record of rolls may take at most %d MiB."),
                     ZARY_FAIR_MAX_FILE_MIB);
  return NULL;
}

void zary_fair_refuse_longer_text (GError **error)
{
  zary_refuse_limit (error,
                     _ ("A record that is edited here may take at most %d KiB. Copy it into a "
                        "file to go on."),
                     ZARY_FAIR_MAX_EDITED_BYTES >> 10);
}

gboolean zary_fair_question_import (ZaryFields *question, const char *text, const char *source,
                                    const ZaryFairChoices *choices, ZaryWork *work, GError **error)
{
  g_autoptr (ZaryFairRecord) record = zary_fair_read_text (text, choices, work, error);
  if (record == NULL)
    return FALSE;

  if (fits (text, ZARY_FAIR_MAX_OPENED_BYTES)) {
    zary_fields_set (question, "record", text);
    zary_fair_choices_write (choices, question);
  } else {
    zary_fair_tallies_write (record, question);
  }
  zary_fields_set (question, "source", source);
  return TRUE;
}

static gboolean has_tallies (const ZaryFields *question)
{
  return zary_fields_get (question, "tally", NULL) != NULL;
}

gboolean zary_fair_question_is_editable (const ZaryFields *question)
{
  return !has_tallies (question) &&
         fits (zary_fields_get (question, "record", ""), ZARY_FAIR_MAX_EDITED_BYTES);
}

static ZaryFairRecord *read_record (const ZaryFields *question, ZaryWork *work, GError **error)
{
  const char *text = zary_fields_get (question, "record", "");
  ZaryFairChoices choices;

  if (!has_tallies (question))
    return zary_fair_choices_read (&choices, question, error)
               ? zary_fair_read_text (text, &choices, work, error)
               : NULL;
  if (*text == '\0')
    return zary_fair_tallies_read (question, work, error);
  zary_refuse (error, _ ("The question holds both a record and saved counts. Remove one."));
  return NULL;
}

static char *tidy_source (const ZaryFields *question)
{
  const char *source = zary_fields_get (question, "source", "");
  return *source != '\0' ? zary_span_excerpt (zary_span_of (source)) : NULL;
}

ZaryFairRecord *zary_fair_question_read (const ZaryFields *question, ZaryWork *work, GError **error)
{
  ZaryFairRecord *record = read_record (question, work, error);

  if (record != NULL)
    record->source = tidy_source (question);
  else if (error != NULL && zary_error_get_field (*error) == NULL)
    zary_error_blame (error, "record");
  return record;
}

ZaryFields *zary_fair_question_normalize (const ZaryFields *question, GError **error)
{
  const char *text = zary_fields_get (question, "record", "");
  g_autoptr (ZaryFields) normal = zary_fields_new ();

  zary_fields_take (normal, "source", tidy_source (question));
  if (zary_fair_question_is_editable (question) && *text != '\0') {
    ZaryFairChoices choices;
    if (!zary_fair_choices_read (&choices, question, error))
      return NULL;
    zary_fields_set (normal, "record", text);
    zary_fair_choices_write (&choices, normal);
  } else {
    g_autoptr (ZaryFairRecord) record = zary_fair_question_read (question, NULL, error);
    if (record == NULL)
      return NULL;
    zary_fair_tallies_write (record, normal);
  }
  return g_steal_pointer (&normal);
}
