/* A question with a title and a note: the content of a .zary file. */
#pragma once

#include "core/base/topic.h"

#define ZARY_DOCUMENT_VERSION 1
#define ZARY_DOCUMENT_SUFFIX ".zary"
#define ZARY_DOCUMENT_HEADER "Zary" /* the group that holds the title and the note */
#define ZARY_DOCUMENT_MAX_MIB 1

typedef struct {
  const ZaryTopic *topic;
  char *title; /* may be empty, like the note */
  char *note;
  ZaryFields *question;
  ZaryFields *view;
  char *tip; /* of a scenario: what to try in the window, which no slide or page says; or NULL */
} ZaryDocument;

/* With no text and no fields. */
ZaryDocument *zary_document_new (const ZaryTopic *topic);
void zary_document_free (ZaryDocument *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryDocument, zary_document_free)

void zary_document_set_text (ZaryDocument *self, const char *title, const char *note);

/* Refuses a damaged file, one from a newer version and a question that its topic refuses. The
 * question comes back normalized. */
ZaryDocument *zary_document_parse (GBytes *content, GError **error);
ZaryDocument *zary_document_open (GFile *file, GError **error);

/* Refuses what could not be opened again. */
GBytes *zary_document_serialize (const ZaryDocument *self, GError **error);
/* Never replaces a file that this version cannot open. */
gboolean zary_document_save (const ZaryDocument *self, GFile *file, GError **error);

/* Whether @file is meant as a saved question, sound or not: it has a [Zary] line, or the suffix. */
gboolean zary_document_recognize (GFile *file);
/* Whether the name of @file ends in ZARY_DOCUMENT_SUFFIX, in any letter case. */
gboolean zary_document_has_suffix (GFile *file);
