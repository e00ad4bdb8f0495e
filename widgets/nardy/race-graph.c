#include "widgets/nardy/race-graph.h"

#include <glib/gi18n-lib.h>

#include "widgets/paint/nardy/race-chart.h"

struct _ZaryRaceGraph {
  ZaryDrawing parent_instance;

  ZaryRace race;
  ZaryBoardLook look;
};

G_DEFINE_FINAL_TYPE (ZaryRaceGraph, zary_race_graph, ZARY_TYPE_DRAWING)

void zary_race_graph_set (ZaryRaceGraph *self, const ZaryRace *race, ZaryBoardLook look)
{
  gtk_widget_set_visible (GTK_WIDGET (self), race != NULL);
  if (race == NULL)
    return;

  g_autofree char *mine = zary_race_chart_describe_side (race, look, ZARY_SIDE_ME);
  g_autofree char *theirs = zary_race_chart_describe_side (race, look, ZARY_SIDE_OPP);
  g_autofree char *label = g_strjoin (". ", _ ("Rolls needed"), mine, theirs, NULL);

  self->race = *race;
  self->look = look;
  zary_drawing_set_label (ZARY_DRAWING (self), label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void zary_race_graph_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas, ZaryRect area)
{
  ZaryRaceGraph *self = ZARY_RACE_GRAPH (drawing);

  zary_race_chart_paint (canvas, area, &self->race, self->look);
}

static void zary_race_graph_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                                     int *minimum, int *natural, int *minimum_baseline,
                                     int *natural_baseline)
{
  *minimum = 170;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? *minimum : 420;
}

static void zary_race_graph_class_init (ZaryRaceGraphClass *klass)
{
  ZARY_DRAWING_CLASS (klass)->paint = zary_race_graph_paint;
  GTK_WIDGET_CLASS (klass)->measure = zary_race_graph_measure;
}

static void zary_race_graph_init (ZaryRaceGraph *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
