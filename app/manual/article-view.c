#include "app/manual/article-view.h"

#include "widgets/helpers.h"

#define TEXT_WIDTH 780
/* In characters. A short cell never wraps, and the long ones share the rest of the width. */
#define UNBROKEN_CELL 14

struct _ZaryArticleView {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (ZaryArticleView, zary_article_view, ADW_TYPE_BIN)

static gboolean activate_link_cb (ZaryArticleView *self, const char *address)
{
  g_signal_emit_by_name (self, "followed", address);
  return TRUE;
}

static GtkWidget *create_label (ZaryArticleView *self, const ZaryPassage *passage)
{
  static const char *const classes[] = {
    [ZARY_PASSAGE_TITLE] = "title-1",       [ZARY_PASSAGE_HEADING] = "title-3",
    [ZARY_PASSAGE_PARAGRAPH] = "paragraph", [ZARY_PASSAGE_ITEM] = "paragraph",
    [ZARY_PASSAGE_CODE] = "code",           [ZARY_PASSAGE_CELL] = "cell",
  };
  const int length = (int) g_utf8_strlen (passage->text, -1);
  GtkLabel *label = zary_label_new_wrapping (NULL, MIN (length, UNBROKEN_CELL));
  g_object_set (label, "selectable", TRUE, "yalign", 0.0, "max-width-chars", -1, "hexpand",
                passage->kind != ZARY_PASSAGE_CELL || length > 2 * UNBROKEN_CELL, NULL);
  gtk_label_set_markup (label, passage->markup);
  gtk_widget_add_css_class (GTK_WIDGET (label), classes[passage->kind]);
  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (activate_link_cb), self);
  return GTK_WIDGET (label);
}

static void append_item (GtkBox *column, GtkWidget *label, int number)
{
  g_autofree char *mark = number > 0 ? g_strdup_printf ("%d.", number) : g_strdup ("•");
  GtkGrid *row = zary_row_new (8);
  gtk_grid_attach (row, g_object_new (GTK_TYPE_LABEL, "label", mark, "yalign", 0.0, NULL), 0, 0, 1,
                   1);
  gtk_grid_attach (row, label, 1, 0, 1, 1);
  gtk_box_append (column, GTK_WIDGET (row));
}

static void append_cell (GtkBox *column, GtkWidget *label, const ZaryPassage *cell)
{
  if (cell->row == 0 && cell->column == 0)
    gtk_box_append (column, gtk_grid_new ());
  zary_widget_set_css_class (label, "heading", cell->row == 0);
  gtk_grid_attach (GTK_GRID (gtk_widget_get_last_child (GTK_WIDGET (column))), label, cell->column,
                   cell->row, 1, 1);
}

static gboolean scroll_to_heading (GtkWidget *heading, GdkFrameClock *clock, gpointer scroller)
{
  graphene_rect_t place;
  if (gtk_widget_get_height (heading) == 0 ||
      !gtk_widget_compute_bounds (heading, scroller, &place))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (scroller), place.origin.y);
  return G_SOURCE_REMOVE;
}

static void zary_article_view_class_init (ZaryArticleViewClass *klass)
{
  zary_class_add_signal (klass, "followed", 1, G_TYPE_STRING);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "article");
}

static void zary_article_view_init (ZaryArticleView *self)
{
}

void zary_article_view_show (ZaryArticleView *self, const ZaryArticle *article, int top)
{
  g_return_if_fail (ZARY_IS_ARTICLE_VIEW (self));
  GtkBox *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "child", column, "maximum-size", TEXT_WIDTH,
                                   "tightening-threshold", TEXT_WIDTH, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", clamp, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "focusable", TRUE, NULL);
  for (int i = 0; i < (int) article->passages->len; i++) {
    const ZaryPassage *passage = &g_array_index (article->passages, ZaryPassage, i);
    GtkWidget *label = create_label (self, passage);
    if (passage->kind == ZARY_PASSAGE_ITEM)
      append_item (column, label, passage->number);
    else if (passage->kind == ZARY_PASSAGE_CELL)
      append_cell (column, label, passage);
    else
      gtk_box_append (column, label);
    if (i == top && top > 0)
      gtk_widget_add_tick_callback (label, scroll_to_heading, scroller, NULL);
  }
  adw_bin_set_child (ADW_BIN (self), scroller);
}
