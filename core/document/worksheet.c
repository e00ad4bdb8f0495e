#include "core/document/worksheet.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/document/course.h"
#include "core/nardy/topic.h"

ZaryWorksheetOrder *zary_worksheet_order_new (void)
{
  ZaryWorksheetOrder *self = g_new (ZaryWorksheetOrder, 1);
  *self = (ZaryWorksheetOrder){
    .questions = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
    .practice = g_array_new (FALSE, FALSE, sizeof (ZaryPractice)),
    .copies = 1,
  };
  return self;
}

void zary_worksheet_order_free (ZaryWorksheetOrder *self)
{
  if (self == NULL)
    return;
  g_ptr_array_unref (self->questions);
  g_array_unref (self->practice);
  g_free (self);
}

static GPtrArray *add_question (ZaryWorksheetOrder *self, ZaryDocument *original)
{
  GPtrArray *variants = g_ptr_array_new_with_free_func ((GDestroyNotify) zary_document_free);
  g_ptr_array_add (variants, original);
  g_ptr_array_add (self->questions, variants);
  return variants;
}

void zary_worksheet_order_add_document (ZaryWorksheetOrder *self, ZaryDocument *document)
{
  add_question (self, document);
}

gboolean zary_worksheet_order_add_scenario (ZaryWorksheetOrder *self, const char *id,
                                            GError **error)
{
  ZaryDocument *scenario = zary_course_open (id, error);
  if (scenario != NULL)
    zary_course_add_variants (id, add_question (self, scenario));
  return scenario != NULL;
}

static void task_clear (gpointer data)
{
  ZaryTask *task = data;
  g_free (task->title);
  g_free (task->note);
  zary_fields_free (task->view);
  g_object_unref (task->answer);
}

/* Tasks are counted, since copies share those of the documents. */
static void task_unref (gpointer task)
{
  g_atomic_rc_box_release_full (task, task_clear);
}

static void worksheet_free (gpointer data)
{
  ZaryWorksheet *sheet = data;
  g_ptr_array_unref (sheet->tasks);
  g_free (sheet);
}

static ZaryTask *answer_document (const ZaryDocument *document, ZaryWork *work, GError **error)
{
  if (!zary_work_step (work, 0, error))
    return NULL;
  ZaryAnswer *answer = document->topic->answer (document->question, NULL, work, error);
  if (answer == NULL) {
    if (*document->title != '\0')
      g_prefix_error (error, "%s: ", document->title);
    return NULL;
  }
  ZaryTask *task = g_atomic_rc_box_new (ZaryTask);
  *task = (ZaryTask){ .topic = document->topic,
                      .title = g_strdup (document->title),
                      .note = g_strdup (document->note),
                      .view = zary_fields_copy (document->view),
                      .answer = answer };
  return task;
}

static ZaryTask *deal_task (ZaryDrillCard card, ZaryWork *work, GError **error)
{
  g_autoptr (ZaryNardyAnswer) dealt = zary_drill_deal (card);
  g_autoptr (ZaryDocument) document = zary_document_new (&zary_nardy_topic);
  zary_nardy_question_write (zary_nardy_answer_get_question (dealt), document->question);
  zary_fields_set_flag (document->question, ZARY_NARDY_KEY_JUDGE,
                        zary_drill_kind_asks_play (card.kind));
  if (card.kind == ZARY_DRILL_PIPS)
    zary_fields_set (document->view, "focus", "pips.me");
  return answer_document (document, work, error);
}

static gboolean add_practice (GPtrArray *tasks, const ZaryPractice *practice, GRand *rand,
                              ZaryWork *work, GError **error)
{
  for (guint i = 0; i < practice->count; i++) {
    const ZaryDrillCard card = { practice->kind, practice->level, g_rand_int (rand) };
    ZaryTask *task = deal_task (card, work, error);
    if (task == NULL)
      return FALSE;
    g_ptr_array_add (tasks, task);
  }
  return TRUE;
}

/* Consecutive seeds take consecutive variants, so that neighbours in a class never share one. */
static const ZaryDocument *pick_variant (const ZaryWorksheetOrder *order, guint question,
                                         guint32 seed)
{
  const GPtrArray *variants = g_ptr_array_index (order->questions, question);
  return g_ptr_array_index (variants, seed != 0 ? (seed + question) % variants->len : 0);
}

/* Practice comes last, in the order asked: it is random as it is. @answered holds the task of each
 * document that an earlier sheet had. */
static gboolean fill_sheet (ZaryWorksheet *sheet, const ZaryWorksheetOrder *order,
                            GHashTable *answered, ZaryWork *work, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (sheet->seed);
  for (guint i = 0; i < order->questions->len; i++) {
    const ZaryDocument *document = pick_variant (order, i, sheet->seed);
    ZaryTask *task = g_hash_table_lookup (answered, document);
    if (task == NULL) {
      task = answer_document (document, work, error);
      if (task == NULL)
        return FALSE;
      g_hash_table_insert (answered, (gpointer) document, task);
    }
    g_ptr_array_insert (sheet->tasks,
                        sheet->seed != 0 ? g_rand_int_range (rand, 0, (int) i + 1) : -1,
                        g_atomic_rc_box_acquire (task));
  }
  for (guint i = 0; i < order->practice->len; i++)
    if (!add_practice (sheet->tasks, &g_array_index (order->practice, ZaryPractice, i), rand, work,
                       error))
      return FALSE;
  return TRUE;
}

static gboolean check_order (const ZaryWorksheetOrder *order, GError **error)
{
  guint count = order->questions->len;
  for (guint i = 0; i < order->practice->len; i++)
    count += g_array_index (order->practice, ZaryPractice, i).count;
  if (count == 0)
    return zary_refuse (error, _ ("Choose scenarios, saved questions or practice positions."));
  return count <= ZARY_WORKSHEET_MAX_TASKS ||
         zary_refuse_limit (error, _ ("A worksheet holds at most %d questions, not %u."),
                            ZARY_WORKSHEET_MAX_TASKS, count);
}

GPtrArray *zary_worksheets_deal (const ZaryWorksheetOrder *order, ZaryWork *work, GError **error)
{
  if (!check_order (order, error))
    return NULL;
  g_autoptr (GHashTable) answered = g_hash_table_new_full (NULL, NULL, NULL, task_unref);

  /* Several copies all need a number, to be told apart. */
  const guint32 first_seed = order->copies > 1 ? MAX (order->seed, 1) : order->seed;
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func (worksheet_free);
  for (guint copy = 0; copy < order->copies; copy++) {
    ZaryWorksheet *sheet = g_new (ZaryWorksheet, 1);
    *sheet = (ZaryWorksheet){ first_seed + copy, g_ptr_array_new_with_free_func (task_unref) };
    g_ptr_array_add (sheets, sheet);
    if (!fill_sheet (sheet, order, answered, work, error))
      return NULL;
  }
  return g_steal_pointer (&sheets);
}
