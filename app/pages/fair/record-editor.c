#include "app/pages/fair/record-editor.h"

#include "app/pages/fair/reading-dialog.h"
#include "core/base/error.h"
#include "core/fair/question.h"
#include "core/fair/words/reading.h"
#include "widgets/helpers.h"
#include "widgets/text-scrollbar.h"

#define TEXT_HEIGHT 76
#define COLLECTING_HEIGHT 48 /* which leaves room for the buttons and the chart */

struct _ZaryRecordEditor {
  AdwBin parent_instance;

  ZaryFairModel *model;

  GtkToggleButton *record_collect;
  GtkWidget *record_reading;
  GtkStack *panes;
  GtkWidget *editable;
  GtkScrolledWindow *scroller;
  GtkTextView *record_text;
  GtkScrollbar *record_scrollbar;
  GtkWidget *hint;
  GtkLabel *summary;
  GtkProgressBar *progress;
  GtkLabel *message;

  GtkTextBuffer *buffer; /* the text view's */
  GtkTextTag *fault_tag;
  GCancellable *pasting;
};

G_DEFINE_FINAL_TYPE (ZaryRecordEditor, zary_record_editor, ADW_TYPE_BIN)

static void show_message (ZaryRecordEditor *self, const char *message, gboolean is_alarming)
{
  zary_label_set_or_hide (self->message, message);
  zary_widget_set_css_class (GTK_WIDGET (self->message), "error", is_alarming);
  zary_widget_set_css_class (GTK_WIDGET (self->panes), "refused", is_alarming);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->record_text),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->message), -1);
}

void zary_record_editor_show_failure (ZaryRecordEditor *self, const char *message)
{
  show_message (self, message, TRUE);
}

/* Half a roll is no mistake while its other half is on the way. */
static gboolean is_being_typed (ZaryRecordEditor *self, int character)
{
  int cursor = 0;
  g_object_get (self->buffer, "cursor-position", &cursor, NULL);
  return gtk_widget_is_focus (GTK_WIDGET (self->record_text)) && cursor > character &&
         cursor <= character + 2;
}

static void reveal_cursor (ZaryRecordEditor *self)
{
  gtk_text_view_scroll_mark_onscreen (self->record_text, gtk_text_buffer_get_insert (self->buffer));
}

static void mark_fault (ZaryRecordEditor *self, int character)
{
  GtkTextIter start;
  gtk_text_buffer_get_iter_at_offset (self->buffer, &start, character);
  GtkTextIter end = start;

  do
    gtk_text_iter_forward_char (&end);
  while (g_unichar_isalnum (gtk_text_iter_get_char (&end)));
  gtk_text_buffer_apply_tag (self->buffer, self->fault_tag, &start, &end);

  /* Whoever is typing must not lose their place. */
  if (!gtk_widget_is_focus (GTK_WIDGET (self->record_text))) {
    gtk_text_buffer_place_cursor (self->buffer, &start);
    reveal_cursor (self);
  }
}

static void show_refusal (ZaryRecordEditor *self)
{
  const GError *error = zary_page_model_get_refusal (ZARY_PAGE_MODEL (self->model));
  const char *text = zary_fair_model_get_text (self->model);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->fault_tag, &start, &end);
  zary_widget_set_css_class (self->record_reading, "suggested-action",
                             zary_fair_error_is_about_choices (error));

  /* An empty record has the hint to speak for it. */
  if (error == NULL || g_strcmp0 (text, "") == 0) {
    show_message (self, NULL, FALSE);
    return;
  }

  int character = text == NULL || zary_fair_error_is_about_choices (error)
                      ? -1
                      : zary_error_get_character (error);
  show_message (self, error->message, character < 0 || !is_being_typed (self, character));
  if (character >= 0)
    mark_fault (self, character);
}

static char *get_text (ZaryRecordEditor *self)
{
  char *text = NULL;
  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static void edited_cb (ZaryRecordEditor *self)
{
  g_autofree char *text = get_text (self);
  zary_fair_model_set_text (self->model, text);
}

/* The cursor goes to where the new text first differs. */
static void show_text (ZaryRecordEditor *self, const char *text)
{
  g_autofree char *old = get_text (self);
  gsize same = 0;
  GtkTextIter cursor;

  if (g_str_equal (old, text))
    return;
  while (old[same] == text[same])
    same++;
  g_signal_handlers_block_matched (self->buffer, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  g_signal_handlers_unblock_matched (self->buffer, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  gtk_text_buffer_get_iter_at_offset (self->buffer, &cursor,
                                      (int) g_utf8_strlen (text, (gssize) same));
  gtk_text_buffer_place_cursor (self->buffer, &cursor);
  reveal_cursor (self);
}

static void show_pane (ZaryRecordEditor *self)
{
  gboolean has_text = zary_fair_model_get_text (self->model) != NULL;
  gtk_stack_set_visible_child (self->panes, has_text ? self->editable : GTK_WIDGET (self->summary));
}

static void show_record (ZaryRecordEditor *self)
{
  const char *text = zary_fair_model_get_text (self->model);
  g_autofree char *summary =
      zary_fair_describe_long_record (zary_fair_model_get_source (self->model));

  show_text (self, text != NULL ? text : "");
  gtk_widget_set_visible (self->hint, g_strcmp0 (text, "") == 0);
  gtk_label_set_text (self->summary, summary);
  show_pane (self);
  gtk_widget_set_sensitive (self->record_reading, zary_fair_model_can_draft (self->model));
  gtk_toggle_button_set_active (self->record_collect,
                                zary_fair_model_get_collector (self->model) != NULL);
  gtk_scrolled_window_set_min_content_height (
      self->scroller,
      gtk_toggle_button_get_active (self->record_collect) ? COLLECTING_HEIGHT : TEXT_HEIGHT);
}

/* The text is never covered while it has the keyboard, or keys would be lost. */
static void show_progress (ZaryRecordEditor *self, double done)
{
  if (done < 0 || gtk_widget_is_focus (GTK_WIDGET (self->record_text))) {
    show_pane (self);
  } else {
    gtk_progress_bar_set_fraction (self->progress, done);
    gtk_stack_set_visible_child (self->panes, GTK_WIDGET (self->progress));
  }
}

static void insert_text_cb (ZaryRecordEditor *self, GtkTextIter *at, const char *text, int length)
{
  g_autoptr (GError) error = NULL;

  if (strlen (zary_fair_model_get_text (self->model)) + length <= ZARY_FAIR_MAX_EDITED_BYTES)
    return;
  g_signal_stop_emission_by_name (self->buffer, "insert-text");
  zary_fair_refuse_longer_text (&error);
  zary_record_editor_show_failure (self, error->message);
}

static void paste_ready_cb (GObject *clipboard, GAsyncResult *result, gpointer editor)
{
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  if (text == NULL)
    return; /* Nothing to paste, or cancelled: @editor may already be freed. */

  ZaryRecordEditor *self = editor;
  GtkTextIter start;
  GtkTextIter from;
  GtkTextIter to;
  GtkTextIter end;
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_get_selection_bounds (self->buffer, &from, &to);
  g_autofree char *before = gtk_text_iter_get_text (&start, &from);
  g_autofree char *after = gtk_text_iter_get_text (&to, &end);

  /* A pasted record may have any line ends, as a file may. */
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autofree char *tidy = zary_fair_decode (bytes, &error);
  if (tidy == NULL) {
    zary_record_editor_show_failure (self, error->message);
    return;
  }

  g_autofree char *whole = g_strconcat (before, tidy, after, NULL);
  if ((*before == '\0' && *after == '\0') || strlen (whole) > ZARY_FAIR_MAX_EDITED_BYTES) {
    zary_page_model_paste (ZARY_PAGE_MODEL (self->model), whole);
    return;
  }
  zary_fair_model_set_text (self->model, whole);
  gtk_text_buffer_get_end_iter (self->buffer, &to);
  gtk_text_iter_backward_chars (&to, (int) g_utf8_strlen (after, -1));
  gtk_text_buffer_place_cursor (self->buffer, &to);
  reveal_cursor (self);
}

/* GTK's own paste would first build a text buffer of the clipboard, however large. */
static void paste_cb (ZaryRecordEditor *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));

  g_signal_stop_emission_by_name (self->record_text, "paste-clipboard");
  if (zary_clipboard_may_hold_text (clipboard))
    gdk_clipboard_read_text_async (clipboard, self->pasting, paste_ready_cb, self);
}

static void clear_clicked_cb (ZaryRecordEditor *self)
{
  zary_fair_model_clear (self->model);
  if (zary_fair_model_get_collector (self->model) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->record_text));
}

static void collect_toggled_cb (ZaryRecordEditor *self)
{
  zary_fair_model_set_collecting (self->model, gtk_toggle_button_get_active (self->record_collect));
}

static void ask_for_reading (ZaryRecordEditor *self, ZaryFairDraft *draft)
{
  zary_reading_dialog_present (GTK_WIDGET (self), self->model, draft);
}

static void reading_clicked_cb (ZaryRecordEditor *self)
{
  g_autoptr (ZaryFairDraft) draft = zary_fair_model_start_draft (self->model);
  ask_for_reading (self, draft);
}

static void follow (gpointer object, const char *signal, GCallback handler, ZaryRecordEditor *self)
{
  g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED);
}

void zary_record_editor_set_model (ZaryRecordEditor *self, ZaryFairModel *model)
{
  self->model = model;
  follow (model, "changed", G_CALLBACK (show_record), self);
  follow (model, "answered", G_CALLBACK (show_refusal), self);
  follow (model, "progress", G_CALLBACK (show_progress), self);
  follow (model, "needs-reading", G_CALLBACK (ask_for_reading), self);
  follow (self->buffer, "insert-text", G_CALLBACK (insert_text_cb), self);
  follow (self->buffer, "changed", G_CALLBACK (edited_cb), self);
}

static void zary_record_editor_dispose (GObject *object)
{
  ZaryRecordEditor *self = ZARY_RECORD_EDITOR (object);

  g_cancellable_cancel (self->pasting);
  g_clear_object (&self->pasting);
  G_OBJECT_CLASS (zary_record_editor_parent_class)->dispose (object);
}

static void zary_record_editor_class_init (ZaryRecordEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = zary_record_editor_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("fair-record-editor"));
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, record_collect);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, record_reading);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, panes);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, editable);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, scroller);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, record_text);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, record_scrollbar);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, hint);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, summary);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, progress);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, message);
  gtk_widget_class_bind_template_callback (widget_class, paste_cb);
  gtk_widget_class_bind_template_callback (widget_class, clear_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, collect_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, reading_clicked_cb);
}

static void zary_record_editor_init (ZaryRecordEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  zary_scrollbar_follow_text (self->record_scrollbar, self->record_text);
  self->pasting = g_cancellable_new ();
  self->buffer = gtk_text_view_get_buffer (self->record_text);
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  self->fault_tag =
      gtk_text_buffer_create_tag (self->buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                  "background", "rgba(224, 27, 36, 0.25)", NULL);

  /* New text is measured bit by bit, and a scroll cannot reach past what has been measured. */
  follow (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->record_text)), "notify::upper",
          G_CALLBACK (reveal_cursor), self);
}
