/* All that the window knows of its pages. */
#pragma once

#include <glib-object.h>

typedef struct {
  const char *id;     /* for --page and the session; a topic's lessons go to the page with its id */
  const char *parent; /* the id of the page whose tab holds this one, or NULL */
  const char *title;  /* marked with NC_ ("page", …), like the next */
  const char *title_among_children; /* NULL unless it is a parent */
  const char *key;
  const char *manual;       /* its file in docs/ */
  GType (*get_type) (void); /* of a ZaryPage */
  gboolean is_played; /* a projector shows it whole, since it cannot do without its controls */

  /* Whether a file or pasted text is surely of a kind that the page takes. @start is how the text
   * of @content begins, and empty if it is not text. May run on any thread; may be NULL. */
  gboolean (*recognizes) (GBytes *content, const char *start);
  gboolean takes_other_files; /* those that no page recognizes */
} ZaryPageInfo;

/* In the order of the header; NULL past the last. */
const ZaryPageInfo *zary_catalog_get (guint index);
/* The first page if @id is unknown. */
const ZaryPageInfo *zary_catalog_find (const char *id);

/* The page for a file: @shown if that recognizes it, or else the first that does, or else the one
 * that takes other files. */
const ZaryPageInfo *zary_catalog_choose_for_file (const ZaryPageInfo *shown, GBytes *content);
/* The same for pasted text, but what no page recognizes stays with @shown. */
const ZaryPageInfo *zary_catalog_choose_for_text (const ZaryPageInfo *shown, const char *text);
