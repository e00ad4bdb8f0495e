#include "app/manual/window.h"

#include <glib/gi18n-lib.h>

#include "app/manual/article-view.h"
#include "widgets/helpers.h"

struct _ZaryManualWindow {
  AdwWindow parent_instance;

  GtkListBox *manual_contents;
  ZaryArticleView *manual_article;

  ZaryArticle *index; /* each of its links is a row of the contents */
  GPtrArray *trail;   /* the addresses visited; the last is on show */
};

G_DEFINE_FINAL_TYPE (ZaryManualWindow, zary_manual_window, ADW_TYPE_WINDOW)

static void show_last (ZaryManualWindow *self)
{
  const char *address = g_ptr_array_index (self->trail, self->trail->len - 1);
  g_autoptr (ZaryArticle) article = zary_article_read (address);
  g_return_if_fail (article != NULL);

  guint place = G_MAXINT; /* There is no such row. */
  g_ptr_array_find_with_equal_func (self->index->links, article->path, g_str_equal, &place);
  gtk_list_box_select_row (self->manual_contents,
                           gtk_list_box_get_row_at_index (self->manual_contents, (int) place));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "manual.back", self->trail->len > 1);
  zary_article_view_show (self->manual_article, article, zary_article_find (article, address));
}

static void visit (ZaryManualWindow *self, const char *address)
{
  if (self->trail->len == 0 ||
      !g_str_equal (address, g_ptr_array_index (self->trail, self->trail->len - 1)))
    g_ptr_array_add (self->trail, g_strdup (address));
  show_last (self);
}

static void go_back (GtkWidget *widget, const char *action, GVariant *unused)
{
  ZaryManualWindow *self = ZARY_MANUAL_WINDOW (widget);
  g_ptr_array_remove_index (self->trail, self->trail->len - 1);
  show_last (self);
}

static void row_activated_cb (ZaryManualWindow *self, GtkListBoxRow *row)
{
  visit (self, g_ptr_array_index (self->index->links, gtk_list_box_row_get_index (row)));
}

static void zary_manual_window_finalize (GObject *object)
{
  zary_article_free (ZARY_MANUAL_WINDOW (object)->index);
  g_ptr_array_unref (ZARY_MANUAL_WINDOW (object)->trail);
  G_OBJECT_CLASS (zary_manual_window_parent_class)->finalize (object);
}

static void zary_manual_window_class_init (ZaryManualWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_manual_window_finalize;
  g_type_ensure (ZARY_TYPE_ARTICLE_VIEW);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_install_action (widget_class, "manual.back", NULL, go_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "manual.back",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("manual-window"));
  gtk_widget_class_bind_template_child (widget_class, ZaryManualWindow, manual_contents);
  gtk_widget_class_bind_template_child (widget_class, ZaryManualWindow, manual_article);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, visit);
}

static void zary_manual_window_init (ZaryManualWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->trail = g_ptr_array_new_with_free_func (g_free);
  /* Translators: the file in docs/ that lists the manual's pages in your language. */
  self->index = zary_article_read (_ ("README.md"));
  for (guint i = 0; i < self->index->links->len; i++) {
    g_autoptr (ZaryArticle) article = zary_article_read (g_ptr_array_index (self->index->links, i));
    gtk_list_box_append (self->manual_contents, GTK_WIDGET (zary_label_new_wrapping (
                                                    zary_article_get_title (article), 16)));
  }
}

static ZaryManualWindow *find_open (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  for (const GList *item = windows; item != NULL; item = item->next)
    if (ZARY_IS_MANUAL_WINDOW (item->data))
      return item->data;
  return NULL;
}

void zary_manual_window_present (GtkWindow *parent, const char *name)
{
  ZaryManualWindow *self = find_open ();
  if (self == NULL)
    self = g_object_new (ZARY_TYPE_MANUAL_WINDOW, "transient-for", parent, NULL);
  for (guint i = 0; i < self->index->links->len; i++) {
    const char *address = g_ptr_array_index (self->index->links, i);
    g_autofree char *file = g_path_get_basename (address);
    if (g_str_equal (file, name))
      visit (self, address);
  }
  gtk_widget_child_focus (GTK_WIDGET (self->manual_article), GTK_DIR_TAB_FORWARD);
  gtk_window_present (GTK_WINDOW (self));
}
