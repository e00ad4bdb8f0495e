#include "app/pages/dice/question/examples.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/examples.h"
#include "core/document/course.h"
#include "widgets/helpers.h"

struct _ZaryDiceExamples {
  GtkPopover parent_instance;

  GtkEditable *example_search;
  GtkListBox *example_list;
};

G_DEFINE_FINAL_TYPE (ZaryDiceExamples, zary_dice_examples, GTK_TYPE_POPOVER)

static const ZaryDiceGenre *get_genre (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), "genre");
}

static const ZaryDiceExample *get_example (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), "example");
}

/* Games are often known by their English names, whatever the interface language. */
static gboolean matches_cb (GtkListBoxRow *row, gpointer examples)
{
  const ZaryDiceExample *example = get_example (row);
  const char *search = gtk_editable_get_text (ZARY_DICE_EXAMPLES (examples)->example_search);
  g_autofree char *words = g_strjoin (" ", _ (get_genre (row)->title), _ (example->question),
                                      example->question, example->expression, NULL);

  return strstr (example->expression, search) != NULL || zary_course_matches (search, words);
}

static void update_header_cb (GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
  GtkWidget *header = NULL;

  if (before == NULL || get_genre (before) != get_genre (row)) {
    header =
        g_object_new (GTK_TYPE_LABEL, "label", _ (get_genre (row)->title), "xalign", 0.0, NULL);
    gtk_widget_add_css_class (header, "heading");
  }
  gtk_list_box_row_set_header (row, header);
}

static void choose (ZaryDiceExamples *self, GtkListBoxRow *row)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit_by_name (self, "chosen", get_example (row)->expression);
}

static void choose_first_match (ZaryDiceExamples *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->example_list, i)) != NULL; i++) {
    if (matches_cb (row, self)) {
      choose (self, row);
      return;
    }
  }
}

static GtkWidget *make_line (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *make_row (const ZaryDiceGenre *genre, const ZaryDiceExample *example)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GObject *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (box, make_line (_ (example->question), "body"));
  gtk_box_append (box, make_line (example->expression, "dice-hint"));
  g_object_set_data (row, "genre", (gpointer) genre);
  g_object_set_data (row, "example", (gpointer) example);
  return GTK_WIDGET (row);
}

static void searched_cb (ZaryDiceExamples *self)
{
  gtk_list_box_invalidate_filter (self->example_list);
}

static void opened_cb (ZaryDiceExamples *self)
{
  gtk_editable_set_text (self->example_search, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->example_search));
}

static void zary_dice_examples_class_init (ZaryDiceExamplesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  zary_class_add_signal (klass, "chosen", 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("dice-examples"));
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceExamples, example_search);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceExamples, example_list);
  gtk_widget_class_bind_template_callback (widget_class, opened_cb);
  gtk_widget_class_bind_template_callback (widget_class, searched_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, choose_first_match);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void zary_dice_examples_init (ZaryDiceExamples *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const ZaryDiceGenre *genre = zary_dice_gallery; genre->title != NULL; genre++)
    for (const ZaryDiceExample *example = genre->examples; example->expression != NULL; example++)
      gtk_list_box_append (self->example_list, make_row (genre, example));
  gtk_list_box_set_filter_func (self->example_list, matches_cb, self, NULL);
  gtk_list_box_set_header_func (self->example_list, update_header_cb, NULL, NULL);
}
