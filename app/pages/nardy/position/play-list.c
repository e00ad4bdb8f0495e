#include "app/pages/nardy/position/play-list.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/words/describe.h"
#include "widgets/helpers.h"

/* However small the window, the list keeps this many rows. */
#define LEAST_ROWS 3
#define ROW_HEIGHT 24

/* As the drop-down lists them. */
typedef enum {
  ORDER_FEWEST_SHOTS,
  ORDER_MOST_SHOTS,
  ORDER_GOAL_FIRST,
} Order;

struct _ZaryPlayList {
  GtkBox parent_instance;

  ZaryNardyAnswer *answer;
  GArray *rows; /* of int: the play in each row */
  Order order;
  ZaryPreview preview;
  gboolean filling; /* the widgets are being set, not used */

  GtkLabel *play_count;
  GtkWidget *order_row;
  GtkWidget *play_scroller;
  GtkSingleSelection *selection;
  GtkStringList *notations;
  GtkWidget *step_buttons;
  GtkWidget *step_on;
  GtkLabel *step_label;
  GtkWidget *apply_button;
};

G_DEFINE_FINAL_TYPE (ZaryPlayList, zary_play_list, GTK_TYPE_BOX)

static const ZaryGoalPlay *get_play (ZaryPlayList *self, int index)
{
  return &g_array_index (zary_nardy_answer_get_plays (self->answer), ZaryGoalPlay, index);
}

static int get_step_count (ZaryPlayList *self)
{
  return self->preview.play < 0 ? 0 : get_play (self, self->preview.play)->route.n_steps;
}

static gboolean has_shots (ZaryPlayList *self)
{
  return zary_nardy_answer_get_play_shots (self->answer) != NULL;
}

static int get_shots (ZaryPlayList *self, int index)
{
  return g_array_index (zary_nardy_answer_get_play_shots (self->answer), int, index);
}

static char *describe_preview (ZaryPlayList *self)
{
  if (self->preview.play < 0)
    return NULL;

  const ZaryRoute *route = &get_play (self, self->preview.play)->route;

  if (self->preview.steps > 0)
    return zary_nardy_describe_step (&route->steps[self->preview.steps - 1]);
  return zary_nardy_describe_gain (route, zary_nardy_answer_get_question (self->answer)->roll);
}

static void show_preview (ZaryPlayList *self)
{
  g_autofree char *text = describe_preview (self);
  gboolean no_move = self->rows->len == 0;

  zary_label_set_or_hide (self->step_label, text);
  gtk_widget_set_visible (self->step_buttons, !no_move);
  gtk_widget_set_sensitive (self->step_buttons, self->preview.play >= 0);
  gtk_widget_set_sensitive (self->apply_button, self->preview.play >= 0 || no_move);
  gtk_button_set_label (GTK_BUTTON (self->apply_button),
                        no_move ? C_ ("the turn", "Pass") : C_ ("a play", "Apply"));
}

static int compare_shots (gconstpointer first, gconstpointer second, gpointer data)
{
  ZaryPlayList *self = data;
  int excess = get_shots (self, *(const int *) first) - get_shots (self, *(const int *) second);

  return self->order == ORDER_MOST_SHOTS ? -excess : excess;
}

/* Among shots the goal is out of sight, and its tick would be taken for the best play's. */
static gboolean is_about_goal (ZaryPlayList *self)
{
  return !has_shots (self) || self->order == ORDER_GOAL_FIRST;
}

/* The answer lists those that meet the goal first, and the sort is stable. */
static void sort_rows (ZaryPlayList *self)
{
  g_array_set_size (self->rows, 0);
  for (int play = 0; play < (int) zary_nardy_answer_get_plays (self->answer)->len; play++)
    g_array_append_val (self->rows, play);
  if (!is_about_goal (self))
    g_array_sort_with_data (self->rows, compare_shots, self);
}

static void fill_rows (ZaryPlayList *self)
{
  const ZaryGoal *goal = &zary_nardy_answer_get_question (self->answer)->goal;
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  guint selected = GTK_INVALID_LIST_POSITION;

  self->filling = TRUE;
  gtk_string_list_splice (self->notations, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->notations)), NULL);
  sort_rows (self);
  for (guint row = 0; row < self->rows->len; row++) {
    int play = g_array_index (self->rows, int, row);

    g_ptr_array_add (texts, zary_nardy_describe_route (&get_play (self, play)->route, goal));
    if (play == self->preview.play)
      selected = row;
  }
  gtk_string_list_splice (self->notations, 0, 0, (const char *const *) texts->pdata);
  gtk_single_selection_set_selected (self->selection, selected);
  self->filling = FALSE;
}

static void order_chosen_cb (ZaryPlayList *self, GParamSpec *unused, GtkDropDown *chooser)
{
  self->order = gtk_drop_down_get_selected (chooser);
  fill_rows (self);
}

/* Only shots can be ordered, and a drop-down is slow to build. */
static void add_order_chooser (ZaryPlayList *self)
{
  const char *const orders[] = { _ ("Fewest shots first"), _ ("Most shots first"), _ ("Goal first"),
                                 NULL };
  GtkWidget *chooser = gtk_drop_down_new_from_strings (orders);

  g_object_set (chooser, "name", "play_order", "hexpand", TRUE, NULL);
  zary_widget_set_accessible_label (chooser, _ ("Order of the plays"));
  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (order_chosen_cb), self);
  gtk_box_append (GTK_BOX (self->order_row), chooser);
}

void zary_play_list_set (ZaryPlayList *self, ZaryNardyAnswer *answer, ZaryPreview preview)
{
  int count = (int) zary_nardy_answer_get_plays (answer)->len;
  g_autofree char *heading = zary_nardy_describe_play_count (count);

  g_set_object (&self->answer, answer);
  self->preview.play = preview.play == ZARY_PLAY_SUGGESTED || preview.play >= count
                           ? zary_nardy_answer_suggest_play (answer)
                           : preview.play;
  self->preview.steps = MIN (preview.steps, get_step_count (self));

  fill_rows (self);
  show_preview (self);
  gtk_label_set_text (self->play_count, heading);
  if (has_shots (self) && gtk_widget_get_first_child (self->order_row) == NULL)
    add_order_chooser (self);
  gtk_widget_set_visible (self->order_row, has_shots (self) && count > 1);
  gtk_widget_set_visible (self->play_scroller, count > 0);
  gtk_scrolled_window_set_min_content_height (GTK_SCROLLED_WINDOW (self->play_scroller),
                                              MIN (count, LEAST_ROWS) * ROW_HEIGHT);
}

ZaryPreview zary_play_list_get_preview (ZaryPlayList *self)
{
  return self->preview;
}

static void selected_cb (ZaryPlayList *self)
{
  guint row = gtk_single_selection_get_selected (self->selection);

  if (self->filling || row >= self->rows->len)
    return;
  self->preview.play = g_array_index (self->rows, int, row);
  /* Shots are about the board after the play. */
  self->preview.steps = has_shots (self) ? get_step_count (self) : 0;
  show_preview (self);
  g_signal_emit_by_name (self, "changed");
}

/* Both buttons go round, so that neither turns insensitive and drops the focus. */
static void step_cb (ZaryPlayList *self, GtkWidget *button)
{
  int stops = get_step_count (self) + 1;

  self->preview.steps = (self->preview.steps + (button == self->step_on ? 1 : stops - 1)) % stops;
  show_preview (self);
  g_signal_emit_by_name (self, "changed");
}

static void apply_cb (ZaryPlayList *self)
{
  if (gtk_widget_get_sensitive (self->apply_button))
    g_signal_emit_by_name (self, "apply");
}

static void setup_row_cb (ZaryPlayList *self, GtkListItem *item)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *tick = gtk_image_new_from_icon_name ("object-select-symbolic");
  GtkWidget *figure = gtk_label_new (NULL);

  gtk_widget_add_css_class (tick, "accent");
  gtk_widget_add_css_class (figure, "dim-label");
  gtk_box_append (row, tick);
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (row, figure);
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static char *describe_figure (ZaryPlayList *self, int play)
{
  int pips = zary_route_get_pips (&get_play (self, play)->route);

  if (has_shots (self))
    return zary_nardy_describe_shots (get_shots (self, play));
  return g_strdup_printf (ngettext ("%d pip", "%d pips", pips), pips);
}

static void bind_row_cb (ZaryPlayList *self, GtkListItem *item)
{
  GtkWidget *tick = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *notation = gtk_widget_get_next_sibling (tick);
  int play = g_array_index (self->rows, int, gtk_list_item_get_position (item));
  gboolean meets_goal = get_play (self, play)->meets_goal;
  g_autofree char *figure = describe_figure (self, play);
  g_autoptr (GString) moves =
      g_string_new (gtk_string_object_get_string (gtk_list_item_get_item (item)));

  gtk_widget_set_visible (tick, is_about_goal (self));
  gtk_widget_set_opacity (tick, meets_goal ? 1 : 0);
  zary_widget_set_accessible_label (tick, meets_goal ? _ ("Meets the goal")
                                                     : _ ("Does not meet the goal"));
  /* Between figures and slashes, a plain space is too narrow to part the moves. */
  g_string_replace (moves, " ", "\u2002", 0);
  gtk_label_set_text (GTK_LABEL (notation), moves->str);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (notation)), figure);
}

/* Left to itself, Tab would visit each of a thousand rows. */
static gboolean zary_play_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  ZaryPlayList *self = ZARY_PLAY_LIST (widget);
  gboolean in_rows = gtk_widget_get_focus_child (widget) == self->play_scroller;

  if (in_rows && direction == GTK_DIR_TAB_FORWARD)
    return FALSE;
  if (in_rows && direction == GTK_DIR_TAB_BACKWARD)
    return gtk_widget_child_focus (self->order_row, direction) ||
           gtk_widget_grab_focus (self->apply_button);
  return GTK_WIDGET_CLASS (zary_play_list_parent_class)->focus (widget, direction);
}

static void zary_play_list_finalize (GObject *object)
{
  ZaryPlayList *self = ZARY_PLAY_LIST (object);

  g_clear_object (&self->answer);
  g_array_unref (self->rows);
  G_OBJECT_CLASS (zary_play_list_parent_class)->finalize (object);
}

static void zary_play_list_class_init (ZaryPlayListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = zary_play_list_finalize;
  widget_class->focus = zary_play_list_focus;
  zary_class_add_signal (klass, "changed", 0);
  zary_class_add_signal (klass, "apply", 0);

  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-play-list"));
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, play_count);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, order_row);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, play_scroller);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, selection);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, notations);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, step_buttons);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, step_on);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, step_label);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, apply_button);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, step_cb);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
}

static void zary_play_list_init (ZaryPlayList *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (int));
  self->preview.play = ZARY_PLAY_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
