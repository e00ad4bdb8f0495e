#include "widgets/dice/square-view.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "widgets/paint/dice/square.h"

struct _ZaryDiceSquareView {
  ZaryDrawing parent_instance;

  ZarySquare square;
  gboolean filled;
  gboolean marked;
};

G_DEFINE_FINAL_TYPE (ZaryDiceSquareView, zary_dice_square_view, ZARY_TYPE_DRAWING)

static void zary_dice_square_view_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas,
                                         ZaryRect area)
{
  ZaryDiceSquareView *self = ZARY_DICE_SQUARE_VIEW (drawing);

  if (self->filled)
    zary_dice_square_paint (&self->square, self->marked, canvas, area);
}

static void zary_dice_square_view_class_init (ZaryDiceSquareViewClass *klass)
{
  ZARY_DRAWING_CLASS (klass)->paint = zary_dice_square_view_paint;
}

static void zary_dice_square_view_init (ZaryDiceSquareView *self)
{
}

gboolean zary_dice_square_view_show (ZaryDiceSquareView *self, const ZaryDiceEntry *entry,
                                     gboolean concealed, GError **error)
{
  g_autofree char *question = zary_dice_describe_question (entry);
  g_autofree char *result = concealed ? NULL : zary_dice_describe_result (entry);
  g_autofree char *label = g_strjoin (". ", _ ("Outcome square"), question, result, NULL);

  self->filled = zary_square_init (&self->square, entry, error);
  self->marked = entry->chance != NULL && !concealed;
  zary_drawing_set_label (ZARY_DRAWING (self), label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return self->filled;
}
