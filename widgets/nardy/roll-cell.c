#include "widgets/nardy/roll-cell.h"

struct _ZaryRollCell {
  ZaryDrawing parent_instance;

  int first, second;
  ZaryCell cell;
  gboolean selected;
};

G_DEFINE_FINAL_TYPE (ZaryRollCell, zary_roll_cell, ZARY_TYPE_DRAWING)

GtkWidget *zary_roll_cell_new (int first, int second)
{
  ZaryRollCell *self = g_object_new (ZARY_TYPE_ROLL_CELL, NULL);

  self->first = first;
  self->second = second;
  return GTK_WIDGET (self);
}

ZaryRoll zary_roll_cell_get_roll (ZaryRollCell *self)
{
  return zary_roll_of (self->first, self->second);
}

void zary_roll_cell_set (ZaryRollCell *self, ZaryCell cell)
{
  self->cell = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void zary_roll_cell_set_selected (ZaryRollCell *self, gboolean selected)
{
  self->selected = selected;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void zary_roll_cell_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas, ZaryRect area)
{
  ZaryRollCell *self = ZARY_ROLL_CELL (drawing);

  zary_cell_paint (canvas, area, self->first, self->second, self->cell, self->selected);
}

static void zary_roll_cell_class_init (ZaryRollCellClass *klass)
{
  ZARY_DRAWING_CLASS (klass)->paint = zary_roll_cell_paint;
  /* The button around it has the name. */
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void zary_roll_cell_init (ZaryRollCell *self)
{
  /* No larger natural size: cells would move under the pointer as the text beside them changes. */
  gtk_widget_set_size_request (GTK_WIDGET (self), 44, 25);
}
