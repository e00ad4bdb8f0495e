/* The state of a page, with no GTK, so that a test can drive it. A subclass holds the question and
 * the view settings in its own types, and moves them in and out as fields. This class asks the
 * topic off the main thread, reads files and pasted text, hides answers, and keeps the lesson, the
 * undo history and the page's part of the session.
 *
 * Signals, for the widgets:
 *   "changed"         the question, a view setting or the lesson is different;
 *   "answered"        an answer or a refusal has come, or the answer was hidden or revealed;
 *   "progress"        with the share done of work that outlasts a frame, and -1 after it;
 *   "stepped"         the history has moved; with a message if that replaced what the page held;
 *   "lesson-opened"   with the ZaryLesson, also one that was just saved;
 *   "import-refused"  with a GError; the page is as it was. */
#pragma once

#include "app/model/lesson.h"
#include "app/model/session.h"

#define ZARY_TYPE_PAGE_MODEL (zary_page_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (ZaryPageModel, zary_page_model, ZARY, PAGE_MODEL, GObject)

struct _ZaryPageModelClass {
  GObjectClass parent_class;

  const ZaryTopic *topic;

  /* Sets the state. Absent fields take their defaults, and text that cannot be read is kept. Undo
   * comes this way too, so it must bring back all that save wrote. */
  void (*load) (ZaryPageModel *self, const ZaryFields *question, const ZaryFields *view);
  /* The reverse, with text as it was typed. @view gets "view", the name of the picture on show. */
  void (*save) (ZaryPageModel *self, ZaryFields *question, ZaryFields *view);

  /* The rest are optional. */

  /* What the page shows at a first start. */
  void (*write_example) (ZaryFields *question, ZaryFields *view);
  /* Adds to the fields from save, before they are asked or written to a file, what the part on show
   * needs, such as the plays of the selected roll. That is no edit of a scenario. */
  void (*extend) (ZaryPageModel *self, ZaryFields *question);
  /* What a restart and undo bring back, but a saved file does not hold. Loaded after the question.
   */
  void (*save_memory) (ZaryPageModel *self, ZaryFields *memory);
  void (*load_memory) (ZaryPageModel *self, const ZaryFields *memory);
  /* Whether the question just loaded has taken the place of own work that @memory held. */
  gboolean (*has_replaced_memory) (ZaryPageModel *self, const ZaryFields *memory);
  /* Takes out of the question, before it is asked, what the model works out in a job of its own and
   * adds with zary_page_model_refine_answer. */
  void (*defer) (ZaryFields *question);
  /* Takes out of the first question what would keep every core from drawing the page. The whole is
   * asked once the main loop is idle. */
  void (*lighten) (ZaryFields *question);
  /* Before the handlers of the signals with these names: the place to stop and start other jobs. */
  void (*changed) (ZaryPageModel *self);
  void (*answered) (ZaryPageModel *self);

  /* On a worker thread: reads a file called @name or, if that is NULL, pasted text. */
  ZaryFields *(*read_import) (GBytes *content, const char *name, ZaryWork *work, GError **error);
  /* Takes in what that returned, and returns a message such as "Position pasted"; or NULL if it
   * must ask the user first, and has changed nothing. */
  const char *(*take_import) (ZaryPageModel *self, const ZaryFields *imported);
  /* Text for Ctrl+C with a @message that says what it is, or NULL. Without this function, Ctrl+C
   * copies the picture. */
  char *(*copy) (ZaryPageModel *self, const char **message);
};

/* For subclasses: change the state, then call one of these four. Each does nothing if the state is
 * as it was, so widgets may echo it, and asks again only if the extended question differs. */

/* After an edit, which is a step of undo. Keys typed in one field make one step if they name the
 * same @run; otherwise pass NULL. */
void zary_page_model_note_edit (ZaryPageModel *self, const char *run);
/* After sweeping the question away, as in clearing a board. @message is offered with Undo, and the
 * user's own work stays within reach of Undo after a restart. */
void zary_page_model_note_replacement (ZaryPageModel *self, const char *message);
/* The same for a question from outside, which the open lesson is not about. */
void zary_page_model_note_import (ZaryPageModel *self, const char *message);
/* After a change of what is on show, which is no step. */
void zary_page_model_note_view (ZaryPageModel *self);

/* Takes @answer, a fuller form of the one that the model has now, and signals it. */
void zary_page_model_refine_answer (ZaryPageModel *self, ZaryAnswer *answer);

/* The JSON member of the figure that a scenario teaches, or NULL. Borrowed. */
const char *zary_page_model_get_focus (ZaryPageModel *self);
/* Call before noting an edit after which the question is no longer about that figure. */
void zary_page_model_drop_focus (ZaryPageModel *self);

/* The question. */

/* Call first. Loads what @session holds for the page @id, or else the example, and keeps it there.
 * @session outlives the model, or is NULL. */
void zary_page_model_start (ZaryPageModel *self, ZarySession *session, const char *id);
/* Replaces the question, and closes the lesson. */
void zary_page_model_load (ZaryPageModel *self, const ZaryFields *question, const ZaryFields *view);
/* Adds the question as it is asked, and the view settings. */
void zary_page_model_save (ZaryPageModel *self, ZaryFields *question, ZaryFields *view);
const ZaryTopic *zary_page_model_get_topic (ZaryPageModel *self);

gboolean zary_page_model_can_import (ZaryPageModel *self);
/* Replaces the question once @content has been read. @file is NULL for pasted text. */
void zary_page_model_import (ZaryPageModel *self, GBytes *content, GFile *file);
void zary_page_model_paste (ZaryPageModel *self, const char *text);
/* The file last opened or dropped on the page, or NULL. */
GFile *zary_page_model_dup_source (ZaryPageModel *self);

gboolean zary_page_model_can_undo (ZaryPageModel *self);
gboolean zary_page_model_can_redo (ZaryPageModel *self);
/* Each does nothing if there is no such step. */
void zary_page_model_undo (ZaryPageModel *self);
void zary_page_model_redo (ZaryPageModel *self);

/* The answer. */

/* Both are borrowed, and NULL unless they are about the question that the model holds now. */
ZaryAnswer *zary_page_model_get_answer (ZaryPageModel *self);
const GError *zary_page_model_get_refusal (ZaryPageModel *self);
/* Whether an answer or an import is on its way. */
gboolean zary_page_model_is_busy (ZaryPageModel *self);

/* While this is on, the answer is concealed now and after each replacement, until it is revealed.
 */
void zary_page_model_set_hide_answers (ZaryPageModel *self, gboolean hide);
void zary_page_model_set_concealed (ZaryPageModel *self, gboolean concealed);
gboolean zary_page_model_is_concealed (ZaryPageModel *self);

/* The lesson. */

/* Borrowed; NULL if none is open. */
const ZaryLesson *zary_page_model_get_lesson (ZaryPageModel *self);
/* Takes @lesson and loads its question. */
void zary_page_model_open_lesson (ZaryPageModel *self, ZaryLesson *lesson);
/* Takes @lesson, which was just saved from the page as it is. */
void zary_page_model_adopt_lesson (ZaryPageModel *self, ZaryLesson *lesson);
/* Brings back the lesson's own question. */
void zary_page_model_restore_lesson (ZaryPageModel *self);
/* Keeps the question. */
void zary_page_model_close_lesson (ZaryPageModel *self);
/* Whether the question differs from the one last loaded or saved. */
gboolean zary_page_model_is_edited (ZaryPageModel *self);
