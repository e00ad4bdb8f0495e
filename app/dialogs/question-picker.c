#include "app/dialogs/question-picker.h"

#include <glib/gi18n-lib.h>

#include "app/library/sidebar.h"
#include "core/base/file.h"
#include "core/document/course.h"
#include "core/nardy/drill/describe.h"
#include "widgets/helpers.h"

#define LEAST_CHARS 20

enum {
  OWN_GROUP,
  PRACTICE_GROUP, /* a choice for each ZaryDrillKind that can be dealt */
  FIRST_CHAPTER,
};

typedef struct {
  char *source; /* a scenario's id or a file's URI; NULL for the question on the page */
  GtkCheckButton *check;
} Choice;

typedef struct {
  AdwExpanderRow *row;
  GtkCheckButton *check; /* for all of its choices */
  GArray *choices;
} Group;

struct _ZaryQuestionPicker {
  AdwBin parent_instance;

  GtkListBox *list;
  GArray *groups;
  ZaryPageModel *model;
  gboolean is_echoing; /* boxes are being ticked to agree with another */
};

G_DEFINE_FINAL_TYPE (ZaryQuestionPicker, zary_question_picker, ADW_TYPE_BIN)

static const Group *get_group (ZaryQuestionPicker *self, guint index)
{
  return &g_array_index (self->groups, Group, index);
}

static const Choice *get_choice (const Group *group, guint index)
{
  return &g_array_index (group->choices, Choice, index);
}

static guint count_ticks (const Group *group)
{
  guint count = 0;
  for (guint i = 0; i < group->choices->len; i++)
    count += gtk_check_button_get_active (get_choice (group, i)->check) ? 1 : 0;
  return count;
}

static void toggle (ZaryQuestionPicker *self, GtkCheckButton *toggled)
{
  if (self->is_echoing)
    return;
  self->is_echoing = TRUE;
  for (guint i = 0; i < self->groups->len; i++) {
    const Group *group = get_group (self, i);
    for (guint j = 0; group->check == toggled && j < group->choices->len; j++)
      gtk_check_button_set_active (get_choice (group, j)->check,
                                   gtk_check_button_get_active (toggled));
    const guint ticks = count_ticks (group);
    gtk_check_button_set_active (group->check, ticks > 0 && ticks == group->choices->len);
    gtk_check_button_set_inconsistent (group->check, ticks > 0 && ticks < group->choices->len);
  }
  self->is_echoing = FALSE;
  g_signal_emit_by_name (self, "changed");
}

static GtkCheckButton *create_check (ZaryQuestionPicker *self, const char *name, const char *label)
{
  GtkCheckButton *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "name", name, "valign", GTK_ALIGN_CENTER, NULL);
  zary_widget_set_accessible_label (GTK_WIDGET (check), label);
  g_signal_connect_object (check, "toggled", G_CALLBACK (toggle), self, G_CONNECT_SWAPPED);
  return check;
}

static void choice_clear (gpointer choice)
{
  g_free (((Choice *) choice)->source);
}

static void group_clear (gpointer group)
{
  g_array_unref (((Group *) group)->choices);
}

static const Group *add_group (ZaryQuestionPicker *self, const char *id, const char *title)
{
  g_autofree char *name = g_strconcat ("pick-", id, NULL);
  const Group group = { g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, NULL),
                        create_check (self, name, title),
                        g_array_new (FALSE, FALSE, sizeof (Choice)) };
  g_array_set_clear_func (group.choices, choice_clear);
  adw_expander_row_add_prefix (group.row, GTK_WIDGET (group.check));
  gtk_list_box_append (self->list, GTK_WIDGET (group.row));
  g_array_append_val (self->groups, group);
  return get_group (self, self->groups->len - 1);
}

static GtkCheckButton *add_choice (ZaryQuestionPicker *self, const Group *group, const char *source,
                                   const char *title)
{
  g_autofree char *name = g_strconcat ("pick-", source != NULL ? source : "page", NULL);
  const Choice choice = { g_strdup (source), create_check (self, name, title) };
  gtk_check_button_set_child (choice.check,
                              GTK_WIDGET (zary_label_new_wrapping (title, LEAST_CHARS)));
  gtk_widget_add_css_class (GTK_WIDGET (choice.check), "picked-question");
  adw_expander_row_add_row (group->row, GTK_WIDGET (choice.check));
  g_array_append_val (group->choices, choice);
  return choice.check;
}

/* NULL if there is none, or it is edited and so no longer what its title and note say. */
static const ZaryLesson *get_lesson (ZaryQuestionPicker *self)
{
  return zary_page_model_is_edited (self->model) ? NULL : zary_page_model_get_lesson (self->model);
}

static void add_own (ZaryQuestionPicker *self, ZarySession *session)
{
  const Group *own = add_group (self, "own", _ ("My questions"));
  add_choice (self, own, NULL, _ ("The question on the page"));
  g_autoptr (ZaryFields) files = zary_sidebar_recall_files (session);
  for (guint i = 0; i < zary_fields_get_count (files); i++) {
    const char *uri = zary_fields_get_key (files, i);
    add_choice (self, own, uri, zary_fields_get (files, uri, NULL));
  }
}

static void add_practice (ZaryQuestionPicker *self)
{
  const Group *practice = add_group (self, "practice", _ ("Practice positions"));
  for (ZaryDrillKind kind = 0; kind < ZARY_DRILL_MISTAKES; kind++) {
    g_autofree char *id = g_strdup_printf ("practice-%u", kind);
    add_choice (self, practice, id, zary_drill_describe_kind (kind));
  }
}

void zary_question_picker_fill (ZaryQuestionPicker *self, ZaryPageModel *model,
                                const ZaryDrillCard *practised, ZarySession *session)
{
  g_return_if_fail (ZARY_IS_QUESTION_PICKER (self) && self->model == NULL);
  self->model = model;
  add_own (self, session);
  add_practice (self);
  const Group *first = get_group (self, practised != NULL ? PRACTICE_GROUP : OWN_GROUP);
  AdwExpanderRow *open = first->row;
  GtkCheckButton *ticked = get_choice (first, practised != NULL ? practised->kind : 0)->check;

  const ZaryLesson *lesson = get_lesson (self);
  g_autoptr (GPtrArray) chapters = zary_course_list_chapters ();
  for (guint i = 0; i < chapters->len; i++) {
    const ZaryChapter *chapter = g_ptr_array_index (chapters, i);
    const Group *group = add_group (self, chapter->id, chapter->title);
    for (guint j = 0; j < chapter->entries->len; j++) {
      const ZaryCourseEntry *entry = &g_array_index (chapter->entries, ZaryCourseEntry, j);
      add_choice (self, group, entry->id, entry->title);
      if (lesson != NULL && g_str_equal (lesson->source, entry->id)) {
        ticked = group->check;
        open = NULL;
      }
    }
  }
  if (open != NULL)
    adw_expander_row_set_expanded (open, TRUE);
  gtk_check_button_set_active (ticked, TRUE);
}

void zary_question_picker_add_file (ZaryQuestionPicker *self, GFile *file)
{
  const Group *own = get_group (self, OWN_GROUP);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *title = g_filename_display_name (name);
  GtkCheckButton *check = NULL;
  for (guint i = 0; i < own->choices->len; i++)
    if (g_strcmp0 (get_choice (own, i)->source, uri) == 0)
      check = get_choice (own, i)->check;
  gtk_check_button_set_active (check != NULL ? check : add_choice (self, own, uri, title), TRUE);
  adw_expander_row_set_expanded (own->row, TRUE);
}

static ZaryDocument *open_own (ZaryQuestionPicker *self, const char *uri, GError **error)
{
  if (uri != NULL) {
    g_autoptr (GFile) file = g_file_new_for_uri (uri);
    return zary_document_open (file, error);
  }
  ZaryDocument *document = zary_document_new (zary_page_model_get_topic (self->model));
  zary_page_model_save (self->model, document->question, document->view);
  const ZaryLesson *lesson = get_lesson (self);
  if (lesson != NULL)
    zary_document_set_text (document, lesson->document->title, lesson->document->note);
  return document;
}

static gboolean order_own (ZaryQuestionPicker *self, const Choice *choice,
                           ZaryWorksheetOrder *order, GError **error)
{
  ZaryDocument *document = open_own (self, choice->source, error);
  if (document != NULL)
    zary_worksheet_order_add_document (order, document);
  else
    g_prefix_error (
        error, "%s: ", gtk_label_get_text (GTK_LABEL (gtk_check_button_get_child (choice->check))));
  return document != NULL;
}

gboolean zary_question_picker_order (ZaryQuestionPicker *self, ZaryDrillLevel level, guint count,
                                     ZaryWorksheetOrder *order, GError **error)
{
  for (guint i = 0; i < self->groups->len; i++)
    for (guint j = 0; j < get_group (self, i)->choices->len; j++) {
      const Choice *choice = get_choice (get_group (self, i), j);
      if (!gtk_check_button_get_active (choice->check))
        continue;
      if (i == PRACTICE_GROUP)
        g_array_append_vals (order->practice, &(ZaryPractice){ j, level, count }, 1);
      else if (i == OWN_GROUP ? !order_own (self, choice, order, error)
                              : !zary_worksheet_order_add_scenario (order, choice->source, error))
        return FALSE;
    }
  return TRUE;
}

gboolean zary_question_picker_has_practice (ZaryQuestionPicker *self)
{
  return count_ticks (get_group (self, PRACTICE_GROUP)) > 0;
}

const char *zary_question_picker_get_chapter (ZaryQuestionPicker *self)
{
  const char *title = NULL;
  if (count_ticks (get_group (self, OWN_GROUP)) > 0)
    return NULL;
  for (guint i = FIRST_CHAPTER; i < self->groups->len; i++) {
    if (count_ticks (get_group (self, i)) == 0)
      continue;
    if (title != NULL)
      return NULL;
    title = adw_preferences_row_get_title (ADW_PREFERENCES_ROW (get_group (self, i)->row));
  }
  return title;
}

gboolean zary_question_picker_check_output (ZaryQuestionPicker *self, GFile *output, GError **error)
{
  const Group *own = get_group (self, OWN_GROUP);
  for (guint i = 0; i < own->choices->len; i++) {
    const char *uri = get_choice (own, i)->source;
    g_autoptr (GFile) input =
        uri != NULL ? g_file_new_for_uri (uri) : zary_page_model_dup_source (self->model);
    if (input != NULL && !zary_file_check_distinct (output, input, error))
      return FALSE;
  }
  return TRUE;
}

static void zary_question_picker_finalize (GObject *object)
{
  g_array_unref (ZARY_QUESTION_PICKER (object)->groups);
  G_OBJECT_CLASS (zary_question_picker_parent_class)->finalize (object);
}

static void zary_question_picker_class_init (ZaryQuestionPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_question_picker_finalize;
  zary_class_add_signal (klass, "changed", 0);
}

static void zary_question_picker_init (ZaryQuestionPicker *self)
{
  self->groups = g_array_new (FALSE, FALSE, sizeof (Group));
  g_array_set_clear_func (self->groups, group_clear);
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
