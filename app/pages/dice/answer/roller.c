#include "app/pages/dice/answer/roller.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "widgets/helpers.h"
#include "widgets/paint/dice/look.h"

#define FRAME_MS 20
#define FRAMES_PER_CLICK 40

static const guint batches[] = { 1, 100, 10000 };

struct _ZaryDiceRoller {
  GtkBox parent_instance;

  GtkBox *roll_buttons;
  GtkWidget *clear_rolls;
  GtkLabel *tally;
  GtkWidget *buttons[G_N_ELEMENTS (batches)];

  ZaryDiceAnswer *answer;
  const ZaryDiceEntry *entry; /* within the answer; NULL until one is shown */
  ZaryDiceRolls wanted;
  ZarySimulation *simulation;
  guint rolls_per_frame;
  guint timer;
};

G_DEFINE_FINAL_TYPE (ZaryDiceRoller, zary_dice_roller, GTK_TYPE_BOX)

static guint count_missing (const ZaryDiceRoller *self)
{
  guint64 made = self->simulation != NULL ? zary_simulation_get_rolls (self->simulation) : 0;

  return self->wanted.count - (guint) made;
}

static char *describe_rolls (const ZaryDiceRoller *self)
{
  g_autofree char *tally = zary_dice_describe_simulation (self->simulation, self->entry);
  g_autofree char *last = zary_dice_describe_last_roll (self->simulation);

  return g_strjoin ("\n", tally, last, NULL);
}

static void update (ZaryDiceRoller *self)
{
  g_autofree char *text = self->simulation != NULL ? describe_rolls (self) : NULL;

  for (guint i = 0; i < G_N_ELEMENTS (batches); i++)
    gtk_widget_set_sensitive (self->buttons[i],
                              self->wanted.count + batches[i] <= ZARY_DICE_MAX_ROLLS);
  gtk_widget_set_sensitive (self->clear_rolls, text != NULL);
  zary_label_set_or_hide (self->tally, text);
  g_signal_emit_by_name (self, "rolled");
}

static gboolean roll_some_cb (gpointer data)
{
  ZaryDiceRoller *self = data;

  if (self->simulation == NULL)
    self->simulation = zary_simulation_new (self->entry->expr, self->wanted.seed);
  zary_simulation_roll (self->simulation, MIN (self->rolls_per_frame, count_missing (self)));
  update (self);
  if (count_missing (self) > 0)
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  return G_SOURCE_REMOVE;
}

static void start (ZaryDiceRoller *self)
{
  self->rolls_per_frame = count_missing (self) / FRAMES_PER_CLICK + 1;
  /* Below the priority of drawing, so that slow dice cannot starve it. */
  if (self->timer == 0 && count_missing (self) > 0)
    self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, FRAME_MS, roll_some_cb, self, NULL);
}

static void clear (ZaryDiceRoller *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->simulation, zary_simulation_free);
  self->wanted.count = 0;
}

static void roll_cb (ZaryDiceRoller *self, const GtkWidget *button)
{
  if (self->entry == NULL)
    return;
  if (self->wanted.count == 0)
    self->wanted.seed = g_random_int ();
  for (guint i = 0; i < G_N_ELEMENTS (batches); i++)
    if (button == self->buttons[i])
      self->wanted.count = MIN (self->wanted.count + batches[i], ZARY_DICE_MAX_ROLLS);
  start (self);
  g_signal_emit_by_name (self, "changed");
}

static void clear_cb (ZaryDiceRoller *self)
{
  gtk_widget_grab_focus (self->buttons[0]);
  clear (self);
  update (self);
  g_signal_emit_by_name (self, "changed");
}

static void zary_dice_roller_dispose (GObject *object)
{
  ZaryDiceRoller *self = ZARY_DICE_ROLLER (object);

  clear (self);
  g_clear_object (&self->answer);
  G_OBJECT_CLASS (zary_dice_roller_parent_class)->dispose (object);
}

static void zary_dice_roller_class_init (ZaryDiceRollerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = zary_dice_roller_dispose;
  zary_class_add_signal (klass, "rolled", 0);
  zary_class_add_signal (klass, "changed", 0);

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

void zary_dice_roller_load (ZaryDiceRoller *self, const ZaryFields *view)
{
  clear (self);
  self->entry = NULL;
  self->wanted = zary_dice_rolls_load (view);
  update (self);
}

void zary_dice_roller_save (ZaryDiceRoller *self, ZaryFields *view)
{
  zary_dice_rolls_save (self->wanted, view);
}

void zary_dice_roller_show (ZaryDiceRoller *self, ZaryDiceAnswer *answer,
                            const ZaryDiceEntry *entry)
{
  if (self->entry != NULL && !g_str_equal (zary_dice_expr_get_roll_text (entry->expr),
                                           zary_dice_expr_get_roll_text (self->entry->expr)))
    clear (self);
  self->entry = entry;
  g_set_object (&self->answer, answer);
  start (self);
  update (self);
}

const ZarySimulation *zary_dice_roller_get_simulation (ZaryDiceRoller *self)
{
  return self->simulation;
}

gboolean zary_dice_roller_is_rolling (ZaryDiceRoller *self)
{
  return self->timer != 0;
}
