#include "app/pages/sheet.h"

#include "app/library/lesson-bar.h"
#include "widgets/helpers.h"

struct _ZarySheet {
  AdwBin parent_instance;

  GtkBox *column;
  GtkOverlay *page_overlay;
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
  gtk_widget_class_bind_template_child (widget_class, ZarySheet, page_overlay);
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
  gtk_overlay_set_child (self->page_overlay, GTK_WIDGET (page));
  gtk_box_prepend (self->column, zary_lesson_bar_new (model));
  g_signal_connect_object (model, "progress", G_CALLBACK (show_progress), self, G_CONNECT_SWAPPED);
  return self;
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
