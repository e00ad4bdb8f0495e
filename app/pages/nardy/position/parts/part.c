#include "app/pages/nardy/position/parts/part.h"

#include "app/pages/page.h"

typedef struct {
  ZaryPositionModel *model;
} ZaryPositionPartPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (ZaryPositionPart, zary_position_part, GTK_TYPE_BOX)

ZaryPositionModel *zary_position_part_get_model (gpointer self)
{
  return ((ZaryPositionPartPrivate *) zary_position_part_get_instance_private (self))->model;
}

static void follow (ZaryPositionPart *self, ZaryPositionModel *model)
{
  const ZaryPositionPartClass *klass = ZARY_POSITION_PART_GET_CLASS (self);
  ZaryNardyAnswer *answer = zary_position_model_get_answer (model);

  if (klass->show_question != NULL)
    klass->show_question (self, model);
  if (klass->show_answer != NULL &&
      (answer != NULL || zary_page_model_get_refusal (ZARY_PAGE_MODEL (model)) != NULL))
    klass->show_answer (self, model, answer);
}

static void zary_position_part_root (GtkWidget *widget)
{
  ZaryPositionPart *self = ZARY_POSITION_PART (widget);
  ZaryPositionPartPrivate *priv = zary_position_part_get_instance_private (self);
  ZaryPage *page = ZARY_PAGE (gtk_widget_get_ancestor (widget, ZARY_TYPE_PAGE));

  GTK_WIDGET_CLASS (zary_position_part_parent_class)->root (widget);
  priv->model = ZARY_POSITION_MODEL (zary_page_get_model (page));
  g_signal_connect_swapped (priv->model, "changed", G_CALLBACK (follow), self);
  g_signal_connect_swapped (priv->model, "answered", G_CALLBACK (follow), self);
  follow (self, priv->model);
}

static void zary_position_part_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (zary_position_part_get_model (widget), widget);
  GTK_WIDGET_CLASS (zary_position_part_parent_class)->unroot (widget);
}

static void zary_position_part_class_init (ZaryPositionPartClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = zary_position_part_root;
  GTK_WIDGET_CLASS (klass)->unroot = zary_position_part_unroot;
}

static void zary_position_part_init (ZaryPositionPart *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 4);
}
