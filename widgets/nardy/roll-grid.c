#include "widgets/nardy/roll-grid.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/comparison.h"
#include "core/nardy/judge/describe.h"
#include "core/nardy/words/describe.h"
#include "widgets/helpers.h"
#include "widgets/nardy/cell-legend.h"
#include "widgets/nardy/roll-cell.h"

struct _ZaryRollGrid {
  GtkWidget parent_instance;

  GtkWidget *table;
  GtkWidget *legend;
  GtkWidget *buttons[ZARY_N_CELLS]; /* row by row */
  char *names[ZARY_N_CELLS];        /* of those buttons */
  GtkWidget *entry_point;           /* the button that Tab arrives at */
};

G_DEFINE_FINAL_TYPE (ZaryRollGrid, zary_roll_grid, GTK_TYPE_WIDGET)

/* Returns new words for a roll's cells. */
typedef char *(*DescribeFunc) (int roll_index, ZaryCell cell, gpointer data);

static ZaryRollCell *get_face (GtkWidget *button)
{
  return ZARY_ROLL_CELL (gtk_button_get_child (GTK_BUTTON (button)));
}

static int get_roll_index (GtkWidget *button)
{
  return zary_roll_get_index (zary_roll_cell_get_roll (get_face (button)));
}

static void show_cells (ZaryRollGrid *self, const ZaryCells *cells, DescribeFunc describe,
                        gpointer data)
{
  for (int i = 0; i < ZARY_N_CELLS; i++) {
    GtkWidget *button = self->buttons[i];
    ZaryCell cell = cells->by_roll[get_roll_index (button)];
    g_autofree char *words = describe (get_roll_index (button), cell, data);

    g_free (self->names[i]);
    self->names[i] =
        g_strdup_printf ("%d-%d: %s", i / ZARY_N_FACES + 1, i % ZARY_N_FACES + 1, words);
    zary_roll_cell_set (get_face (button), cell);
    zary_widget_set_accessible_label (button, self->names[i]);
    if (gtk_widget_get_state_flags (button) & GTK_STATE_FLAG_PRELIGHT)
      gtk_widget_trigger_tooltip_query (button);
  }
  zary_cell_legend_set (ZARY_CELL_LEGEND (self->legend), cells);
  gtk_widget_set_visible (self->legend, TRUE);
}

static char *describe_verdict (int roll_index, ZaryCell cell, gpointer answer)
{
  g_autofree char *why = zary_nardy_answer_explain (answer, zary_roll_at (roll_index));

  if (cell.kind == ZARY_CELL_BLANK || cell.kind == ZARY_CELL_CANNOT)
    return g_steal_pointer (&why);
  return g_strdup_printf ("%s. %s", zary_cell_kind_describe (cell.kind), why);
}

static char *describe_shots (int roll_index, ZaryCell cell, gpointer unused)
{
  g_autofree char *shots = zary_nardy_describe_shots (cell.count);

  /* Translators: of a roll; %s is such as "11 shots". */
  return g_strdup_printf (_ ("its safest play leaves %s"), shots);
}

static char *describe_tick (int roll_index, ZaryCell cell, gpointer unused)
{
  return g_strdup (cell.kind == ZARY_CELL_BLANK ? C_ ("roll", "not ticked")
                                                : C_ ("roll", "ticked"));
}

void zary_roll_grid_show_verdicts (ZaryRollGrid *self, ZaryNardyAnswer *answer)
{
  ZaryCells cells = zary_cells_of_grid (zary_nardy_answer_get_grid (answer));

  show_cells (self, &cells, describe_verdict, answer);
}

void zary_roll_grid_show_risk (ZaryRollGrid *self, const ZaryRisk *risk)
{
  ZaryCells cells = zary_cells_of_risk (risk);

  show_cells (self, &cells, describe_shots, NULL);
}

static char *describe_pips (int roll_index, ZaryCell cell, gpointer unused)
{
  /* Translators: of a roll. */
  return g_strdup_printf (ngettext ("gains %d pip", "gains %d pips", cell.count), cell.count);
}

void zary_roll_grid_show_pips (ZaryRollGrid *self, const ZaryGrid *grid)
{
  ZaryCells cells = zary_cells_of_pips (grid);

  show_cells (self, &cells, describe_pips, NULL);
}

static char *describe_luck (int roll_index, ZaryCell cell, gpointer judgement)
{
  if (cell.kind == ZARY_CELL_BLANK)
    return g_strdup (C_ ("roll", "not judged"));

  const ZaryRankedPlay *best = &((const ZaryJudgement *) judgement)->rolls[roll_index];
  g_autofree char *play = zary_ranked_play_describe (best);
  g_autofree char *win = zary_judge_describe_win (&best->estimate);
  g_autofree char *luck = zary_judge_describe_equity (cell.equity);

  /* Translators: of a roll: its best play, a chance, and a number such as "+0.162". */
  return g_strdup_printf (_ ("%s; you win %s. Against the average roll: %s of a point."), play, win,
                          luck);
}

void zary_roll_grid_show_luck (ZaryRollGrid *self, const ZaryJudgement *judgement)
{
  ZaryCells cells = zary_cells_of_luck (judgement);

  show_cells (self, &cells, describe_luck, (gpointer) judgement);
}

static char *describe_gap (int roll_index, ZaryCell cell, gpointer contrast)
{
  return zary_comparison_describe_replies (contrast, zary_roll_at (roll_index));
}

void zary_roll_grid_show_gaps (ZaryRollGrid *self, const ZaryContrast *contrast)
{
  ZaryCells cells = zary_cells_of_gaps (contrast);

  show_cells (self, &cells, describe_gap, (gpointer) contrast);
}

void zary_roll_grid_show_ticks (ZaryRollGrid *self, ZaryRolls ticked)
{
  ZaryCells cells = zary_cells_of_ticks (ticked, ticked);

  show_cells (self, &cells, describe_tick, NULL);
  gtk_widget_set_visible (self->legend, FALSE);
}

void zary_roll_grid_show_marking (ZaryRollGrid *self, ZaryRolls ticked, ZaryNardyAnswer *answer)
{
  ZaryCells cells =
      zary_cells_of_ticks (ticked, zary_grid_get_successes (zary_nardy_answer_get_grid (answer)));

  show_cells (self, &cells, describe_verdict, answer);
}

void zary_roll_grid_select (ZaryRollGrid *self, ZaryRoll roll)
{
  int index = zary_roll_is_set (roll) ? zary_roll_get_index (roll) : -1;

  for (int i = 0; i < ZARY_N_CELLS; i++) {
    GtkWidget *button = self->buttons[i];
    gboolean selected = get_roll_index (button) == index;

    zary_roll_cell_set_selected (get_face (button), selected);
    gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_SELECTED, selected,
                                 -1);
    if (selected && get_roll_index (self->entry_point) != index)
      self->entry_point = button;
  }
}

void zary_roll_grid_expand (ZaryRollGrid *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_vexpand (self->table, TRUE);
}

static void clicked_cb (ZaryRollGrid *self, GtkWidget *button)
{
  self->entry_point = button;
  g_signal_emit_by_name (self, "chosen", get_roll_index (button));
}

/* Setting a tooltip's text makes GTK look for the pointer, 36 times for each answer. */
static gboolean query_tooltip_cb (GtkWidget *button, int x, int y, gboolean by_keyboard,
                                  GtkTooltip *tooltip, char **name)
{
  gtk_tooltip_set_text (tooltip, *name);
  return TRUE;
}

static gboolean zary_roll_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  ZaryRollGrid *self = ZARY_ROLL_GRID (widget);
  GtkWidget *focused = gtk_widget_get_focus_child (self->table);

  if (focused == NULL)
    return gtk_widget_grab_focus (self->entry_point);
  self->entry_point = focused;
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;
  return gtk_widget_child_focus (self->table, direction);
}

static gboolean zary_roll_grid_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ZARY_ROLL_GRID (widget)->entry_point);
}

static void zary_roll_grid_dispose (GObject *object)
{
  zary_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (zary_roll_grid_parent_class)->dispose (object);
}

static void zary_roll_grid_finalize (GObject *object)
{
  for (int i = 0; i < ZARY_N_CELLS; i++)
    g_free (ZARY_ROLL_GRID (object)->names[i]);
  G_OBJECT_CLASS (zary_roll_grid_parent_class)->finalize (object);
}

static void zary_roll_grid_class_init (ZaryRollGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = zary_roll_grid_dispose;
  G_OBJECT_CLASS (klass)->finalize = zary_roll_grid_finalize;
  widget_class->focus = zary_roll_grid_focus;
  widget_class->grab_focus = zary_roll_grid_grab_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "rollgrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  zary_class_add_signal (klass, "chosen", 1, G_TYPE_INT);
}

static GtkWidget *add_button (ZaryRollGrid *self, int cell)
{
  int first = cell / ZARY_N_FACES + 1;
  int second = cell % ZARY_N_FACES + 1;
  g_autofree char *name = g_strdup_printf ("roll-%d%d", first, second);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "name", name, "has-frame", FALSE, "has-tooltip", TRUE, "child",
                    zary_roll_cell_new (first, second), NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked_cb), self);
  g_signal_connect (button, "query-tooltip", G_CALLBACK (query_tooltip_cb), &self->names[cell]);
  gtk_grid_attach (GTK_GRID (self->table), button, second - 1, first - 1, 1, 1);
  return button;
}

static void zary_roll_grid_init (ZaryRollGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (gtk_widget_get_layout_manager (widget)),
                                  GTK_ORIENTATION_VERTICAL);
  zary_widget_set_accessible_label (widget, _ ("The 36 rolls"));
  self->table =
      g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);
  self->legend = g_object_new (ZARY_TYPE_CELL_LEGEND, "margin-top", 3, NULL);
  gtk_widget_set_parent (self->table, widget);
  gtk_widget_set_parent (self->legend, widget);

  for (int i = 0; i < ZARY_N_CELLS; i++)
    self->buttons[i] = add_button (self, i);
  self->entry_point = self->buttons[0];
  zary_roll_grid_show_ticks (self, 0);
}
