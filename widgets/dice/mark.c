#include "widgets/dice/mark.h"

#include "widgets/paint/shapes.h"

#define SIDE 14

struct _ZaryDiceMark {
  ZaryDrawing parent_instance;

  guint series;
};

G_DEFINE_FINAL_TYPE (ZaryDiceMark, zary_dice_mark, ZARY_TYPE_DRAWING)

static void zary_dice_mark_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas, ZaryRect area)
{
  guint series = ZARY_DICE_MARK (drawing)->series;

  zary_canvas_set_color (canvas, canvas->theme->series[series]);
  zary_shape_paint_mark (canvas->cr, series, area.x + area.width / 2, area.y + area.height / 2, 5);
}

static void zary_dice_mark_class_init (ZaryDiceMarkClass *klass)
{
  ZARY_DRAWING_CLASS (klass)->paint = zary_dice_mark_paint;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void zary_dice_mark_init (ZaryDiceMark *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), SIDE, SIDE);
}

void zary_dice_mark_set_series (ZaryDiceMark *self, guint series)
{
  g_return_if_fail (series < ZARY_SERIES_COUNT);

  self->series = series;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
