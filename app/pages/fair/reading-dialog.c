#include "app/pages/fair/reading-dialog.h"

#include <glib/gi18n-lib.h>

#include "widgets/fair/preview-grid.h"
#include "widgets/helpers.h"
#include "widgets/input.h"

#define ZARY_TYPE_READING_DIALOG (zary_reading_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ZaryReadingDialog, zary_reading_dialog, ZARY, READING_DIALOG, AdwWindow)

struct _ZaryReadingDialog {
  AdwWindow parent_instance;

  ZaryFairModel *model;
  ZaryFairDraft *draft;

  GtkButton *reading_accept;
  AdwWindowTitle *heading;
  ZaryInput *reading_dice;
  GtkDropDown *reading_form; /* in the order of ZaryFairForm */
  GtkLabel *outcome;
  ZaryPreviewGrid *preview;
};

G_DEFINE_FINAL_TYPE (ZaryReadingDialog, zary_reading_dialog, ADW_TYPE_WINDOW)

static void show_outcome (ZaryReadingDialog *self)
{
  const GError *refusal = zary_fair_draft_get_refusal (self->draft);
  const char *text = refusal != NULL ? refusal->message : zary_fair_draft_get_summary (self->draft);
  gboolean is_busy = zary_fair_draft_is_busy (self->draft);
  gboolean has_question = zary_fair_draft_get_question (self->draft) != NULL;

  gtk_label_set_text (self->outcome, is_busy ? _ ("Reading the record…") : text);
  zary_widget_set_css_class (GTK_WIDGET (self->outcome), "error", refusal != NULL && !is_busy);
  gtk_button_set_label (self->reading_accept,
                        refusal != NULL && has_question ? _ ("_Edit the Text") : _ ("_Apply"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->reading_accept), has_question);
}

static void show_reading (ZaryReadingDialog *self)
{
  const ZaryFairPreview *preview = zary_fair_draft_get_preview (self->draft);

  show_outcome (self);
  if (zary_fair_draft_is_busy (self->draft))
    return;
  gtk_entry_set_placeholder_text (zary_input_get_entry (self->reading_dice), preview->dice);
  gtk_drop_down_set_selected (self->reading_form, zary_fair_draft_get_form (self->draft));
  zary_preview_grid_show (self->preview, preview);
}

static void dice_edited_cb (ZaryReadingDialog *self)
{
  zary_fair_draft_set_dice (self->draft, zary_input_get_text (self->reading_dice));
}

static void form_chosen_cb (ZaryReadingDialog *self)
{
  zary_fair_draft_set_form (self->draft, gtk_drop_down_get_selected (self->reading_form));
}

static void role_chosen_cb (ZaryReadingDialog *self, guint column, guint role)
{
  zary_fair_draft_set_role (self->draft, column, role);
}

static void accept_cb (ZaryReadingDialog *self)
{
  zary_fair_model_take_draft (self->model, self->draft);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void zary_reading_dialog_dispose (GObject *object)
{
  ZaryReadingDialog *self = ZARY_READING_DIALOG (object);

  /* The controls go first, since they speak to the draft. */
  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data (self->draft, self);
  G_OBJECT_CLASS (zary_reading_dialog_parent_class)->dispose (object);
  g_clear_object (&self->draft);
  g_clear_object (&self->model);
}

static void zary_reading_dialog_class_init (ZaryReadingDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = zary_reading_dialog_dispose;
  g_type_ensure (ZARY_TYPE_INPUT);
  g_type_ensure (ZARY_TYPE_PREVIEW_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("fair-reading-dialog"));
  gtk_widget_class_bind_template_child (widget_class, ZaryReadingDialog, reading_accept);
  gtk_widget_class_bind_template_child (widget_class, ZaryReadingDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, ZaryReadingDialog, reading_dice);
  gtk_widget_class_bind_template_child (widget_class, ZaryReadingDialog, reading_form);
  gtk_widget_class_bind_template_child (widget_class, ZaryReadingDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, ZaryReadingDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, dice_edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, role_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
}

static void zary_reading_dialog_init (ZaryReadingDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->reading_form, "notify::selected", G_CALLBACK (form_chosen_cb),
                            self);
}

void zary_reading_dialog_present (GtkWidget *parent, ZaryFairModel *model, ZaryFairDraft *draft)
{
  const ZaryFields *given = zary_fair_draft_get_given (draft);
  ZaryReadingDialog *self =
      g_object_new (ZARY_TYPE_READING_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);

  self->model = g_object_ref (model);
  self->draft = g_object_ref (draft);
  g_signal_connect_swapped (draft, "changed", G_CALLBACK (show_reading), self);
  adw_window_title_set_subtitle (self->heading, zary_fields_get (given, "source", ""));
  zary_input_set_text (self->reading_dice, zary_fields_get (given, "dice", ""));
  gtk_entry_set_activates_default (zary_input_get_entry (self->reading_dice), TRUE);
  show_reading (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (zary_input_get_entry (self->reading_dice)));
}
