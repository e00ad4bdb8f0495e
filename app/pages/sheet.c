#include "app/pages/sheet.h"

#include "app/library/lesson-bar.h"
#include "app/pages/projection.h"
#include "widgets/helpers.h"

struct _ZarySheet {
  AdwBin parent_instance;

  GtkBox *column;
  GtkStack *faces;
  GtkProgressBar *page_progress;

  ZaryPage *page;
};

G_DEFINE_FINAL_TYPE (ZarySheet, zary_sheet, ADW_TYPE_BIN)

static void show_progress (ZarySheet *self, double done)
{
  gtk_widget_set_visible (GTK_WIDGET (self->page_progress), done >= 0);
  if (done > 0)
    gtk_progress_bar_set_fraction (self->page_progress, done);
  else if (done == 0)
    gtk_progress_bar_pulse (self->page_progress);
}

static void zary_sheet_class_init (ZarySheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("sheet"));
  gtk_widget_class_bind_template_child (widget_class, ZarySheet, column);
  gtk_widget_class_bind_template_child (widget_class, ZarySheet, faces);
  gtk_widget_class_bind_template_child (widget_class, ZarySheet, page_progress);
}

static void zary_sheet_init (ZarySheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

ZarySheet *zary_sheet_new (ZaryPage *page)
{
  ZarySheet *self = g_object_new (ZARY_TYPE_SHEET, NULL);
  self->page = page;
  ZaryPageModel *model = zary_page_get_model (page);
  gtk_widget_set_vexpand (GTK_WIDGET (page), TRUE);
  gtk_box_append (self->column, zary_lesson_bar_new (model));
  gtk_box_append (self->column, GTK_WIDGET (page));
  g_signal_connect_object (model, "progress", G_CALLBACK (show_progress), self, G_CONNECT_SWAPPED);
  return self;
}

void zary_sheet_set_projected (ZarySheet *self, gboolean projected)
{
  g_return_if_fail (ZARY_IS_SHEET (self));
  GtkWidget *projection = gtk_stack_get_child_by_name (self->faces, "projection");
  if (projected && projection == NULL) {
    gtk_stack_add_named (self->faces, zary_projection_new (self->page), "projection");
    gtk_stack_set_visible_child_name (self->faces, "projection");
  } else if (!projected && projection != NULL) {
    gtk_stack_set_visible_child (self->faces, GTK_WIDGET (self->column));
    gtk_stack_remove (self->faces, projection);
  }
}

ZaryPage *zary_sheet_get_page (ZarySheet *self)
{
  g_return_val_if_fail (ZARY_IS_SHEET (self), NULL);
  return self->page;
}

ZaryPageModel *zary_sheet_get_model (ZarySheet *self)
{
  return zary_page_get_model (zary_sheet_get_page (self));
}
