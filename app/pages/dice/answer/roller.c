#include "app/pages/dice/answer/roller.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "widgets/helpers.h"

static const guint batches[] = { 1, 100, 10000 };

struct _ZaryDiceRoller {
  GtkBox parent_instance;

  GtkBox *roll_buttons;
  GtkWidget *clear_rolls;
  GtkLabel *tally;
  GtkWidget *buttons[G_N_ELEMENTS (batches)];
  ZaryDiceModel *model;
};

G_DEFINE_FINAL_TYPE (ZaryDiceRoller, zary_dice_roller, GTK_TYPE_BOX)

static char *describe_rolls (const ZaryDiceChart *chart)
{
  const ZaryDiceEntry *entry = zary_dice_look_get_entry (&chart->look, chart->answer);

  if (zary_simulation_is_contest (chart->simulation))
    return zary_dice_describe_contest (chart->simulation, entry);

  g_autofree char *tally = zary_dice_describe_simulation (chart->simulation, entry);
  g_autofree char *last = zary_dice_describe_last_roll (chart->simulation);

  return g_strjoin ("\n", tally, last, NULL);
}

static void show (ZaryDiceRoller *self)
{
  ZaryDiceChart chart = zary_dice_model_get_chart (self->model);

  gtk_widget_set_sensitive (GTK_WIDGET (self),
                            zary_page_model_get_refusal (ZARY_PAGE_MODEL (self->model)) == NULL);
  for (guint i = 0; i < G_N_ELEMENTS (batches); i++)
    gtk_widget_set_sensitive (self->buttons[i],
                              chart.look.rolls + batches[i] <= ZARY_DICE_MAX_ROLLS);
  gtk_widget_set_sensitive (self->clear_rolls, chart.look.rolls > 0);
  zary_label_take_or_hide (self->tally, chart.simulation != NULL ? describe_rolls (&chart) : NULL);
}

static void roll_cb (ZaryDiceRoller *self, const GtkWidget *button)
{
  for (guint i = 0; i < G_N_ELEMENTS (batches); i++)
    if (button == self->buttons[i])
      zary_dice_model_roll (self->model, batches[i]);
}

static void clear_cb (ZaryDiceRoller *self)
{
  gtk_widget_grab_focus (self->buttons[0]);
  zary_dice_model_clear_rolls (self->model);
}

static void zary_dice_roller_class_init (ZaryDiceRollerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("dice-roller"));
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceRoller, roll_buttons);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceRoller, clear_rolls);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceRoller, tally);
  gtk_widget_class_bind_template_callback (widget_class, clear_cb);
}

static GtkWidget *make_button (guint rolls)
{
  g_autofree char *label = zary_format_int (rolls);
  g_autofree char *name = g_strdup_printf ("roll-%u", rolls);
  g_autofree char *tooltip =
      g_strdup_printf (ngettext ("Make %s roll", "Make %s rolls", rolls), label);

  return g_object_new (GTK_TYPE_BUTTON, "label", label, "name", name, "tooltip-text", tooltip,
                       NULL);
}

static void zary_dice_roller_init (ZaryDiceRoller *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (batches); i++) {
    self->buttons[i] = make_button (batches[i]);
    g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (roll_cb), self);
    gtk_box_append (self->roll_buttons, self->buttons[i]);
  }
}

void zary_dice_roller_bind (ZaryDiceRoller *self, ZaryDiceModel *model)
{
  self->model = model;
  zary_dice_model_watch (model, G_CALLBACK (show), self);
  g_signal_connect_object (model, "rolled", G_CALLBACK (show), self, G_CONNECT_SWAPPED);
}

void zary_dice_roller_make_wide (ZaryDiceRoller *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_HORIZONTAL, "spacing", 18, NULL);
  g_object_set (gtk_widget_get_first_child (GTK_WIDGET (self)), "hexpand", FALSE, "valign",
                GTK_ALIGN_CENTER, "spacing", 10, NULL);
  g_object_set (self->tally, "hexpand", TRUE, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END,
                NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "wide-roller");
}
