#include "app/shell/tabs.h"

#include <glib/gi18n-lib.h>

#include "widgets/helpers.h"

/* Each child is a family: a box, named by the parent's id, of its tab and a box of the rest.
 * AdwViewSwitcher makes every tab as wide as the widest, which does not fit in Russian. */
struct _ZaryTabs {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (ZaryTabs, zary_tabs, GTK_TYPE_BOX)

static void append_tab (GtkBox *box, const char *prefix, const char *id, const char *title)
{
  g_autofree char *name = g_strconcat (prefix, id, NULL);
  GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "has-frame", FALSE, "label",
                                 g_dpgettext2 (GETTEXT_PACKAGE, "page", title), NULL);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab))),
                           PANGO_ELLIPSIZE_END);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tab), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tab), "win.page");
  gtk_box_append (box, tab);
}

static GtkWidget *create_family (const ZaryPageInfo *parent)
{
  GtkBox *family = g_object_new (GTK_TYPE_BOX, "name", parent->id, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (family), "family");
  append_tab (family, "tab_", parent->id, parent->title);

  GtkBox *children = g_object_new (GTK_TYPE_BOX, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (children), "children");
  gtk_box_append (family, GTK_WIDGET (children));
  if (parent->title_among_children != NULL)
    append_tab (children, "own_tab_", parent->id, parent->title_among_children);
  const ZaryPageInfo *page = NULL;
  for (guint i = 0; (page = zary_catalog_get (i)) != NULL; i++)
    if (g_strcmp0 (page->parent, parent->id) == 0)
      append_tab (children, "tab_", page->id, page->title);
  return GTK_WIDGET (family);
}

static void zary_tabs_class_init (ZaryTabsClass *klass)
{
}

static void zary_tabs_init (ZaryTabs *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 3);
  gtk_widget_add_css_class (GTK_WIDGET (self), "tabs");
  const ZaryPageInfo *page = NULL;
  for (guint i = 0; (page = zary_catalog_get (i)) != NULL; i++)
    if (page->parent == NULL)
      gtk_box_append (GTK_BOX (self), create_family (page));
}

void zary_tabs_set_shown (ZaryTabs *self, const ZaryPageInfo *page)
{
  g_return_if_fail (ZARY_IS_TABS (self));
  const char *head = page->parent != NULL ? page->parent : page->id;
  for (GtkWidget *family = gtk_widget_get_first_child (GTK_WIDGET (self)); family != NULL;
       family = gtk_widget_get_next_sibling (family)) {
    GtkWidget *children = gtk_widget_get_last_child (family);
    const gboolean open = g_str_equal (gtk_widget_get_name (family), head) &&
                          gtk_widget_get_first_child (children) != NULL;
    gtk_widget_set_visible (children, open);
    zary_widget_set_css_class (family, "open", open);
  }
}
