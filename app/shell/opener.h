/* Reads the files that the user opens or drops, and finds the page for each by its content. These
 * are the functions of a ZaryJob, whose result is a GPtrArray of ZaryOpenedFile. */
#pragma once

#include "app/model/lesson.h"
#include "app/shell/catalog.h"

typedef struct {
  GFile *file;
  /* One of these three is set. */
  ZaryLesson *lesson; /* of a saved question */
  GBytes *content;    /* of any other file, for @page */
  GError *error;

  const ZaryPageInfo *page;
} ZaryOpenedFile;

/* @files is a list of GFile, and @shown the page on show. */
gpointer zary_opener_new (const GSList *files, const ZaryPageInfo *shown);
gpointer zary_opener_run (gpointer opener, ZaryWork *work, GError **error);
void zary_opener_free (gpointer opener);
