#include "app/pages/nardy/position/parts/goal-chooser.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/words/describe-goal.h"
#include "core/number/format.h"
#include "widgets/helpers.h"

struct _ZaryGoalChooser {
  ZaryPositionPart parent_instance;

  /* Built for the first goal that takes them. */
  GtkWidget *numbers;
  ZaryGoalKind numbered;
  GtkToggleButton *faces[ZARY_N_FACES];

  GtkBox *goal_row;
  GtkMenuButton *goal_button;
  GtkLabel *goal_label;
  GtkWidget *pick_button;
  GtkBox *face_row;
  GtkWidget *tick_hint;
};

G_DEFINE_FINAL_TYPE (ZaryGoalChooser, zary_goal_chooser, ZARY_TYPE_POSITION_PART)

static ZaryGoal get_goal (ZaryGoalChooser *self)
{
  return zary_position_model_get_question (zary_position_part_get_model (self)).goal;
}

static void append_group (GMenu *menu, ZaryGoalGroup group, ZaryVariant variant)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (ZaryGoalKind kind = 0; kind < ZARY_N_GOAL_KINDS; kind++) {
    g_autofree char *action = g_strdup_printf ("nardy.goal(%d)", (int) kind);

    if (zary_goal_kind_get_info (kind)->group == group && zary_goal_kind_suits (kind, variant))
      g_menu_append (section, zary_nardy_describe_goal_kind (kind), action);
  }
  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
    g_menu_append_section (menu, zary_nardy_describe_goal_group (group), G_MENU_MODEL (section));
}

/* As it opens, since it depends on the variant. */
static void fill_menu (GtkMenuButton *button, gpointer self)
{
  ZaryVariant variant =
      zary_position_model_get_question (zary_position_part_get_model (self)).position.variant;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (ZaryGoalGroup group = ZARY_GOAL_GROUP_SHORT; group <= ZARY_GOAL_GROUP_DICE; group++)
    append_group (menu, group, variant);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static char *describe_number (ZaryGoalKind kind, int number)
{
  if (kind != ZARY_GOAL_BLOCK)
    return zary_format_int (number);
  /* Translators: the length of a block, in points. */
  return g_strdup_printf (_ ("%d in a row"), number);
}

static void number_chosen_cb (ZaryGoalChooser *self, GParamSpec *unused, GtkDropDown *numbers)
{
  ZaryGoal goal = get_goal (self);

  goal.number =
      zary_goal_kind_get_info (goal.kind)->min + (int) gtk_drop_down_get_selected (numbers);
  zary_position_model_set_goal (zary_position_part_get_model (self), goal);
}

static GtkWidget *add_numbers (ZaryGoalChooser *self, ZaryGoalKind kind)
{
  const ZaryGoalInfo *info = zary_goal_kind_get_info (kind);
  GtkStringList *names = gtk_string_list_new (NULL);

  for (int number = info->min; number <= info->max; number++)
    gtk_string_list_take (names, describe_number (kind, number));

  GtkWidget *numbers = gtk_drop_down_new (G_LIST_MODEL (names), NULL);

  gtk_widget_set_name (numbers, "goal_number");
  zary_widget_set_accessible_label (numbers, _ ("The point or number of the goal"));
  g_signal_connect_swapped (numbers, "notify::selected", G_CALLBACK (number_chosen_cb), self);
  gtk_box_insert_child_after (self->goal_row, numbers, GTK_WIDGET (self->goal_button));
  return numbers;
}

static void show_number (ZaryGoalChooser *self, ZaryGoal goal)
{
  if (self->numbers != NULL && self->numbered != goal.kind)
    gtk_box_remove (self->goal_row, g_steal_pointer (&self->numbers));
  if (goal.number == 0)
    return;
  if (self->numbers == NULL)
    self->numbers = add_numbers (self, goal.kind);
  self->numbered = goal.kind;
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->numbers),
                              goal.number - zary_goal_kind_get_info (goal.kind)->min);
}

static void face_clicked_cb (ZaryGoalChooser *self, GtkToggleButton *button)
{
  ZaryGoal goal = get_goal (self);

  for (int face = 1; face <= ZARY_N_FACES; face++)
    goal.set ^= (guint32) (self->faces[face - 1] == button) << face;
  zary_position_model_set_goal (zary_position_part_get_model (self), goal);
}

static GtkToggleButton *add_face (ZaryGoalChooser *self, int face)
{
  g_autofree char *label = zary_format_int (face);
  g_autofree char *name = g_strdup_printf ("face-%d", face);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "name", name, NULL);

  g_signal_connect_object (button, "clicked", G_CALLBACK (face_clicked_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_box_append (self->face_row, button);
  return GTK_TOGGLE_BUTTON (button);
}

static void zary_goal_chooser_show_question (ZaryPositionPart *part, ZaryPositionModel *model)
{
  ZaryGoalChooser *self = ZARY_GOAL_CHOOSER (part);
  ZaryGoal goal = get_goal (self);
  ZaryGoalTakes takes = zary_goal_kind_get_info (goal.kind)->takes;
  const char *kind = zary_nardy_describe_goal_kind (goal.kind);
  g_autofree char *name = g_strdup_printf (_ ("Goal: %s"), kind);

  gtk_label_set_text (self->goal_label, kind);
  zary_widget_set_accessible_label (GTK_WIDGET (self->goal_button), name);
  show_number (self, goal);
  for (int face = 1; takes == ZARY_GOAL_TAKES_FACES && face <= ZARY_N_FACES; face++) {
    if (self->faces[face - 1] == NULL)
      self->faces[face - 1] = add_face (self, face);
    gtk_toggle_button_set_active (self->faces[face - 1], (goal.set & (1U << face)) != 0);
  }
  gtk_widget_set_visible (self->pick_button, takes == ZARY_GOAL_TAKES_POINT);
  gtk_widget_set_visible (GTK_WIDGET (self->face_row), takes == ZARY_GOAL_TAKES_FACES);
  gtk_widget_set_visible (self->tick_hint, zary_position_model_is_ticking (model));
}

static void zary_goal_chooser_class_init (ZaryGoalChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ZARY_POSITION_PART_CLASS (klass)->show_question = zary_goal_chooser_show_question;
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-goal-chooser"));
  gtk_widget_class_bind_template_child (widget_class, ZaryGoalChooser, goal_row);
  gtk_widget_class_bind_template_child (widget_class, ZaryGoalChooser, goal_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryGoalChooser, goal_label);
  gtk_widget_class_bind_template_child (widget_class, ZaryGoalChooser, pick_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryGoalChooser, face_row);
  gtk_widget_class_bind_template_child (widget_class, ZaryGoalChooser, tick_hint);
}

static void zary_goal_chooser_init (ZaryGoalChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->goal_button, fill_menu, self, NULL);
}
