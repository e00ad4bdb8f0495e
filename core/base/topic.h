/* A kind of question. The window, the command line, scenarios and saved files all ask through this
 * interface, so they cannot disagree. Both functions take fields as a person typed them, supply
 * defaults for absent ones and blame a refusal on its field (zary_error_blame). */
#pragma once

#include "core/base/answer.h"
#include "core/base/fields.h"
#include "core/base/work.h"

typedef struct {
  const char *id;          /* as in saved files */
  const char *const *keys; /* every field that a question may have, ended by NULL */

  /* Checks @question without answering it, and returns it in the one spelling that is saved,
   * which does not depend on the language. */
  ZaryFields *(*normalize) (const ZaryFields *question, GError **error);

  /* May run on any thread. @previous, if not NULL, is an earlier answer of this topic whose costly
   * parts may be shared. @work may be NULL. */
  ZaryAnswer *(*answer) (const ZaryFields *question, ZaryAnswer *previous, ZaryWork *work,
                         GError **error);

  /* Only for a topic whose answers have a file format of their own. The caller frees the text. */
  const char *record_suffix;
  char *(*write_record) (ZaryAnswer *answer);
} ZaryTopic;
