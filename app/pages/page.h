/* The base of each topic's page. A page only moves fields in and out of its widgets and shows
 * answers; this class asks the topic, off the main thread, and puts a refusal beside the ZaryInput
 * whose key it blames.
 *
 * Three style classes mark the widgets that show results:
 *   "result"   is dimmed while the answer is out of date: refused input, or work in progress;
 *   "spoiler"  is blanked out, and out of reach, while practice hides the answer;
 *   "stand-in" is shown only then. */
#pragma once

#include <adwaita.h>

#include "core/base/topic.h"

#define ZARY_TYPE_PAGE (zary_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (ZaryPage, zary_page, ZARY, PAGE, AdwBin)

struct _ZaryPageClass {
  AdwBinClass parent_class;

  const ZaryTopic *topic;

  /* What the page shows at a first start. */
  void (*write_example) (ZaryFields *question, ZaryFields *view);
  /* Fills the widgets. Absent fields take their defaults, and text that cannot be read still goes
   * into its widget. The base class then asks. */
  void (*load) (ZaryPage *self, const ZaryFields *question, const ZaryFields *view);
  /* The reverse, with text as it was typed. @view gets "view", the name of the picture on show. */
  void (*save) (ZaryPage *self, ZaryFields *question, ZaryFields *view);
  /* Shows @answer, or that there is none. @error is then a refusal that no ZaryInput has taken, or
   * NULL. Also called again when practice hides or reveals the answer. */
  void (*show_answer) (ZaryPage *self, ZaryAnswer *answer, const GError *error);

  /* The rest are optional. */

  /* Adds to the fields from save, before they are asked or written to a file, what the part on show
   * needs, such as the plays of the selected roll. That is no edit of a scenario. */
  void (*extend) (ZaryPage *self, ZaryFields *question);
  /* What outlives a restart or a change of language but does not belong in a saved file. It is
   * loaded after the question. */
  void (*save_memory) (ZaryPage *self, ZaryFields *memory);
  void (*load_memory) (ZaryPage *self, const ZaryFields *memory);
  /* Ctrl+Z, Ctrl+Shift+Z, Ctrl+C and Ctrl+V, when no entry or label takes them. */
  void (*undo) (ZaryPage *self);
  void (*redo) (ZaryPage *self);
  void (*copy) (ZaryPage *self);
  void (*paste) (ZaryPage *self, const char *text);
  /* Takes an opened or dropped file that is not a saved question. */
  void (*import) (ZaryPage *self, GFile *file);
};

/* For subclasses. */

/* Call after each edit of the question. */
void zary_page_ask (ZaryPage *self);
/* Call after each change of a view setting or of the memory, so that it is remembered. */
void zary_page_touch (ZaryPage *self);
/* Borrowed. NULL unless it answers what the page shows now. */
ZaryAnswer *zary_page_get_answer (ZaryPage *self);
/* Whether practice hides the answer, for what the "spoiler" class cannot cover. */
gboolean zary_page_is_concealed (ZaryPage *self);
/* The JSON member of the figure that a scenario teaches, or NULL. Borrowed. */
const char *zary_page_get_focus (ZaryPage *self);
/* Call when the question is no longer about that figure. */
void zary_page_drop_focus (ZaryPage *self);
/* Call just before something destructive: a toast whose Undo brings back the page as it is now. */
void zary_page_offer_undo (ZaryPage *self, const char *message);

/* For the window. Signals: "changed", after anything that save or save_memory would show;
 * "progress", with the share done, or -1 once nothing is being computed; "offer-undo". */

const ZaryTopic *zary_page_get_topic (ZaryPage *self);
/* @memory may be NULL in both. Loading no fields at all loads the example. */
void zary_page_load (ZaryPage *self, const ZaryFields *question, const ZaryFields *view,
                     const ZaryFields *memory);
void zary_page_save (ZaryPage *self, ZaryFields *question, ZaryFields *view, ZaryFields *memory);
/* As zary_page_save, and extended: the question as it is asked. */
void zary_page_save_extended (ZaryPage *self, ZaryFields *question, ZaryFields *view);
void zary_page_set_concealed (ZaryPage *self, gboolean concealed);
gboolean zary_page_is_busy (ZaryPage *self);
