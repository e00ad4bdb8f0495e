#include "app/pages/dice/question/picker.h"

#include <glib/gi18n-lib.h>

#include "core/dice/notation/expression.h"
#include "core/dice/notation/opening.h"
#include "core/number/parse.h"
#include "widgets/helpers.h"
#include "widgets/input.h"

static const guint common_faces[] = { 4, 6, 8, 10, 12, 20, 100 };

struct _ZaryDicePicker {
  GtkBox parent_instance;

  ZaryInput *dice_count;
  ZaryInput *dice_faces;
  GtkBox *common_dice;
  GtkLabel *picker_message;
  GtkToggleButton *buttons[G_N_ELEMENTS (common_faces)];

  guint dice, faces;
  char *rest; /* what follows the dice; NULL while the controls are blank */
};

G_DEFINE_FINAL_TYPE (ZaryDicePicker, zary_dice_picker, GTK_TYPE_BOX)

static void set_number (ZaryInput *field, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  zary_input_set_text (field, text);
}

/* The fields are too narrow for a sentence, so they share a line for it. */
static void show_refusal (ZaryDicePicker *self, const ZaryInput *field, const GError *error)
{
  zary_input_show_error (self->dice_count, field == self->dice_count ? error : NULL);
  zary_input_show_error (self->dice_faces, field == self->dice_faces ? error : NULL);
  zary_label_set_or_hide (self->picker_message, error != NULL ? error->message : NULL);
}

static void update_buttons (ZaryDicePicker *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (common_faces); i++)
    gtk_toggle_button_set_active (self->buttons[i], self->faces == common_faces[i]);
}

static gboolean read_field (ZaryDicePicker *self, ZaryInput *field, guint min, guint max,
                            guint *number)
{
  g_autoptr (GError) error = NULL;
  gint64 value = 0;
  gboolean read = zary_parse_whole_in_range (zary_input_get_text (field), min, max, &value, &error);

  *number = read ? (guint) value : 0;
  show_refusal (self, read ? NULL : field, error);
  return read;
}

static void field_edited_cb (ZaryDicePicker *self, const ZaryInput *field)
{
  /* From blank controls, one click or one digit is enough for a whole roll. */
  if (self->rest == NULL) {
    self->rest = g_strdup ("");
    if (field == self->dice_count)
      set_number (self->dice_faces, 6);
    else
      set_number (self->dice_count, 1);
  }
  if (read_field (self, self->dice_faces, 1, ZARY_DICE_MAX_FACES, &self->faces))
    read_field (self, self->dice_count, 0, ZARY_DICE_MAX_DICE, &self->dice);
  update_buttons (self);
  g_signal_emit_by_name (self, "edited");
}

static void die_clicked_cb (ZaryDicePicker *self, const GtkToggleButton *button)
{
  for (guint i = 0; i < G_N_ELEMENTS (common_faces); i++)
    if (button == self->buttons[i])
      set_number (self->dice_faces, common_faces[i]);
  field_edited_cb (self, self->dice_faces);
}

static void zary_dice_picker_finalize (GObject *object)
{
  g_free (ZARY_DICE_PICKER (object)->rest);
  G_OBJECT_CLASS (zary_dice_picker_parent_class)->finalize (object);
}

static void zary_dice_picker_class_init (ZaryDicePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = zary_dice_picker_finalize;
  zary_class_add_signal (klass, "edited", 0);

  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("dice-picker"));
  gtk_widget_class_bind_template_child (widget_class, ZaryDicePicker, dice_count);
  gtk_widget_class_bind_template_child (widget_class, ZaryDicePicker, dice_faces);
  gtk_widget_class_bind_template_child (widget_class, ZaryDicePicker, common_dice);
  gtk_widget_class_bind_template_child (widget_class, ZaryDicePicker, picker_message);
  gtk_widget_class_bind_template_callback (widget_class, field_edited_cb);
}

static void zary_dice_picker_init (ZaryDicePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (common_faces); i++) {
    /* Translators: a die, by its number of faces. */
    g_autofree char *label = g_strdup_printf (_ ("d%u"), common_faces[i]);
    g_autofree char *name = g_strdup_printf ("d%u", common_faces[i]);

    self->buttons[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "name", name, NULL);
    g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (die_clicked_cb), self);
    gtk_box_append (self->common_dice, GTK_WIDGET (self->buttons[i]));
  }
}

void zary_dice_picker_show (ZaryDicePicker *self, const char *expression)
{
  g_free (self->rest);
  self->rest = g_strdup (zary_dice_read_opening (expression, &self->dice, &self->faces));
  if (self->rest != NULL) {
    set_number (self->dice_count, self->dice);
    set_number (self->dice_faces, self->faces);
  } else {
    self->faces = 0;
    zary_input_set_text (self->dice_count, "");
    zary_input_set_text (self->dice_faces, "");
  }
  show_refusal (self, NULL, NULL);
  update_buttons (self);
}

char *zary_dice_picker_spell (ZaryDicePicker *self)
{
  g_autofree char *opening = zary_dice_picker_is_refused (self)
                                 ? g_strdup ("?")
                                 : zary_dice_spell_plain (self->dice, self->faces);

  return g_strconcat (opening, self->rest, NULL);
}

gboolean zary_dice_picker_is_refused (ZaryDicePicker *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->picker_message));
}
