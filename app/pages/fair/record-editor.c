#include "app/pages/fair/record-editor.h"

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/fair/question.h"
#include "widgets/helpers.h"

struct _ZaryRecordEditor {
  AdwBin parent_instance;

  GtkStack *panes;
  GtkWidget *editable;
  GtkTextView *record_text;
  GtkWidget *hint;
  GtkLabel *summary;
  GtkProgressBar *progress;
  GtkLabel *message;

  GtkTextBuffer *buffer; /* the text view's */
  GtkTextTag *fault_tag;
  GCancellable *pasting;
  gboolean is_loading;
  gboolean has_summary;
};

G_DEFINE_FINAL_TYPE (ZaryRecordEditor, zary_record_editor, ADW_TYPE_BIN)

char *zary_record_editor_get_text (ZaryRecordEditor *self)
{
  char *text = NULL;
  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

void zary_record_editor_hide_progress (ZaryRecordEditor *self)
{
  gtk_stack_set_visible_child (self->panes,
                               self->has_summary ? GTK_WIDGET (self->summary) : self->editable);
}

void zary_record_editor_show_progress (ZaryRecordEditor *self, double done)
{
  gtk_progress_bar_set_fraction (self->progress, done);
  gtk_stack_set_visible_child (self->panes, GTK_WIDGET (self->progress));
}

void zary_record_editor_set_text (ZaryRecordEditor *self, const char *text)
{
  GtkTextIter start;

  self->is_loading = TRUE;
  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  self->is_loading = FALSE;

  self->has_summary = FALSE;
  zary_record_editor_hide_progress (self);
}

void zary_record_editor_set_summary (ZaryRecordEditor *self, const char *summary)
{
  zary_record_editor_set_text (self, "");
  gtk_label_set_text (self->summary, summary);
  self->has_summary = TRUE;
  zary_record_editor_hide_progress (self);
}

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

void zary_record_editor_show_error (ZaryRecordEditor *self, const GError *error)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->fault_tag, &start, &end);

  /* An empty record has the hint to speak for it. */
  if (error == NULL || (!self->has_summary && gtk_text_iter_equal (&start, &end))) {
    show_message (self, NULL, FALSE);
    return;
  }

  int character = self->has_summary ? -1 : zary_error_get_character (error);
  show_message (self, error->message, character < 0 || !is_being_typed (self, character));
  if (character >= 0)
    mark_fault (self, character);
}

/* Whether the buffer has room for @text in place of what lies from @from to @to. If not, the whole
 * goes out through "overflowed". */
static gboolean make_room (ZaryRecordEditor *self, const GtkTextIter *from, const GtkTextIter *to,
                           const char *text, gsize length)
{
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  g_autofree char *before = gtk_text_iter_get_text (&start, from);
  g_autofree char *after = gtk_text_iter_get_text (to, &end);

  if (strlen (before) + length + strlen (after) <= ZARY_FAIR_MAX_TEXT_BYTES)
    return TRUE;

  g_autoptr (GString) whole = g_string_new (before);
  g_string_append (g_string_append_len (whole, text, (gssize) length), after);
  g_signal_emit_by_name (self, "overflowed", whole->str);
  return FALSE;
}

static void insert_text_cb (ZaryRecordEditor *self, GtkTextIter *at, const char *text, int length)
{
  if (!self->is_loading && !make_room (self, at, at, text, (gsize) length))
    g_signal_stop_emission_by_name (self->buffer, "insert-text");
}

static void changed_cb (ZaryRecordEditor *self)
{
  gtk_widget_set_visible (self->hint, gtk_text_buffer_get_char_count (self->buffer) == 0);
  if (!self->is_loading)
    g_signal_emit_by_name (self, "edited");
}

static void paste_ready_cb (GObject *clipboard, GAsyncResult *result, gpointer editor)
{
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  if (text == NULL)
    return; /* Nothing to paste, or cancelled: @editor may already be freed. */

  ZaryRecordEditor *self = editor;
  GtkTextIter from;
  GtkTextIter to;
  gtk_text_buffer_get_selection_bounds (self->buffer, &from, &to);
  if (!make_room (self, &from, &to, text, strlen (text)))
    return;

  /* A pasted record may have any line ends, as a file may. */
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autofree char *tidy = zary_file_decode_text (bytes, &error);
  if (tidy == NULL) {
    zary_record_editor_show_failure (self, error->message);
    return;
  }

  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_delete_selection (self->buffer, TRUE, TRUE);
  gtk_text_buffer_insert_at_cursor (self->buffer, tidy, -1);
  gtk_text_buffer_end_user_action (self->buffer);
  reveal_cursor (self);
}

/* GTK's own paste would first build a text buffer of the clipboard, however large. */
static void paste_cb (ZaryRecordEditor *self)
{
  g_signal_stop_emission_by_name (self->record_text, "paste-clipboard");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->pasting,
                                 paste_ready_cb, self);
}

static void clear_clicked_cb (ZaryRecordEditor *self)
{
  g_signal_emit_by_name (self, "cleared");
  gtk_widget_grab_focus (GTK_WIDGET (self->record_text));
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
  zary_class_add_signal (klass, "edited", 0);
  zary_class_add_signal (klass, "cleared", 0);
  zary_class_add_signal (klass, "overflowed", 1, G_TYPE_STRING | G_SIGNAL_TYPE_STATIC_SCOPE);

  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("fair-record-editor"));
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, panes);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, editable);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, record_text);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, hint);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, summary);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, progress);
  gtk_widget_class_bind_template_child (widget_class, ZaryRecordEditor, message);
  gtk_widget_class_bind_template_callback (widget_class, paste_cb);
  gtk_widget_class_bind_template_callback (widget_class, clear_clicked_cb);
}

static void zary_record_editor_init (ZaryRecordEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pasting = g_cancellable_new ();
  self->buffer = gtk_text_view_get_buffer (self->record_text);
  self->fault_tag =
      gtk_text_buffer_create_tag (self->buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                  "background", "rgba(224, 27, 36, 0.25)", NULL);

  /* New text is measured bit by bit, and a scroll cannot reach past what has been measured. */
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->record_text)),
                           "notify::upper", G_CALLBACK (reveal_cursor), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "insert-text", G_CALLBACK (insert_text_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
}
