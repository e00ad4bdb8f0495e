#include "app/library/sidebar-row.h"

#include <glib/gi18n-lib.h>

#include "core/document/course.h"
#include "widgets/helpers.h"

struct _ZarySidebarRow {
  GtkListBoxRow parent_instance;

  GtkImage *arrow;
  char *title;
  char *source;
  char *words;
  gboolean open;
};

G_DEFINE_FINAL_TYPE (ZarySidebarRow, zary_sidebar_row, GTK_TYPE_LIST_BOX_ROW)

static void zary_sidebar_row_finalize (GObject *object)
{
  ZarySidebarRow *self = ZARY_SIDEBAR_ROW (object);
  g_free (self->title);
  g_free (self->source);
  g_free (self->words);
  G_OBJECT_CLASS (zary_sidebar_row_parent_class)->finalize (object);
}

static void zary_sidebar_row_class_init (ZarySidebarRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_sidebar_row_finalize;
}

static void zary_sidebar_row_init (ZarySidebarRow *self)
{
}

/* Its child is a grid with the title in column 0. */
static ZarySidebarRow *create (const char *title)
{
  GtkGrid *line = zary_row_new (4);
  gtk_grid_attach (line, GTK_WIDGET (zary_label_new_wrapping (title, 14)), 0, 0, 1, 1);
  ZarySidebarRow *self = g_object_new (ZARY_TYPE_SIDEBAR_ROW, "child", line, NULL);
  self->title = g_strdup (title);
  zary_widget_set_accessible_label (GTK_WIDGET (self), title);
  return self;
}

static GtkGrid *get_line (ZarySidebarRow *self)
{
  return GTK_GRID (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (self)));
}

ZarySidebarRow *zary_sidebar_row_new_chapter (const char *title)
{
  ZarySidebarRow *self = create (title);
  self->arrow = GTK_IMAGE (gtk_image_new ());
  gtk_grid_attach (get_line (self), GTK_WIDGET (self->arrow), -1, 0, 1, 1);
  gtk_widget_add_css_class (GTK_WIDGET (self), "chapter");
  zary_sidebar_row_set_open (self, FALSE);
  return self;
}

ZarySidebarRow *zary_sidebar_row_new_lesson (const char *source, const char *title,
                                             const char *words)
{
  ZarySidebarRow *self = create (title);
  self->source = g_strdup (source);
  self->words = g_strjoin (" ", title, words, NULL);
  gtk_widget_set_name (GTK_WIDGET (self), source);
  return self;
}

ZarySidebarRow *zary_sidebar_row_new_file (const char *uri, const char *title)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *place = g_file_get_parse_name (file);
  ZarySidebarRow *self = zary_sidebar_row_new_lesson (uri, title, place);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), place);
  GtkGrid *line = get_line (self);
  g_object_set (gtk_grid_get_child_at (line, 0, 0), "ellipsize", PANGO_ELLIPSIZE_END, "lines", 2,
                NULL);

  const char *hint = _ ("Take off the list; the file stays");
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", hint, "name", "unlist_file", NULL);
  zary_widget_set_accessible_label (button, hint);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.unlist");
  gtk_grid_attach (line, button, 1, 0, 1, 1);
  return self;
}

const char *zary_sidebar_row_get_source (ZarySidebarRow *self)
{
  return self->source;
}

const char *zary_sidebar_row_get_title (ZarySidebarRow *self)
{
  return self->title;
}

gboolean zary_sidebar_row_matches (ZarySidebarRow *self, const char *search)
{
  return zary_course_matches (search, self->words);
}

gboolean zary_sidebar_row_is_open (ZarySidebarRow *self)
{
  return self->open;
}

void zary_sidebar_row_set_open (ZarySidebarRow *self, gboolean open)
{
  g_return_if_fail (self->arrow != NULL);
  self->open = open;
  gtk_image_set_from_icon_name (self->arrow, open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_EXPANDED, open, -1);
}
