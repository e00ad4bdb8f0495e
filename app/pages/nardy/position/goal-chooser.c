#include "app/pages/nardy/position/goal-chooser.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/words/describe-goal.h"
#include "core/number/format.h"
#include "widgets/helpers.h"

struct _ZaryGoalChooser {
  GtkBox parent_instance;

  ZaryGoal goal;
  ZaryPosition position;
  gboolean filling;             /* the widgets are being set, not used */
  const ZaryGoalInfo *numbered; /* the kind whose numbers the drop-down lists */
  GSimpleAction *kind_action;

  /* Built for the first goal that takes them. */
  GtkDropDown *goal_number;
  GtkToggleButton *faces[ZARY_N_FACES];

  GtkMenuButton *goal_button;
  GtkLabel *goal_label;
  GtkToggleButton *pick_button;
  GtkBox *face_row;
  GtkWidget *tick_hint;
};

G_DEFINE_FINAL_TYPE (ZaryGoalChooser, zary_goal_chooser, GTK_TYPE_BOX)

static void append_group (GMenu *menu, ZaryGoalGroup group, ZaryVariant variant)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (ZaryGoalKind kind = 0; kind < ZARY_N_GOAL_KINDS; kind++) {
    g_autofree char *action = g_strdup_printf ("goal.kind(%d)", (int) kind);

    if (zary_goal_kind_get_info (kind)->group == group && zary_goal_kind_suits (kind, variant))
      g_menu_append (section, zary_nardy_describe_goal_kind (kind), action);
  }
  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
    g_menu_append_section (menu, zary_nardy_describe_goal_group (group), G_MENU_MODEL (section));
}

/* As it opens, since it depends on the variant. */
static void fill_menu (GtkMenuButton *button, gpointer chooser)
{
  const ZaryGoalChooser *self = chooser;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (ZaryGoalGroup group = ZARY_GOAL_GROUP_SHORT; group <= ZARY_GOAL_GROUP_DICE; group++)
    append_group (menu, group, self->position.variant);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static char *describe_number (ZaryGoalKind kind, int number)
{
  if (kind != ZARY_GOAL_BLOCK)
    return zary_format_int (number);
  /* Translators: the length of a block, in points. */
  return g_strdup_printf (_ ("%d in a row"), number);
}

static void number_chosen_cb (ZaryGoalChooser *self)
{
  guint selected = gtk_drop_down_get_selected (self->goal_number);

  if (self->filling || selected == GTK_INVALID_LIST_POSITION)
    return;
  self->goal.number = self->numbered->min + (int) selected;
  g_signal_emit_by_name (self, "changed");
}

static void add_number (ZaryGoalChooser *self)
{
  GtkWidget *number = g_object_new (GTK_TYPE_DROP_DOWN, "name", "goal_number", NULL);

  zary_widget_set_accessible_label (number, _ ("The point or number of the goal"));
  g_signal_connect_swapped (number, "notify::selected", G_CALLBACK (number_chosen_cb), self);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->goal_button))),
                              number, GTK_WIDGET (self->goal_button));
  self->goal_number = GTK_DROP_DOWN (number);
}

static void show_number (ZaryGoalChooser *self, const ZaryGoalInfo *info)
{
  if (self->goal_number == NULL)
    add_number (self);
  if (self->numbered != info) {
    g_autoptr (GtkStringList) numbers = gtk_string_list_new (NULL);

    for (int number = info->min; number <= info->max; number++)
      gtk_string_list_take (numbers, describe_number (self->goal.kind, number));
    gtk_drop_down_set_model (self->goal_number, G_LIST_MODEL (numbers));
    self->numbered = info;
  }
  gtk_drop_down_set_selected (self->goal_number, self->goal.number - info->min);
}

static void face_toggled_cb (ZaryGoalChooser *self)
{
  if (self->filling)
    return;
  self->goal.set = 0;
  for (int face = 1; face <= ZARY_N_FACES; face++)
    if (gtk_toggle_button_get_active (self->faces[face - 1]))
      self->goal.set |= 1U << face;
  g_signal_emit_by_name (self, "changed");
}

static void add_face (ZaryGoalChooser *self, int face)
{
  g_autofree char *label = zary_format_int (face);
  g_autofree char *name = g_strdup_printf ("face-%d", face);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "name", name, NULL);

  g_signal_connect_swapped (button, "toggled", G_CALLBACK (face_toggled_cb), self);
  gtk_box_append (self->face_row, button);
  self->faces[face - 1] = GTK_TOGGLE_BUTTON (button);
}

static void show_faces (ZaryGoalChooser *self)
{
  for (int face = 1; face <= ZARY_N_FACES; face++) {
    if (self->faces[face - 1] == NULL)
      add_face (self, face);
    gtk_toggle_button_set_active (self->faces[face - 1], (self->goal.set & (1U << face)) != 0);
  }
}

static void show_goal (ZaryGoalChooser *self)
{
  const ZaryGoalInfo *info = zary_goal_kind_get_info (self->goal.kind);
  gboolean takes_point = info->takes == ZARY_GOAL_TAKES_POINT;
  gboolean takes_number = takes_point || info->takes == ZARY_GOAL_TAKES_NUMBER;
  const char *kind = zary_nardy_describe_goal_kind (self->goal.kind);
  g_autofree char *name = g_strdup_printf (_ ("Goal: %s"), kind);

  self->filling = TRUE;
  gtk_label_set_text (self->goal_label, kind);
  zary_widget_set_accessible_label (GTK_WIDGET (self->goal_button), name);
  g_simple_action_set_state (self->kind_action, g_variant_new_int32 (self->goal.kind));
  if (takes_number)
    show_number (self, info);
  if (info->takes == ZARY_GOAL_TAKES_FACES)
    show_faces (self);
  if (!takes_point)
    zary_goal_chooser_stop_picking (self);

  if (self->goal_number != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->goal_number), takes_number);
  gtk_widget_set_visible (GTK_WIDGET (self->pick_button), takes_point);
  gtk_widget_set_visible (GTK_WIDGET (self->face_row), info->takes == ZARY_GOAL_TAKES_FACES);
  gtk_widget_set_visible (self->tick_hint, info->takes == ZARY_GOAL_TAKES_ROLLS);
  self->filling = FALSE;
}

void zary_goal_chooser_set (ZaryGoalChooser *self, const ZaryGoal *goal,
                            const ZaryPosition *position)
{
  self->goal = *goal;
  self->position = *position;
  show_goal (self);
}

ZaryGoal zary_goal_chooser_get_goal (ZaryGoalChooser *self)
{
  return self->goal;
}

void zary_goal_chooser_stop_picking (ZaryGoalChooser *self)
{
  gtk_toggle_button_set_active (self->pick_button, FALSE);
}

static void kind_chosen_cb (ZaryGoalChooser *self, GVariant *value)
{
  ZaryGoalKind kind = (ZaryGoalKind) g_variant_get_int32 (value);
  ZaryGoal goal = zary_goal_suggest (kind, &self->position);

  /* From one question about a point to another, the point stays. */
  if (zary_goal_get_target (&goal) != 0 && zary_goal_get_target (&self->goal) != 0)
    goal.number = self->goal.number;
  if (kind != self->goal.kind)
    self->goal = goal;
  show_goal (self);
  g_signal_emit_by_name (self, "changed");
}

static void pick_toggled_cb (ZaryGoalChooser *self)
{
  g_signal_emit_by_name (self, "picking", gtk_toggle_button_get_active (self->pick_button));
}

static void zary_goal_chooser_dispose (GObject *object)
{
  ZaryGoalChooser *self = ZARY_GOAL_CHOOSER (object);

  self->filling = TRUE;
  g_clear_object (&self->kind_action);
  G_OBJECT_CLASS (zary_goal_chooser_parent_class)->dispose (object);
}

static void zary_goal_chooser_class_init (ZaryGoalChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = zary_goal_chooser_dispose;
  zary_class_add_signal (klass, "changed", 0);
  zary_class_add_signal (klass, "picking", 1, G_TYPE_BOOLEAN);

  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-goal-chooser"));
  gtk_widget_class_bind_template_child (widget_class, ZaryGoalChooser, goal_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryGoalChooser, goal_label);
  gtk_widget_class_bind_template_child (widget_class, ZaryGoalChooser, pick_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryGoalChooser, face_row);
  gtk_widget_class_bind_template_child (widget_class, ZaryGoalChooser, tick_hint);
  gtk_widget_class_bind_template_callback (widget_class, pick_toggled_cb);
}

static void zary_goal_chooser_init (ZaryGoalChooser *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  self->kind_action =
      g_simple_action_new_stateful ("kind", G_VARIANT_TYPE_INT32, g_variant_new_int32 (0));
  g_signal_connect_swapped (self->kind_action, "activate", G_CALLBACK (kind_chosen_cb), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->kind_action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "goal", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (self->goal_button, fill_menu, self, NULL);
}
