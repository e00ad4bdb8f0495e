#include "app/shell/workspace.h"

#include <glib/gi18n-lib.h>

#include "app/pages/dice/page.h"
#include "app/pages/fair/page.h"
#include "app/pages/nardy/drill/drill.h"
#include "app/pages/nardy/position/page.h"
#include "app/pages/rps/page.h"
#include "app/shell/messages.h"
#include "core/nardy/formats/ids.h"
#include "widgets/helpers.h"

typedef struct {
  const char *name;
  const char *title;
  GType (*get_type) (void);
} PageKind;

static const PageKind page_kinds[] = {
  { "dice", NC_ ("page", "Dice"), zary_dice_page_get_type },
  { "nardy", NC_ ("page", "Nardy"), zary_nardy_page_get_type },
  { "rps", NC_ ("page", "Rock-paper-scissors"), zary_rps_page_get_type },
  { "fair", NC_ ("page", "Fair dice?"), zary_fair_page_get_type },
  { "drill", NC_ ("page", "Practice"), zary_drill_get_type },
};

struct _ZaryWorkspace {
  AdwBin parent_instance;

  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GtkBox *tabs;
  AdwFlap *flap;
  ZarySidebar *sidebar;
  GtkStack *pages;

  ZarySession *session;
  gboolean practice;
};

G_DEFINE_FINAL_TYPE (ZaryWorkspace, zary_workspace, ADW_TYPE_BIN)

static void follow_lesson (ZaryWorkspace *self)
{
  ZarySheet *sheet = zary_workspace_get_sheet (self);
  const ZaryLesson *lesson = sheet != NULL ? zary_sheet_get_lesson (sheet) : NULL;
  zary_sidebar_set_current (self->sidebar, lesson != NULL ? lesson->source : NULL);
  g_signal_emit_by_name (self, "moved");
}

static void lesson_changed_cb (ZaryWorkspace *self, ZarySheet *sheet)
{
  const ZaryLesson *lesson = zary_sheet_get_lesson (sheet);
  g_autoptr (GFile) file = lesson != NULL ? zary_lesson_dup_file (lesson) : NULL;
  if (file != NULL) {
    g_autofree char *name = zary_lesson_dup_name (lesson);
    zary_sidebar_set_file (self->sidebar, lesson->source, name);
  }
  follow_lesson (self);
}

static void lesson_chosen_cb (ZaryWorkspace *self, const char *source)
{
  zary_workspace_open_lesson (self, source);
  if (adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
}

static void zary_workspace_class_init (ZaryWorkspaceClass *klass)
{
  zary_class_add_signal (klass, "moved", 0);
  g_type_ensure (ZARY_TYPE_SIDEBAR);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("workspace"));
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, main_menu);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, tabs);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, flap);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, sidebar);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, pages);
  gtk_widget_class_bind_template_callback (widget_class, lesson_chosen_cb);
}

/* AdwViewSwitcher makes every tab as wide as the widest, which does not fit in Russian. */
static GtkWidget *create_tab (const PageKind *kind)
{
  g_autofree char *name = g_strconcat ("tab_", kind->name, NULL);
  GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "has-frame", FALSE, "label",
                                 g_dpgettext2 (GETTEXT_PACKAGE, "page", kind->title), NULL);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab))),
                           PANGO_ELLIPSIZE_END);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tab), "s", kind->name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tab), "win.page");
  return tab;
}

static void zary_workspace_init (ZaryWorkspace *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  zary_menu_button_set_model_lazily (self->menu_button, self->main_menu);
  for (gsize i = 0; i < G_N_ELEMENTS (page_kinds); i++)
    gtk_box_append (self->tabs, create_tab (&page_kinds[i]));
}

ZaryWorkspace *zary_workspace_new (ZarySession *session)
{
  ZaryWorkspace *self = g_object_new (ZARY_TYPE_WORKSPACE, NULL);
  self->session = session;
  zary_sidebar_fill (self->sidebar, session);
  return self;
}

const char *zary_workspace_list_page (guint index)
{
  return index < G_N_ELEMENTS (page_kinds) ? page_kinds[index].name : NULL;
}

static GtkWidget *create_page (ZaryWorkspace *self, const PageKind *kind)
{
  if (!g_type_is_a (kind->get_type (), ZARY_TYPE_PAGE))
    return g_object_new (kind->get_type (), NULL);
  ZarySheet *sheet = zary_sheet_new (kind->get_type (), self->session);
  zary_sheet_set_practice (sheet, self->practice);
  g_signal_connect_object (sheet, "lesson-changed", G_CALLBACK (lesson_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (sheet);
}

void zary_workspace_show_page (ZaryWorkspace *self, const char *name)
{
  g_return_if_fail (ZARY_IS_WORKSPACE (self));
  const PageKind *kind = &page_kinds[0];
  for (gsize i = 0; i < G_N_ELEMENTS (page_kinds); i++)
    if (g_str_equal (page_kinds[i].name, name))
      kind = &page_kinds[i];

  /* A page is built when first shown, which keeps the start quick. */
  if (gtk_stack_get_child_by_name (self->pages, kind->name) == NULL)
    gtk_stack_add_named (self->pages, create_page (self, kind), kind->name);
  gtk_stack_set_visible_child_name (self->pages, kind->name);
  follow_lesson (self);
}

const char *zary_workspace_get_page_name (ZaryWorkspace *self)
{
  g_return_val_if_fail (ZARY_IS_WORKSPACE (self), NULL);
  return gtk_stack_get_visible_child_name (self->pages);
}

ZarySheet *zary_workspace_get_sheet (ZaryWorkspace *self)
{
  g_return_val_if_fail (ZARY_IS_WORKSPACE (self), NULL);
  GtkWidget *shown = gtk_stack_get_visible_child (self->pages);
  return ZARY_IS_SHEET (shown) ? ZARY_SHEET (shown) : NULL;
}

ZarySidebar *zary_workspace_get_sidebar (ZaryWorkspace *self)
{
  g_return_val_if_fail (ZARY_IS_WORKSPACE (self), NULL);
  return self->sidebar;
}

GObject *zary_workspace_get_flap (ZaryWorkspace *self)
{
  g_return_val_if_fail (ZARY_IS_WORKSPACE (self), NULL);
  return G_OBJECT (self->flap);
}

void zary_workspace_open_lesson (ZaryWorkspace *self, const char *source)
{
  g_return_if_fail (ZARY_IS_WORKSPACE (self));
  g_autoptr (GError) error = NULL;
  ZaryLesson *lesson = zary_lesson_open (source, &error);
  if (lesson == NULL) {
    zary_show_failure (GTK_WIDGET (self), _ ("Cannot Open the Question"), error->message);
    return;
  }
  zary_workspace_show_page (self, lesson->document->topic->id);
  zary_sheet_load (zary_workspace_get_sheet (self), lesson);
}

void zary_workspace_open_file (ZaryWorkspace *self, GFile *file)
{
  g_return_if_fail (ZARY_IS_WORKSPACE (self));
  if (zary_document_has_suffix (file)) {
    g_autofree char *uri = g_file_get_uri (file);
    zary_workspace_open_lesson (self, uri);
  } else {
    zary_workspace_show_page (self, zary_fair_topic.id);
    ZaryPage *page = zary_sheet_get_page (zary_workspace_get_sheet (self));
    ZARY_PAGE_GET_CLASS (page)->import (page, file);
  }
}

static gboolean paste_on_page (ZaryWorkspace *self, const char *text)
{
  ZarySheet *sheet = zary_workspace_get_sheet (self);
  ZaryPage *page = sheet != NULL ? zary_sheet_get_page (sheet) : NULL;
  if (page == NULL || ZARY_PAGE_GET_CLASS (page)->paste == NULL)
    return FALSE;
  ZARY_PAGE_GET_CLASS (page)->paste (page, text);
  return TRUE;
}

void zary_workspace_paste (ZaryWorkspace *self, const char *text)
{
  g_return_if_fail (ZARY_IS_WORKSPACE (self));
  ZaryPosition position = { 0 };
  if (!paste_on_page (self, text) && zary_position_find (&position, NULL, text, NULL)) {
    zary_workspace_show_page (self, zary_nardy_topic.id);
    paste_on_page (self, text);
  }
}

void zary_workspace_set_practice (ZaryWorkspace *self, gboolean practice)
{
  g_return_if_fail (ZARY_IS_WORKSPACE (self));
  self->practice = practice;
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->pages)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (ZARY_IS_SHEET (child))
      zary_sheet_set_practice (ZARY_SHEET (child), practice);
}
