#include "app/pages/dice/question/picker.h"

#include "core/base/error.h"
#include "core/dice/notation/opening.h"
#include "core/number/parse.h"
#include "widgets/helpers.h"
#include "widgets/input.h"

static const guint common_faces[] = { 4, 6, 8, 10, 12, 20, 100 };

struct _ZaryDicePicker {
  GtkBox parent_instance;

  ZaryDiceModel *model;
  ZaryInput *dice_count;
  ZaryInput *dice_faces;
  GtkBox *common_dice;
  GtkLabel *picker_message;
  GtkToggleButton *buttons[G_N_ELEMENTS (common_faces)];
};

G_DEFINE_FINAL_TYPE (ZaryDicePicker, zary_dice_picker, GTK_TYPE_BOX)

/* Leaves a number as it was typed. */
static void show_number (ZaryInput *field, gboolean blank, guint number)
{
  g_autofree char *text = blank ? g_strdup ("") : g_strdup_printf ("%u", number);
  gint64 typed = 0;

  if (blank ||
      !zary_parse_whole_in_range (zary_input_get_text (field), number, number, &typed, NULL))
    zary_input_set_text (field, text);
}

static void show (ZaryDicePicker *self)
{
  const ZaryDiceDraft *draft = zary_dice_model_get_draft (self->model);
  const char *text = draft->lines[zary_dice_model_get_chart (self->model).look.selected].text;
  const GError *refusal = draft->opening_refusal;
  gboolean blames_faces = g_strcmp0 (zary_error_get_field (refusal), "faces") == 0;
  guint dice = 0;
  guint faces = 0;
  gboolean blank = zary_dice_read_opening (text, &dice, &faces) == NULL;

  if (refusal == NULL) {
    show_number (self->dice_count, blank, dice);
    show_number (self->dice_faces, blank, faces);
  }
  for (guint i = 0; i < G_N_ELEMENTS (common_faces); i++)
    gtk_toggle_button_set_active (self->buttons[i], !blank && faces == common_faces[i]);
  /* The fields are too narrow for a sentence, so they share a line for it. */
  zary_input_show_error (self->dice_count, blames_faces ? NULL : refusal);
  zary_input_show_error (self->dice_faces, blames_faces ? refusal : NULL);
  zary_label_set_or_hide (self->picker_message, refusal != NULL ? refusal->message : NULL);
}

static void field_edited_cb (ZaryDicePicker *self)
{
  zary_dice_model_set_opening (self->model, zary_input_get_text (self->dice_count),
                               zary_input_get_text (self->dice_faces));
  /* Even if the expression is as it was. */
  show (self);
}

static void die_clicked_cb (ZaryDicePicker *self, const GtkToggleButton *button)
{
  for (guint i = 0; i < G_N_ELEMENTS (common_faces); i++)
    if (button == self->buttons[i])
      show_number (self->dice_faces, FALSE, common_faces[i]);
  field_edited_cb (self);
}

static void zary_dice_picker_class_init (ZaryDicePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
    g_autofree char *name = g_strdup_printf ("d%u", common_faces[i]);

    self->buttons[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", name, "name", name, NULL);
    g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (die_clicked_cb), self);
    gtk_box_append (self->common_dice, GTK_WIDGET (self->buttons[i]));
  }
}

void zary_dice_picker_bind (ZaryDicePicker *self, ZaryDiceModel *model)
{
  self->model = model;
  zary_dice_model_watch (model, G_CALLBACK (show), self);
}
