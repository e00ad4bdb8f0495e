/* A picture is one view of an answer. The window, exports and the command line all draw it through
 * these functions. */
#pragma once

#include "core/base/topic.h"
#include "core/document/csv.h"
#include "widgets/paint/canvas.h"

typedef struct ZaryPicture ZaryPicture;

/* What lets a picture stand alone on a slide, and what a screen reader says for it. */
typedef struct {
  char *title;
  char *question;
  char *answer;
  char *given;   /* what else it takes to find the answer, such as rules; may be NULL */
  char *working; /* more of the answer, for a key that has no picture; may be NULL */
} ZaryCaption;

typedef struct {
  const char *name;  /* for --view, and the "view" setting */
  const char *label; /* marked with N_ */
  /* The view settings of a topic are its look: a struct without pointers. A setting that is absent
   * or makes no sense takes its default. Both are left out where there are no settings. */
  gsize look_size;
  void (*load_look) (gpointer look, const ZaryFields *settings);
  /* FALSE, with the reason, where the answer has no such picture. NULL if it always has. */
  gboolean (*check) (const ZaryPicture *picture, GError **error);
  /* Fills a zeroed caption with new strings. */
  void (*describe) (const ZaryPicture *picture, ZaryCaption *caption);
  /* Draws the picture with its legend, without the caption or a background. */
  void (*paint) (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area);
  /* Writes the numbers behind it, with a header row. */
  void (*tabulate) (const ZaryPicture *picture, ZaryCsv *csv);

  /* The rest are optional. */

  /* Draws the board alone, if the view has one. A table gets it beside itself. */
  void (*paint_bare) (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area);
  /* Whether the picture is part of the question, as a board is, so that a worksheet needs it. */
  gboolean is_given;
  /* How many of the table's first columns belong to the question, if more than one. */
  guint given_columns;
} ZaryView;

struct ZaryPicture {
  const ZaryView *view;
  ZaryAnswer *answer;
  ZaryFields *settings; /* the view settings of the page or file */
  gconstpointer look;
  gboolean concealed; /* answers are hidden: no figure or mark may give this one away */
};

/* References @answer and copies @settings. NULL if the view's check fails. */
ZaryPicture *zary_picture_new (const ZaryView *view, ZaryAnswer *answer, const ZaryFields *settings,
                               GError **error);
/* The same with a copy of @look. */
ZaryPicture *zary_picture_new_for_look (const ZaryView *view, ZaryAnswer *answer,
                                        gconstpointer look, GError **error);
ZaryPicture *zary_picture_copy (const ZaryPicture *self);
/* Fills @caption, which gives no answer if @self is concealed. */
void zary_picture_get_caption (const ZaryPicture *self, ZaryCaption *caption);
void zary_picture_paint_bare (const ZaryPicture *self, const ZaryCanvas *canvas, ZaryRect area);
/* The same, to stand beside other things. */
void zary_picture_paint_small (const ZaryPicture *self, const ZaryCanvas *canvas, ZaryRect area);
/* The whole caption as a new string, for a screen reader. */
char *zary_picture_describe (const ZaryPicture *self);
void zary_picture_free (ZaryPicture *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryPicture, zary_picture_free)

void zary_caption_clear (ZaryCaption *caption);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryCaption, zary_caption_clear)
