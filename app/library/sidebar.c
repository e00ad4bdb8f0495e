#include "app/library/sidebar.h"

#include <glib/gi18n-lib.h>

#include "app/library/sidebar-row.h"
#include "core/base/str.h"
#include "core/document/course.h"
#include "widgets/helpers.h"

struct _ZarySidebar {
  AdwBin parent_instance;

  GtkEditable *scenario_search;
  GtkWidget *scenario_none;
  GtkListBox *scenario_list;

  ZarySession *session;
  ZarySidebarRow *own_chapter; /* the last one */
  char *current;               /* the source of the lesson on show */
  guint scroll_tick;
};

G_DEFINE_FINAL_TYPE (ZarySidebar, zary_sidebar, ADW_TYPE_BIN)

/* NULL past either end. */
static ZarySidebarRow *row_at (ZarySidebar *self, int index)
{
  if (index < 0)
    return NULL;
  return (ZarySidebarRow *) gtk_list_box_get_row_at_index (self->scenario_list, index);
}

static int index_of (ZarySidebarRow *row)
{
  return gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));
}

static gboolean is_chapter (ZarySidebarRow *row)
{
  return zary_sidebar_row_get_source (row) == NULL;
}

static ZarySidebarRow *find_row (ZarySidebar *self, const char *source)
{
  ZarySidebarRow *row = NULL;
  for (int i = 0; source != NULL && (row = row_at (self, i)) != NULL; i++)
    if (g_strcmp0 (zary_sidebar_row_get_source (row), source) == 0)
      break;
  return row;
}

/* Shows the lessons of @chapter that belong on screen, and returns how many match @search. */
static int show_lessons (ZarySidebar *self, ZarySidebarRow *chapter, const char *search)
{
  const gboolean searching = *search != '\0';
  int matches = 0;
  ZarySidebarRow *row = NULL;
  for (int i = index_of (chapter) + 1; (row = row_at (self, i)) != NULL && !is_chapter (row); i++) {
    const gboolean is_match = !searching || zary_sidebar_row_matches (row, search);
    gtk_widget_set_visible (GTK_WIDGET (row),
                            searching ? is_match : zary_sidebar_row_is_open (chapter));
    matches += is_match;
  }
  return matches;
}

static void show_rows (ZarySidebar *self)
{
  const char *search = gtk_editable_get_text (self->scenario_search);
  int total = 0;
  ZarySidebarRow *row = NULL;
  for (int i = 0; (row = row_at (self, i)) != NULL; i++)
    if (is_chapter (row)) {
      const int matches = show_lessons (self, row, search);
      gtk_widget_set_visible (GTK_WIDGET (row), matches > 0);
      total += matches;
    }
  gtk_widget_set_visible (self->scenario_none, total == 0);
}

static void row_activated_cb (ZarySidebar *self, ZarySidebarRow *row)
{
  if (is_chapter (row)) {
    zary_sidebar_row_set_open (row, !zary_sidebar_row_is_open (row));
    show_rows (self);
  } else {
    /* Opening a file lists it anew, which frees this row. */
    g_autofree char *source = g_strdup (zary_sidebar_row_get_source (row));
    g_signal_emit_by_name (self, "chosen", source);
  }
}

static void choose_first_match (ZarySidebar *self)
{
  ZarySidebarRow *row = NULL;
  for (int i = 0; (row = row_at (self, i)) != NULL; i++)
    if (!is_chapter (row) && gtk_widget_get_visible (GTK_WIDGET (row))) {
      row_activated_cb (self, row);
      return;
    }
}

static void clear_search (ZarySidebar *self)
{
  gtk_editable_set_text (self->scenario_search, "");
}

static void zary_sidebar_finalize (GObject *object)
{
  g_free (ZARY_SIDEBAR (object)->current);
  G_OBJECT_CLASS (zary_sidebar_parent_class)->finalize (object);
}

static void zary_sidebar_class_init (ZarySidebarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_sidebar_finalize;
  zary_class_add_signal (klass, "chosen", 1, G_TYPE_STRING);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("sidebar"));
  gtk_widget_class_bind_template_child (widget_class, ZarySidebar, scenario_search);
  gtk_widget_class_bind_template_child (widget_class, ZarySidebar, scenario_none);
  gtk_widget_class_bind_template_child (widget_class, ZarySidebar, scenario_list);
  gtk_widget_class_bind_template_callback (widget_class, show_rows);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_first_match);
  gtk_widget_class_bind_template_callback (widget_class, clear_search);
}

static void zary_sidebar_init (ZarySidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void append (ZarySidebar *self, ZarySidebarRow *row)
{
  gtk_list_box_append (self->scenario_list, GTK_WIDGET (row));
}

static void append_chapter (ZarySidebar *self, const ZaryChapter *chapter)
{
  append (self, zary_sidebar_row_new_chapter (chapter->title));
  for (guint i = 0; i < chapter->entries->len; i++) {
    const ZaryCourseEntry *entry = &g_array_index (chapter->entries, ZaryCourseEntry, i);
    g_autofree char *words =
        g_strjoin (" ", entry->note, chapter->title, chapter->synonyms, entry->id, NULL);
    append (self, zary_sidebar_row_new_lesson (entry->id, entry->title, words));
  }
}

ZaryFields *zary_sidebar_recall_files (ZarySession *session)
{
  g_autoptr (ZaryFields) entries = zary_session_get (session, "sidebar", "files");
  ZaryFields *files = zary_fields_new ();
  for (guint i = 0; i < zary_fields_get_count (entries); i++) {
    const char *entry = zary_fields_get (entries, zary_fields_get_key (entries, i), NULL);
    g_auto (GStrv) uri_and_name = g_strsplit (entry, " ", 2);
    if (g_strv_length (uri_and_name) == 2)
      zary_fields_set (files, uri_and_name[0], uri_and_name[1]);
  }
  return files;
}

static void append_remembered_files (ZarySidebar *self)
{
  g_autoptr (ZaryFields) files = zary_sidebar_recall_files (self->session);
  for (guint i = 0; i < zary_fields_get_count (files); i++) {
    const char *uri = zary_fields_get_key (files, i);
    append (self, zary_sidebar_row_new_file (uri, zary_fields_get (files, uri, NULL)));
  }
}

static void remember_files (ZarySidebar *self)
{
  g_autoptr (ZaryFields) files = zary_fields_new ();
  ZarySidebarRow *row = NULL;
  for (int i = 1; (row = row_at (self, index_of (self->own_chapter) + i)) != NULL; i++) {
    g_autofree char *key = g_strdup_printf ("%d", i);
    zary_fields_take (
        files, key,
        g_strjoin (" ", zary_sidebar_row_get_source (row), zary_sidebar_row_get_title (row), NULL));
  }
  zary_session_set (self->session, "sidebar", "files", files);
}

void zary_sidebar_fill (ZarySidebar *self, ZarySession *session)
{
  g_return_if_fail (ZARY_IS_SIDEBAR (self) && self->session == NULL);
  self->session = session;

  g_autoptr (GPtrArray) chapters = zary_course_list_chapters ();
  for (guint i = 0; i < chapters->len; i++)
    append_chapter (self, g_ptr_array_index (chapters, i));
  self->own_chapter = zary_sidebar_row_new_chapter (_ ("My scenarios"));
  zary_sidebar_row_set_open (self->own_chapter, TRUE);
  append (self, self->own_chapter);
  append_remembered_files (self);
  show_rows (self);
}

void zary_sidebar_set_file (ZarySidebar *self, const char *uri, const char *name)
{
  g_return_if_fail (ZARY_IS_SIDEBAR (self));
  ZarySidebarRow *old = find_row (self, uri);
  if (old != NULL && g_strcmp0 (zary_sidebar_row_get_title (old), name) == 0)
    return;
  if (name != NULL)
    gtk_list_box_insert (self->scenario_list, GTK_WIDGET (zary_sidebar_row_new_file (uri, name)),
                         old != NULL ? index_of (old) : -1);
  if (old != NULL)
    gtk_list_box_remove (self->scenario_list, GTK_WIDGET (old));
  remember_files (self);
  show_rows (self);
  if (g_strcmp0 (uri, self->current) == 0)
    g_clear_pointer (&self->current, g_free); /* The marked row has gone. */
}

static gboolean scroll_to_current (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  ZarySidebar *self = ZARY_SIDEBAR (widget);
  GtkWidget *row = (GtkWidget *) find_row (self, self->current);
  if (row != NULL && gtk_widget_get_mapped (row)) {
    /* A row of a chapter that has just opened gets its place in this frame. */
    if (gtk_widget_get_height (row) == 0)
      return G_SOURCE_CONTINUE;
    graphene_rect_t place;
    if (gtk_widget_compute_bounds (row, GTK_WIDGET (self->scenario_list), &place))
      gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (self->scenario_list),
                                 place.origin.y - place.size.height,
                                 place.origin.y + 2 * place.size.height);
  }
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

void zary_sidebar_set_current (ZarySidebar *self, const char *source)
{
  g_return_if_fail (ZARY_IS_SIDEBAR (self));
  if (g_strcmp0 (source, self->current) == 0)
    return;
  ZarySidebarRow *old = find_row (self, self->current);
  ZarySidebarRow *row = find_row (self, source);
  zary_str_set (&self->current, source);
  if (old != NULL)
    gtk_widget_remove_css_class (GTK_WIDGET (old), "current");
  if (row == NULL)
    return;

  gtk_widget_add_css_class (GTK_WIDGET (row), "current");
  while (!is_chapter (row))
    row = row_at (self, index_of (row) - 1);
  zary_sidebar_row_set_open (row, TRUE);
  show_rows (self);
  if (self->scroll_tick == 0)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_current, NULL, NULL);
}

const char *zary_sidebar_get_neighbor (ZarySidebar *self, int step)
{
  g_return_val_if_fail (ZARY_IS_SIDEBAR (self) && ABS (step) == 1, NULL);
  ZarySidebarRow *row = find_row (self, self->current);
  row = row_at (self, row != NULL ? index_of (row) + step : 0);
  while (row != NULL && is_chapter (row))
    row = row_at (self, index_of (row) + step);
  return row != NULL ? zary_sidebar_row_get_source (row) : NULL;
}

void zary_sidebar_start_search (ZarySidebar *self)
{
  g_return_if_fail (ZARY_IS_SIDEBAR (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->scenario_search));
  gtk_editable_select_region (self->scenario_search, 0, -1);
}
