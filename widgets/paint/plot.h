/* The frame of a chart: two axes with round ticks whose labels never overlap. For a logarithmic
 * axis, plot the logarithms and label them with zary_axis_label_power. */
#pragma once

#include "widgets/paint/canvas.h"

/* Returns a new string. */
typedef char *(*ZaryAxisLabelFunc) (double value, gconstpointer data);

typedef struct {
  double min, max;
  double min_step;         /* 1 keeps ticks on whole numbers; may be 0 */
  const char *title;       /* may be NULL */
  ZaryAxisLabelFunc label; /* a plain number if NULL */
  gconstpointer label_data;
} ZaryAxis;

typedef struct {
  ZaryRect area; /* where the data goes */
  ZaryAxis x, y;
  double x_step, y_step;
  double y_label_width;
} ZaryPlot;

char *zary_axis_label_percent (double chance, gconstpointer unused);
char *zary_axis_label_nothing (double value, gconstpointer unused);
char *zary_axis_label_power (double exponent, gconstpointer unused);

/* Fits the axes, their labels and titles into @bounds. The result borrows the axes' strings. */
ZaryPlot zary_plot_layout (const ZaryCanvas *canvas, ZaryRect bounds, ZaryAxis x, ZaryAxis y);
/* Grid, labels and titles; paint the data after it. */
void zary_plot_paint_axes (const ZaryCanvas *canvas, const ZaryPlot *plot);

double zary_plot_x (const ZaryPlot *plot, double value);
double zary_plot_y (const ZaryPlot *plot, double value);
double zary_plot_value_at_x (const ZaryPlot *plot, double x);
