#include "app/pages/dice/question/examples.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "core/dice/words/examples.h"
#include "widgets/helpers.h"

#define TALLEST 400

struct _ZaryDiceExamples {
  GtkPopover parent_instance;
};

G_DEFINE_FINAL_TYPE (ZaryDiceExamples, zary_dice_examples, GTK_TYPE_POPOVER)

static void row_activated_cb (ZaryDiceExamples *self, GtkListBoxRow *row)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit_by_name (self, "chosen",
                         zary_dice_examples[gtk_list_box_row_get_index (row)].expression);
}

static GtkWidget *make_row (const ZaryDiceExample *example, GtkSizeGroup *expressions)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 14);
  GtkWidget *expression =
      g_object_new (GTK_TYPE_LABEL, "label", example->expression, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (expression, "heading");
  gtk_size_group_add_widget (expressions, expression);
  gtk_box_append (GTK_BOX (row), expression);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", _ (example->meaning),
                                               "xalign", 0.0, NULL));
  return row;
}

/* Most starts never open it, so it is filled on first use. */
static void fill (ZaryDiceExamples *self)
{
  g_autoptr (GtkSizeGroup) expressions = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  for (const ZaryDiceExample *example = zary_dice_examples; example->expression != NULL; example++)
    gtk_list_box_append (list, make_row (example, expressions));
  gtk_widget_add_css_class (GTK_WIDGET (list), "navigation-sidebar");
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (row_activated_cb), self);
  gtk_popover_set_child (GTK_POPOVER (self),
                         g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-width", TRUE,
                                       "propagate-natural-height", TRUE, "max-content-height",
                                       TALLEST, NULL));
}

static void zary_dice_examples_show (GtkWidget *widget)
{
  if (gtk_popover_get_child (GTK_POPOVER (widget)) == NULL)
    fill (ZARY_DICE_EXAMPLES (widget));
  GTK_WIDGET_CLASS (zary_dice_examples_parent_class)->show (widget);
}

static void zary_dice_examples_class_init (ZaryDiceExamplesClass *klass)
{
  GTK_WIDGET_CLASS (klass)->show = zary_dice_examples_show;
  zary_class_add_signal (klass, "chosen", 1, G_TYPE_STRING);
}

static void zary_dice_examples_init (ZaryDiceExamples *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "dice-examples");
}
