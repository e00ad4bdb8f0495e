/* The base of each page's widget, which shows a ZaryPageModel and passes the user's actions to it.
 * This class puts a refusal beside the ZaryInput whose key it blames.
 *
 * Three style classes mark the widgets that show results:
 *   "result"   is dimmed while the answer is out of date: refused input, or work in progress;
 *   "spoiler"  is blanked out, and out of reach, while the answer is concealed;
 *   "stand-in" is shown only then. */
#pragma once

#include <adwaita.h>

#include "app/model/page-model.h"

#define ZARY_TYPE_PAGE (zary_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (ZaryPage, zary_page, ZARY, PAGE, AdwBin)

struct _ZaryPageClass {
  AdwBinClass parent_class;

  /* Each is optional; a part of a page may follow the model's signals by itself. */

  /* Brings the controls in line with the model. */
  void (*show_question) (ZaryPage *self);
  /* Shows @answer, or that there is none. @error is then a refusal that no ZaryInput has taken, or
   * NULL. Also called again when the answer is concealed or revealed. */
  void (*show_answer) (ZaryPage *self, ZaryAnswer *answer, const GError *error);
  /* Says why a file or pasted text was not taken. The default is a toast. */
  void (*show_import_refusal) (ZaryPage *self, const GError *error);
  /* What a projector shows under the question and the answer. The default is a ZaryPictureView,
   * which is given the picture on show; any other widget follows the model by itself. */
  GtkWidget *(*create_stage) (ZaryPage *self);
};

/* Call it first in the subclass's init. Takes @model, which lives as long as the page, and returns
 * it. The window starts the model once the page is built. */
gpointer zary_page_take_model (ZaryPage *self, gpointer model);
ZaryPageModel *zary_page_get_model (ZaryPage *self);

/* Goes to the page @id and loads a question there. Emits "question-sent", for the window. */
void zary_page_send_question (ZaryPage *self, const char *id, const ZaryFields *question,
                              const ZaryFields *view);
