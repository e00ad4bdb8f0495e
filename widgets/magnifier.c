#include "widgets/magnifier.h"

#include <math.h>

/* The smallest screen that every page fits. */
#define LEAST_WIDTH 1024.0
#define LEAST_HEIGHT 600.0

struct _ZaryMagnifier {
  AdwBin parent_instance;

  gboolean active;
};

G_DEFINE_FINAL_TYPE (ZaryMagnifier, zary_magnifier, ADW_TYPE_BIN)

static GtkSizeRequestMode zary_magnifier_get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (adw_bin_get_child (ADW_BIN (widget)));
}

static void zary_magnifier_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

/* A large font can make the child need more than the smallest screen. */
static double find_scale (GtkWidget *child, int width, int height)
{
  int needed_width = 0;
  int needed_height = 0;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &needed_width, NULL, NULL, NULL);
  const double least_width = fmax (LEAST_WIDTH, needed_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, (int) least_width, &needed_height, NULL,
                      NULL, NULL);
  return fmax (1, fmin (width / least_width, height / fmax (LEAST_HEIGHT, needed_height)));
}

static void zary_magnifier_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  const double scale = ZARY_MAGNIFIER (widget)->active ? find_scale (child, width, height) : 1;
  gtk_widget_allocate (child, (int) lround (width / scale), (int) lround (height / scale), -1,
                       gsk_transform_scale (NULL, (float) scale, (float) scale));
}

static void zary_magnifier_class_init (ZaryMagnifierClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  widget_class->get_request_mode = zary_magnifier_get_request_mode;
  widget_class->measure = zary_magnifier_measure;
  widget_class->size_allocate = zary_magnifier_size_allocate;
}

static void zary_magnifier_init (ZaryMagnifier *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

void zary_magnifier_set_active (ZaryMagnifier *self, gboolean active)
{
  g_return_if_fail (ZARY_IS_MAGNIFIER (self));
  self->active = active;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
