#include "app/pages/sheet.h"

#include <glib/gi18n-lib.h>

#include "app/library/lesson-bar.h"
#include "app/shell/messages.h"
#include "widgets/helpers.h"

typedef enum {
  PART_QUESTION,
  PART_VIEW,
  PART_MEMORY,
  PART_LESSON,
  PART_BASELINE,
  PART_COUNT,
} Part;

/* Everything that it takes to bring a sheet back. */
typedef struct {
  ZaryFields *parts[PART_COUNT];
} Snapshot;

static const char *const part_names[PART_COUNT] = { "question", "view", "memory", "lesson",
                                                    "baseline" };

struct _ZarySheet {
  AdwBin parent_instance;

  GtkBox *column;
  GtkOverlay *page_overlay;
  GtkProgressBar *page_progress;

  ZaryLessonBar *bar; /* built for the first lesson */
  ZaryPage *page;
  ZarySession *session;
  ZaryLesson *lesson;
  ZaryFields *lesson_memory; /* what brings the lesson back; costly to make at each edit */
  ZaryFields *baseline;      /* the question as last loaded or saved */
  Snapshot before_change;
  gboolean practice;
};

G_DEFINE_FINAL_TYPE (ZarySheet, zary_sheet, ADW_TYPE_BIN)

static void snapshot_clear (Snapshot *snapshot)
{
  for (Part part = 0; part < PART_COUNT; part++)
    g_clear_pointer (&snapshot->parts[part], zary_fields_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Snapshot, snapshot_clear)

static Snapshot take_snapshot (ZarySheet *self)
{
  const Snapshot snapshot = { { zary_fields_new (), zary_fields_new (), zary_fields_new (),
                                zary_fields_copy (self->lesson_memory),
                                zary_fields_copy (self->baseline) } };
  zary_page_save (self->page, snapshot.parts[PART_QUESTION], snapshot.parts[PART_VIEW],
                  snapshot.parts[PART_MEMORY]);
  return snapshot;
}

/* Normalized where it can be, so that retyping a value in another way is no edit. */
static ZaryFields *read_question (ZarySheet *self)
{
  g_autoptr (ZaryFields) typed = zary_fields_new ();
  g_autoptr (ZaryFields) view = zary_fields_new ();
  zary_page_save (self->page, typed, view, NULL);
  ZaryFields *normal = zary_page_get_topic (self->page)->normalize (typed, NULL);
  return normal != NULL ? normal : g_steal_pointer (&typed);
}

static void remember (ZarySheet *self)
{
  if (self->lesson != NULL)
    zary_lesson_bar_set_edited (self->bar, zary_sheet_is_edited (self));
  g_auto (Snapshot) now = take_snapshot (self);
  for (Part part = 0; part < PART_COUNT; part++)
    zary_session_set (self->session, zary_page_get_topic (self->page)->id, part_names[part],
                      now.parts[part]);
}

/* Takes @baseline. */
static void set_baseline (ZarySheet *self, ZaryFields *baseline)
{
  zary_fields_free (self->baseline);
  self->baseline = baseline;
  remember (self);
}

static void set_concealed (ZarySheet *self, gboolean concealed)
{
  zary_page_set_concealed (self->page, concealed);
  if (self->lesson != NULL)
    zary_lesson_bar_set_concealed (self->bar, concealed);
}

static void restore_cb (ZarySheet *self);
static void close_cb (ZarySheet *self);

static ZaryLessonBar *ensure_bar (ZarySheet *self)
{
  if (self->bar == NULL) {
    self->bar = g_object_new (ZARY_TYPE_LESSON_BAR, NULL);
    g_signal_connect_swapped (self->bar, "restore", G_CALLBACK (restore_cb), self);
    g_signal_connect_swapped (self->bar, "close", G_CALLBACK (close_cb), self);
    gtk_box_prepend (self->column, GTK_WIDGET (self->bar));
  }
  return self->bar;
}

/* Takes @lesson, which may be NULL. */
static void set_lesson (ZarySheet *self, ZaryLesson *lesson)
{
  zary_lesson_free (self->lesson);
  self->lesson = lesson;
  zary_fields_free (self->lesson_memory);
  self->lesson_memory = zary_fields_new ();
  if (lesson != NULL) {
    zary_lesson_remember (lesson, self->lesson_memory);
    zary_lesson_bar_set_lesson (ensure_bar (self), lesson);
  }
  if (self->bar != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->bar), lesson != NULL);
  set_concealed (self, self->practice && lesson != NULL);
  g_signal_emit_by_name (self, "lesson-changed");
}

static void apply_snapshot (ZarySheet *self, const Snapshot *snapshot)
{
  g_autoptr (ZaryLesson) lesson = zary_lesson_recall (snapshot->parts[PART_LESSON]);
  const gboolean fits =
      lesson != NULL && lesson->document->topic == zary_page_get_topic (self->page);
  set_lesson (self, fits ? g_steal_pointer (&lesson) : NULL);
  zary_page_load (self->page, snapshot->parts[PART_QUESTION], snapshot->parts[PART_VIEW],
                  snapshot->parts[PART_MEMORY]);
  const ZaryFields *baseline = snapshot->parts[PART_BASELINE];
  set_baseline (self, zary_fields_get_count (baseline) > 0 ? zary_fields_copy (baseline)
                                                           : read_question (self));
}

static void offer_undo (ZarySheet *self, const char *message)
{
  snapshot_clear (&self->before_change);
  self->before_change = take_snapshot (self);
  g_autofree char *action =
      g_strconcat ("win.bring-back::", zary_page_get_topic (self->page)->id, NULL);
  zary_show_toast (GTK_WIDGET (self), message, _ ("_Undo"), action);
}

static void load_lesson_question (ZarySheet *self)
{
  zary_page_load (self->page, self->lesson->document->question, self->lesson->document->view, NULL);
  set_baseline (self, read_question (self));
}

static void restore_cb (ZarySheet *self)
{
  offer_undo (self, _ ("The scenario is as it was before your changes."));
  load_lesson_question (self);
}

static void close_cb (ZarySheet *self)
{
  set_lesson (self, NULL);
  /* The focus of a scenario goes with it. */
  g_auto (Snapshot) now = take_snapshot (self);
  zary_fields_set (now.parts[PART_VIEW], "focus", NULL);
  apply_snapshot (self, &now);
}

static void show_progress (ZarySheet *self, double done)
{
  gtk_widget_set_visible (GTK_WIDGET (self->page_progress), done >= 0);
  if (done > 0)
    gtk_progress_bar_set_fraction (self->page_progress, done);
  else if (done == 0)
    gtk_progress_bar_pulse (self->page_progress);
}

static void zary_sheet_dispose (GObject *object)
{
  ZarySheet *self = ZARY_SHEET (object);
  if (self->page != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->page), self);
  g_clear_pointer (&self->lesson, zary_lesson_free);
  g_clear_pointer (&self->lesson_memory, zary_fields_free);
  g_clear_pointer (&self->baseline, zary_fields_free);
  snapshot_clear (&self->before_change);
  G_OBJECT_CLASS (zary_sheet_parent_class)->dispose (object);
}

static void zary_sheet_class_init (ZarySheetClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_sheet_dispose;
  zary_class_add_signal (klass, "lesson-changed", 0);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("sheet"));
  gtk_widget_class_bind_template_child (widget_class, ZarySheet, column);
  gtk_widget_class_bind_template_child (widget_class, ZarySheet, page_overlay);
  gtk_widget_class_bind_template_child (widget_class, ZarySheet, page_progress);
}

static void zary_sheet_init (ZarySheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->lesson_memory = zary_fields_new ();
  self->baseline = zary_fields_new ();
}

ZarySheet *zary_sheet_new (GType page_type, ZarySession *session)
{
  ZarySheet *self = g_object_new (ZARY_TYPE_SHEET, NULL);
  self->session = session;
  self->page = g_object_new (page_type, NULL);
  gtk_overlay_set_child (self->page_overlay, GTK_WIDGET (self->page));
  g_signal_connect_swapped (self->page, "progress", G_CALLBACK (show_progress), self);
  g_signal_connect_swapped (self->page, "offer-undo", G_CALLBACK (offer_undo), self);

  g_auto (Snapshot) remembered = { 0 };
  for (Part part = 0; part < PART_COUNT; part++)
    remembered.parts[part] =
        zary_session_get (session, zary_page_get_topic (self->page)->id, part_names[part]);
  apply_snapshot (self, &remembered);
  g_signal_connect_swapped (self->page, "changed", G_CALLBACK (remember), self);
  return self;
}

ZaryPage *zary_sheet_get_page (ZarySheet *self)
{
  g_return_val_if_fail (ZARY_IS_SHEET (self), NULL);
  return self->page;
}

const ZaryLesson *zary_sheet_get_lesson (ZarySheet *self)
{
  g_return_val_if_fail (ZARY_IS_SHEET (self), NULL);
  return self->lesson;
}

gboolean zary_sheet_is_edited (ZarySheet *self)
{
  g_return_val_if_fail (ZARY_IS_SHEET (self), FALSE);
  g_autoptr (ZaryFields) question = read_question (self);
  return !zary_fields_equal (question, self->baseline);
}

void zary_sheet_load (ZarySheet *self, ZaryLesson *lesson)
{
  g_return_if_fail (ZARY_IS_SHEET (self) && lesson != NULL);
  if (zary_sheet_is_edited (self))
    offer_undo (self, _ ("The scenario has replaced what you had on this page."));
  set_lesson (self, lesson);
  load_lesson_question (self);
}

void zary_sheet_adopt (ZarySheet *self, ZaryLesson *lesson)
{
  g_return_if_fail (ZARY_IS_SHEET (self) && lesson != NULL);
  set_lesson (self, lesson);
  set_baseline (self, read_question (self));
}

void zary_sheet_bring_back (ZarySheet *self)
{
  g_return_if_fail (ZARY_IS_SHEET (self));
  if (self->before_change.parts[PART_QUESTION] != NULL)
    apply_snapshot (self, &self->before_change);
}

void zary_sheet_set_practice (ZarySheet *self, gboolean practice)
{
  g_return_if_fail (ZARY_IS_SHEET (self));
  self->practice = practice;
  set_concealed (self, practice && self->lesson != NULL);
}

void zary_sheet_reveal (ZarySheet *self)
{
  g_return_if_fail (ZARY_IS_SHEET (self));
  set_concealed (self, FALSE);
}
