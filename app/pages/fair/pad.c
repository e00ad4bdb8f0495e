#include "app/pages/fair/pad.h"

#include "core/fair/words/reading.h"
#include "core/number/format.h"
#include "widgets/helpers.h"

/* Those from FIRST_TOTAL on are written down as totals. */
static const char *const usual_dice[] = { "d6",  "2d6", "d4",  "d8",  "d10",
                                          "d12", "d20", "2d6", "3d6", "4dF" };
#define FIRST_TOTAL 7
/* Buttons: more than fit in one row go in tens. */
#define ONE_ROW 16
#define LONG_ROW 10

struct _ZaryFairPad {
  AdwBin parent_instance;

  ZaryFairModel *model;
  ZaryFairDice shown;
  gboolean follows_digit; /* so a space ends a number, and presses no button */

  GtkMenuButton *pad_dice;
  GtkFlowBox *pad_faces;
  GtkLabel *unfinished;
};

G_DEFINE_FINAL_TYPE (ZaryFairPad, zary_fair_pad, ADW_TYPE_BIN)

static ZaryFairDice make_usual_dice (guint index)
{
  ZaryFairDice dice = { 0 };

  zary_fair_dice_parse (&dice, usual_dice[index], NULL, NULL);
  if (index < FIRST_TOTAL)
    g_clear_pointer (&dice.sums, zary_sums_unref);
  return dice;
}

static void fill_menu (GtkMenuButton *button)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  for (guint i = 0; i < G_N_ELEMENTS (usual_dice); i++) {
    g_auto (ZaryFairDice) dice = make_usual_dice (i);
    g_autofree char *label = zary_fair_describe_dice (&dice);
    g_autofree char *action = g_strdup_printf ("pad.collect(uint32 %u)", i);
    g_menu_append (menu, label, action);
  }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void show_faces (ZaryFairPad *self, const ZaryFairDice *dice)
{
  g_autofree char *label = zary_fair_describe_dice (dice);
  guint count = zary_fair_dice_count_outcomes (dice);
  GtkWidget *old = NULL;

  zary_fair_dice_clear (&self->shown);
  self->shown = zary_fair_dice_copy (dice);
  gtk_menu_button_set_label (self->pad_dice, label);
  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->pad_faces))) != NULL)
    gtk_flow_box_remove (self->pad_faces, old);

  for (guint i = 0; i < count; i++) {
    g_autofree char *value = zary_format_int (zary_fair_dice_get_value (dice, i));
    g_autofree char *name = g_strdup_printf ("pad-%u", i);
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", value, "name", name, "action-name",
                                      "pad.tap", "action-target", g_variant_new_uint32 (i), NULL);
    gtk_flow_box_append (self->pad_faces, button);
    gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  }
  gtk_flow_box_set_max_children_per_line (self->pad_faces, count <= ONE_ROW ? count : LONG_ROW);
}

static void show_collector (ZaryFairPad *self)
{
  const ZaryFairCollector *collector = zary_fair_model_get_collector (self->model);

  gtk_widget_set_visible (GTK_WIDGET (self), collector != NULL);
  if (collector == NULL)
    return;
  if (!zary_fair_dice_equal (&self->shown, zary_fair_collector_get_dice (collector)))
    show_faces (self, zary_fair_collector_get_dice (collector));
  gtk_label_set_text (self->unfinished, zary_fair_collector_get_unfinished (collector));
}

static void collect_cb (GtkWidget *widget, const char *name, GVariant *index)
{
  g_auto (ZaryFairDice) dice = make_usual_dice (g_variant_get_uint32 (index));
  zary_fair_model_collect (ZARY_FAIR_PAD (widget)->model, &dice);
}

static void tap_cb (GtkWidget *widget, const char *name, GVariant *outcome)
{
  zary_fair_model_tap (ZARY_FAIR_PAD (widget)->model, g_variant_get_uint32 (outcome));
}

static void take_back_cb (ZaryFairPad *self)
{
  zary_fair_model_take_back (self->model);
}

static gboolean key_pressed_cb (ZaryFairPad *self, guint keyval, guint keycode,
                                GdkModifierType state)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gunichar key = gdk_keyval_to_unicode (keyval);
  gboolean ends_number = self->follows_digit && (key == ' ' || key == '\r');

  self->follows_digit = FALSE;
  if (zary_fair_model_get_collector (self->model) == NULL || GTK_IS_TEXT_VIEW (focus) ||
      (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_BackSpace) {
    zary_fair_model_take_back (self->model);
  } else if (ends_number || key == '-' || (key >= '0' && key <= '9')) {
    self->follows_digit = !ends_number;
    if (!zary_fair_model_press (self->model, ends_number ? ' ' : (char) key))
      gtk_widget_error_bell (GTK_WIDGET (self));
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

void zary_fair_pad_attach (ZaryFairPad *self, ZaryFairModel *model, GtkWidget *page)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->model = model;
  g_signal_connect_object (model, "changed", G_CALLBACK (show_collector), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "answered", G_CALLBACK (show_collector), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (page, keys);
}

static void zary_fair_pad_finalize (GObject *object)
{
  zary_fair_dice_clear (&ZARY_FAIR_PAD (object)->shown);
  G_OBJECT_CLASS (zary_fair_pad_parent_class)->finalize (object);
}

static void zary_fair_pad_class_init (ZaryFairPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = zary_fair_pad_finalize;
  gtk_widget_class_install_action (widget_class, "pad.collect", "u", collect_cb);
  gtk_widget_class_install_action (widget_class, "pad.tap", "u", tap_cb);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("fair-pad"));
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPad, pad_dice);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPad, pad_faces);
  gtk_widget_class_bind_template_child (widget_class, ZaryFairPad, unfinished);
  gtk_widget_class_bind_template_callback (widget_class, take_back_cb);
}

static void zary_fair_pad_init (ZaryFairPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_menu (self->pad_dice);
}
