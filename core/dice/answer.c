#include "core/dice/answer.h"

#include "core/base/error.h"
#include "core/number/exact.h"

struct _ZaryDiceAnswer {
  ZaryAnswer parent_instance;

  ZaryDiceQuestion *question;
  const ZaryDiceWriters *writers;
  ZaryDiceEntry entries[ZARY_DICE_MAX_ENTRIES]; /* borrow all but their sums */
  ZaryDiceChance chances[ZARY_DICE_MAX_ENTRIES];
  ZaryDiceDuel *duel;
};

G_DEFINE_FINAL_TYPE (ZaryDiceAnswer, zary_dice_answer, ZARY_TYPE_ANSWER)

/* The distribution of the same roll in @answer, if it has been counted there. */
static ZarySums *find_sums (const ZaryDiceAnswer *answer, const ZaryDiceExpr *expr)
{
  for (guint i = 0; answer != NULL && i < answer->question->count; i++) {
    const ZaryDiceEntry *entry = &answer->entries[i];
    if (entry->sums != NULL && g_str_equal (zary_dice_expr_get_roll_text (entry->expr),
                                            zary_dice_expr_get_roll_text (expr)))
      return entry->sums;
  }
  return NULL;
}

static gboolean has_same_duel (const ZaryDiceAnswer *self, const ZaryDiceAnswer *previous)
{
  return previous != NULL && previous->duel != NULL &&
         self->entries[0].sums == previous->entries[0].sums &&
         self->entries[1].sums == previous->entries[1].sums;
}

static ZaryCost estimate_table (const ZaryShape *shape)
{
  double limbs = zary_shape_get_limbs (shape);
  /* The digits are held as a member of the object, and again as the text that is printed. */
  double row_bytes = 1000 + 3 * shape->bits * G_LOG_2_BASE_10;
  return (ZaryCost){ shape->length * (10000 + 8 * zary_time_to_multiply (limbs, limbs)),
                     shape->length * row_bytes };
}

static gboolean book_table (ZaryBudget *budget, const ZaryShape *shape, GError **error)
{
  ZaryCost cost = estimate_table (shape);
  return zary_budget_add (budget, cost, cost.bytes, error);
}

/* What is reused counts against the limits too, so that whether a question is answered never
 * depends on the one before. Sets @time to that of the work that remains. */
static gboolean book (ZaryDiceAnswer *self, const ZaryDiceAnswer *previous, double *time,
                      GError **error)
{
  ZaryBudget budget = { 0 };
  ZaryShape shapes[ZARY_DICE_MAX_ENTRIES];
  double saved = 0;
  for (guint i = 0; i < self->question->count; i++) {
    ZaryDiceEntry *entry = &self->entries[i];
    double before = budget.time;
    if (!zary_sums_book (entry->expr, &budget, &shapes[i], error) ||
        (self->question->table && !book_table (&budget, &shapes[i], error)))
      return zary_error_blame (error, zary_dice_expression_key (entry->slot));
    ZarySums *known = find_sums (previous, entry->expr);
    if (known != NULL) {
      entry->sums = zary_sums_ref (known);
      saved += budget.time - before;
    }
  }
  if (self->question->count == 2 &&
      !zary_budget_add (&budget, zary_duel_estimate (&shapes[0], &shapes[1]), 0, error))
    return zary_error_blame (error, zary_dice_expression_key (self->entries[1].slot));
  *time = budget.time - saved;
  return TRUE;
}

static void count (ZaryDiceAnswer *self, const ZaryDiceAnswer *previous, ZaryMeter *meter)
{
  for (guint i = 0; i < self->question->count; i++) {
    ZaryDiceEntry *entry = &self->entries[i];
    if (entry->sums != NULL)
      continue;
    ZarySums *twin = find_sums (self, entry->expr);
    entry->sums = twin != NULL ? zary_sums_ref (twin) : zary_sums_new_booked (entry->expr, meter);
    if (entry->sums == NULL)
      return;
  }
  if (self->question->count == 2)
    self->duel = has_same_duel (self, previous)
                     ? zary_duel_ref (previous->duel)
                     : zary_duel_new (self->entries[0].sums, self->entries[1].sums, meter);
}

static gint64 clamp_target (mpz_srcptr target)
{
  gint64 beyond = ZARY_DICE_MAX_TOTAL + 1;
  return mpz_cmpabs_ui (target, beyond) > 0 ? mpz_sgn (target) * beyond : mpz_get_si (target);
}

static void apply_condition (ZaryDiceEntry *entry, ZaryDiceChance *chance,
                             const ZaryDiceQuestion *question)
{
  ZaryRelation relation = question->relation;
  mpz_srcptr own = zary_dice_expr_get_comparison (entry->expr, &relation);
  if (own == NULL && !question->has_target)
    return;

  mpz_set (chance->target, own != NULL ? own : question->target);
  chance->test = (ZaryDiceTest){ relation, clamp_target (chance->target) };
  zary_sums_count (entry->sums, chance->test, chance->favourable);
  zary_ratio_set_quotient (chance->probability, chance->favourable,
                           zary_sums_get_outcomes (entry->sums));
  entry->chance = chance;
}

ZaryDiceAnswer *zary_dice_answer_new (ZaryDiceQuestion *question, const ZaryDiceWriters *writers,
                                      ZaryDiceAnswer *previous, ZaryWork *work, GError **error)
{
  g_autoptr (ZaryDiceAnswer) self = g_object_new (ZARY_TYPE_DICE_ANSWER, NULL);
  self->question = question;
  self->writers = writers;
  for (guint i = 0; i < question->count; i++) {
    const ZaryDiceRoll *roll = &question->rolls[i];
    const char *label = roll->name != NULL ? roll->name : zary_dice_expr_get_roll_text (roll->expr);
    self->entries[i] = (ZaryDiceEntry){ roll->slot, roll->name, label, roll->expr };
  }

  ZaryMeter meter = { work };
  if (!book (self, previous, &meter.total, error))
    return NULL;
  count (self, previous, &meter);
  if (!zary_meter_finish (&meter, error))
    return NULL;
  for (guint i = 0; i < question->count; i++)
    apply_condition (&self->entries[i], &self->chances[i], question);
  return g_steal_pointer (&self);
}

guint zary_dice_answer_get_count (ZaryDiceAnswer *self)
{
  return self->question->count;
}

const ZaryDiceEntry *zary_dice_answer_get_entry (ZaryDiceAnswer *self, guint index)
{
  g_assert (index < self->question->count);
  return &self->entries[index];
}

const ZaryDiceDuel *zary_dice_answer_get_duel (ZaryDiceAnswer *self)
{
  return self->duel;
}

const ZaryDiceChance *zary_dice_answer_get_shared_condition (ZaryDiceAnswer *self)
{
  const ZaryDiceChance *first = self->entries[0].chance;
  for (guint i = 1; first != NULL && i < self->question->count; i++) {
    const ZaryDiceChance *other = self->entries[i].chance;
    if (other == NULL || other->test.relation != first->test.relation ||
        mpz_cmp (other->target, first->target) != 0)
      return NULL;
  }
  return first;
}

void zary_dice_answer_get_range (ZaryDiceAnswer *self, gint64 *min, gint64 *max)
{
  *min = G_MAXINT64;
  *max = G_MININT64;
  for (guint i = 0; i < self->question->count; i++) {
    const ZaryDiceStats *stats = zary_sums_get_stats (self->entries[i].sums);
    *min = MIN (*min, stats->min);
    *max = MAX (*max, stats->max);
  }
}

static void write_json (ZaryAnswer *answer, JsonObject *object)
{
  ZaryDiceAnswer *self = ZARY_DICE_ANSWER (answer);
  self->writers->json (self, self->question->table, object);
}

static void write_text (ZaryAnswer *answer, GString *text)
{
  ZaryDiceAnswer *self = ZARY_DICE_ANSWER (answer);
  self->writers->text (self, self->question->table, text);
}

static void finalize (GObject *object)
{
  ZaryDiceAnswer *self = ZARY_DICE_ANSWER (object);
  for (guint i = 0; i < ZARY_DICE_MAX_ENTRIES; i++) {
    g_clear_pointer (&self->entries[i].sums, zary_sums_unref);
    mpz_clears (self->chances[i].target, self->chances[i].favourable, NULL);
    mpq_clear (self->chances[i].probability);
  }
  g_clear_pointer (&self->duel, zary_duel_unref);
  g_clear_pointer (&self->question, zary_dice_question_free);
  G_OBJECT_CLASS (zary_dice_answer_parent_class)->finalize (object);
}

static void zary_dice_answer_class_init (ZaryDiceAnswerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  ZARY_ANSWER_CLASS (klass)->write_json = write_json;
  ZARY_ANSWER_CLASS (klass)->write_text = write_text;
}

static void zary_dice_answer_init (ZaryDiceAnswer *self)
{
  for (guint i = 0; i < ZARY_DICE_MAX_ENTRIES; i++) {
    mpz_inits (self->chances[i].target, self->chances[i].favourable, NULL);
    mpq_init (self->chances[i].probability);
  }
}
