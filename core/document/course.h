/* The scenarios that ship with Zary, in chapters. They are compiled in from data/scenarios. */
#pragma once

#include "core/document/document.h"

/* What the contents say of a scenario. */
typedef struct {
  char *id;
  char *title;
  char *note;
} ZaryCourseEntry;

typedef struct {
  char *id;
  char *title;
  char *synonyms;  /* other words that people use for its subject */
  GArray *entries; /* of ZaryCourseEntry, in teaching order */
} ZaryChapter;

/* A new array of ZaryChapter, in the current language. */
GPtrArray *zary_course_list_chapters (void);
/* The scenario @id, in the current language. */
ZaryDocument *zary_course_open (const char *id, GError **error);
/* Adds to @documents the questions that differ from the scenario @id only in their numbers, if it
 * has any. They have no title or note, since those speak of the scenario's own numbers. */
void zary_course_add_variants (const char *id, GPtrArray *documents);

/* Whether each word of @search starts a word of @text, whatever the letter case and with "ё" as
 * "е". */
gboolean zary_course_matches (const char *search, const char *text);
