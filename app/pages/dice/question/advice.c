#include "app/pages/dice/question/advice.h"

#include <glib/gi18n-lib.h>

#include "core/base/str.h"
#include "widgets/helpers.h"

#define LONGEST_LABEL 20 /* characters */

struct _ZaryDiceAdvice {
  AdwBin parent_instance;

  char *text; /* the expression that it is about */
};

G_DEFINE_FINAL_TYPE (ZaryDiceAdvice, zary_dice_advice, ADW_TYPE_BIN)

static void clicked_cb (ZaryDiceAdvice *self, GObject *button)
{
  g_signal_emit_by_name (self, "chosen", g_object_get_data (button, "expression"));
}

static GtkWidget *make_button (ZaryDiceAdvice *self, const ZaryDiceSpelling *spelling)
{
  g_autofree char *tooltip = g_strdup_printf (_ ("Change the expression to %s"), spelling->text);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", spelling->label, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", LONGEST_LABEL, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "name", "spelling",
                                    "tooltip-text", tooltip, "valign", GTK_ALIGN_CENTER, NULL);

  zary_widget_set_accessible_label (button, tooltip);
  g_object_set_data_full (G_OBJECT (button), "expression", g_strdup (spelling->text), g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked_cb), self);
  return button;
}

/* Each of these two gives NULL if it has nothing to offer. */

static GtkWidget *make_notes (ZaryDiceAdvice *self, const GPtrArray *notes)
{
  GtkGrid *grid = notes->len > 0 ? zary_row_new (8) : NULL;

  for (guint i = 0; i < notes->len; i++) {
    const ZaryDiceNote *note = notes->pdata[i];
    GtkWidget *label = GTK_WIDGET (zary_label_new_wrapping (note->text, 20));

    gtk_widget_set_hexpand (label, TRUE);
    gtk_grid_attach (grid, label, 0, (int) i, 1, 1);
    gtk_grid_attach (grid, make_button (self, &note->other), 1, (int) i, 1, 1);
    gtk_widget_add_css_class (GTK_WIDGET (grid), "dice-notes");
  }
  return GTK_WIDGET (grid);
}

static GtkWidget *make_spellings (ZaryDiceAdvice *self, const char *refused)
{
  g_autoptr (GPtrArray) spellings = zary_dice_list_spellings (refused);
  GtkWidget *box = spellings->len > 0 ? gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6) : NULL;

  for (guint i = 0; i < spellings->len; i++)
    gtk_box_append (GTK_BOX (box), make_button (self, spellings->pdata[i]));
  return box;
}

static void zary_dice_advice_finalize (GObject *object)
{
  g_free (ZARY_DICE_ADVICE (object)->text);
  G_OBJECT_CLASS (zary_dice_advice_parent_class)->finalize (object);
}

static void zary_dice_advice_class_init (ZaryDiceAdviceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_dice_advice_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "diceadvice");
  zary_class_add_signal (klass, "chosen", 1, G_TYPE_STRING);
}

static void zary_dice_advice_init (ZaryDiceAdvice *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void zary_dice_advice_show (ZaryDiceAdvice *self, const ZaryDiceLine *line)
{
  if (g_strcmp0 (line->text, self->text) == 0)
    return;
  zary_str_set (&self->text, line->text);

  GtkWidget *child = line->expr != NULL ? make_notes (self, zary_dice_expr_get_notes (line->expr))
                                        : make_spellings (self, line->text);
  adw_bin_set_child (ADW_BIN (self), child);
  gtk_widget_set_visible (GTK_WIDGET (self), child != NULL);
}
