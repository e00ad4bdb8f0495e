#include "app/shell/workspace.h"

#include <glib/gi18n-lib.h>

#include "app/model/job.h"
#include "app/shell/catalog.h"
#include "app/shell/opener.h"
#include "app/shell/tabs.h"
#include "widgets/helpers.h"
#include "widgets/magnifier.h"
#include "widgets/messages.h"
#include "widgets/toast-overlay.h"

#define UNDO_ACTION "win.undo"

struct _ZaryWorkspace {
  AdwBin parent_instance;

  ZaryToastOverlay *toasts;
  ZaryMagnifier *magnifier;
  GtkWidget *header;
  ZaryTabs *tabs;
  AdwFlap *flap;
  ZarySidebar *sidebar;
  GtkStack *pages;

  ZarySession *session;
  ZaryJob *opening;
  const ZaryPageInfo *shown;
  gboolean hide_answers;
  gboolean projecting;
  gboolean had_sidebar; /* before that */
};

G_DEFINE_FINAL_TYPE (ZaryWorkspace, zary_workspace, ADW_TYPE_BIN)

static void follow_lesson (ZaryWorkspace *self)
{
  ZaryPageModel *model = zary_workspace_get_model (self);
  const ZaryLesson *lesson = zary_page_model_get_lesson (model);
  zary_sidebar_set_current (self->sidebar, lesson != NULL ? lesson->source : NULL);
  g_signal_emit_by_name (self, "moved");
}

static void model_changed_cb (ZaryWorkspace *self, ZaryPageModel *model)
{
  if (model == zary_workspace_get_model (self))
    follow_lesson (self);
}

/* The offer lasts only while Undo would take back the very change that it names. */
static void stepped_cb (ZaryWorkspace *self, const char *message, ZaryPageModel *model)
{
  if (model != zary_workspace_get_model (self))
    return;
  if (message != NULL)
    zary_toast_overlay_show (self->toasts, message, _ ("_Undo"), UNDO_ACTION);
  else
    zary_toast_overlay_withdraw (self->toasts, UNDO_ACTION);
}

static void question_sent_cb (ZaryWorkspace *self, const char *id, const ZaryFields *question,
                              const ZaryFields *view)
{
  zary_workspace_show_page (self, id);
  zary_page_model_load (zary_workspace_get_model (self), question, view);
  gtk_widget_grab_focus (GTK_WIDGET (zary_sheet_get_page (zary_workspace_get_sheet (self))));
}

static void list_lesson (ZaryWorkspace *self, const ZaryLesson *lesson)
{
  g_autoptr (GFile) file = zary_lesson_dup_file (lesson);
  g_autofree char *name = zary_lesson_dup_name (lesson);
  if (file != NULL)
    zary_sidebar_set_file (self->sidebar, lesson->source, name);
}

/* A lesson is a slide on any page, so that the same keys lead through the whole course. */
static gboolean needs_controls (const ZaryPageInfo *info, ZaryPageModel *model)
{
  return info->is_played && zary_page_model_get_lesson (model) == NULL;
}

static void apply_modes (ZaryWorkspace *self, const ZaryPageInfo *info)
{
  ZarySheet *sheet = (ZarySheet *) gtk_stack_get_child_by_name (self->pages, info->id);
  if (sheet == NULL)
    return;
  ZaryPageModel *model = zary_sheet_get_model (sheet);
  const gboolean projected = self->projecting && !needs_controls (info, model);
  zary_sheet_set_projected (sheet, projected);
  zary_page_model_set_hide_answers (model, self->hide_answers || projected);
}

static void apply_modes_to_all (ZaryWorkspace *self)
{
  for (guint i = 0; zary_catalog_get (i) != NULL; i++)
    apply_modes (self, zary_catalog_get (i));
}

/* Takes @lesson. */
static void show_lesson (ZaryWorkspace *self, ZaryLesson *lesson)
{
  zary_workspace_show_page (self, lesson->document->topic->id);
  zary_page_model_open_lesson (zary_workspace_get_model (self), lesson);
  if (self->projecting)
    apply_modes (self, self->shown);
}

static void show_files (gpointer workspace, gpointer result, const GError *error)
{
  ZaryWorkspace *self = workspace;
  g_autoptr (GPtrArray) files = result;
  g_autoptr (GString) failures = g_string_new (NULL);
  for (guint i = 0; i < files->len; i++) {
    ZaryOpenedFile *opened = g_ptr_array_index (files, i);
    if (opened->lesson != NULL) {
      show_lesson (self, g_steal_pointer (&opened->lesson));
    } else if (opened->content != NULL) {
      zary_workspace_show_page (self, opened->page->id);
      zary_page_model_import (zary_workspace_get_model (self), opened->content, opened->file);
    } else {
      g_autofree char *name = g_file_get_parse_name (opened->file);
      g_string_append_printf (failures, "%s\n%s\n\n", name, opened->error->message);
    }
  }
  if (failures->len > 0)
    zary_show_failure (GTK_WIDGET (self),
                       files->len > 1 ? _ ("Cannot Open Every File") : _ ("Cannot Open the File"),
                       g_strchomp (failures->str));
}

static void zary_workspace_dispose (GObject *object)
{
  g_clear_pointer (&ZARY_WORKSPACE (object)->opening, zary_job_free);
  G_OBJECT_CLASS (zary_workspace_parent_class)->dispose (object);
}

static void lesson_chosen_cb (ZaryWorkspace *self, const char *source)
{
  zary_workspace_open_lesson (self, source);
  if (adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
}

/* Over the sidebar or else the header, so that it never covers an answer. */
static void place_toasts (ZaryWorkspace *self)
{
  int width = 0;
  if (adw_flap_get_reveal_flap (self->flap))
    gtk_widget_get_size_request (GTK_WIDGET (self->sidebar), &width, NULL);
  zary_toast_overlay_set_corner (self->toasts, width);
}

static void zary_workspace_class_init (ZaryWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_workspace_dispose;
  zary_class_add_signal (klass, "moved", 0);
  g_type_ensure (ZARY_TYPE_TOAST_OVERLAY);
  g_type_ensure (ZARY_TYPE_MAGNIFIER);
  g_type_ensure (ZARY_TYPE_SIDEBAR);
  g_type_ensure (ZARY_TYPE_TABS);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("workspace"));
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, toasts);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, magnifier);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, header);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, tabs);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, flap);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, sidebar);
  gtk_widget_class_bind_template_child (widget_class, ZaryWorkspace, pages);
  gtk_widget_class_bind_template_callback (widget_class, lesson_chosen_cb);
}

static void zary_workspace_init (ZaryWorkspace *self)
{
  static const ZaryJobFuncs funcs = { zary_opener_run, show_files, NULL, zary_opener_free,
                                      (GDestroyNotify) g_ptr_array_unref };
  gtk_widget_init_template (GTK_WIDGET (self));
  self->opening = zary_job_new (&funcs, self);
  g_signal_connect_swapped (self->flap, "notify::reveal-flap", G_CALLBACK (place_toasts), self);
  place_toasts (self);
}

ZaryWorkspace *zary_workspace_new (ZarySession *session)
{
  ZaryWorkspace *self = g_object_new (ZARY_TYPE_WORKSPACE, NULL);
  self->session = session;
  zary_sidebar_fill (self->sidebar, session);
  return self;
}

static void add_page (ZaryWorkspace *self, const ZaryPageInfo *info)
{
  ZaryPage *page = g_object_new (info->get_type (), NULL);
  gtk_stack_add_named (self->pages, GTK_WIDGET (zary_sheet_new (page)), info->id);
  ZaryPageModel *model = zary_page_get_model (page);
  zary_page_model_start (model, self->session, info->id);
  apply_modes (self, info);
  g_signal_connect_swapped (page, "question-sent", G_CALLBACK (question_sent_cb), self);
  g_object_connect (model, "swapped-signal::changed", model_changed_cb, self,
                    "swapped-signal::stepped", stepped_cb, self, "swapped-signal::lesson-opened",
                    list_lesson, self, NULL);
}

void zary_workspace_show_page (ZaryWorkspace *self, const char *id)
{
  g_return_if_fail (ZARY_IS_WORKSPACE (self));
  const ZaryPageInfo *page = zary_catalog_find (id);
  if (page == self->shown)
    return;
  /* A page is built when first shown, which keeps the start quick. */
  if (gtk_stack_get_child_by_name (self->pages, page->id) == NULL)
    add_page (self, page);
  self->shown = page;
  gtk_stack_set_visible_child_name (self->pages, page->id);
  zary_tabs_set_shown (self->tabs, page);
  zary_toast_overlay_withdraw (self->toasts, UNDO_ACTION);
  follow_lesson (self);
}

const char *zary_workspace_get_page_id (ZaryWorkspace *self)
{
  g_return_val_if_fail (ZARY_IS_WORKSPACE (self), NULL);
  return self->shown->id;
}

ZaryPageModel *zary_workspace_get_model (ZaryWorkspace *self)
{
  return zary_sheet_get_model (zary_workspace_get_sheet (self));
}

ZarySheet *zary_workspace_get_sheet (ZaryWorkspace *self)
{
  g_return_val_if_fail (ZARY_IS_WORKSPACE (self), NULL);
  return ZARY_SHEET (gtk_stack_get_visible_child (self->pages));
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
  show_lesson (self, lesson);
}

void zary_workspace_open_files (ZaryWorkspace *self, const GSList *files)
{
  g_return_if_fail (ZARY_IS_WORKSPACE (self));
  zary_job_start (self->opening, zary_opener_new (files, self->shown));
}

gboolean zary_workspace_is_opening (ZaryWorkspace *self)
{
  g_return_val_if_fail (ZARY_IS_WORKSPACE (self), FALSE);
  return zary_job_is_running (self->opening);
}

void zary_workspace_paste (ZaryWorkspace *self, const char *text)
{
  g_return_if_fail (ZARY_IS_WORKSPACE (self));
  zary_workspace_show_page (self, zary_catalog_choose_for_text (self->shown, text)->id);
  ZaryPageModel *model = zary_workspace_get_model (self);
  if (zary_page_model_can_import (model))
    zary_page_model_paste (model, text);
}

void zary_workspace_set_hide_answers (ZaryWorkspace *self, gboolean hide)
{
  g_return_if_fail (ZARY_IS_WORKSPACE (self));
  self->hide_answers = hide;
  apply_modes_to_all (self);
}

void zary_workspace_set_projecting (ZaryWorkspace *self, gboolean projecting)
{
  g_return_if_fail (ZARY_IS_WORKSPACE (self));
  if (projecting == self->projecting)
    return;
  self->projecting = projecting;
  gtk_widget_set_visible (self->header, !projecting);
  if (projecting)
    self->had_sidebar = adw_flap_get_reveal_flap (self->flap);
  adw_flap_set_reveal_flap (self->flap, !projecting && self->had_sidebar);
  adw_flap_set_locked (self->flap, projecting);
  zary_magnifier_set_active (self->magnifier, projecting);
  apply_modes_to_all (self);
  if (projecting && needs_controls (self->shown, zary_workspace_get_model (self)))
    zary_toast_overlay_show (self->toasts, _ ("Press F11 to leave."), NULL, NULL);
}
