#include "core/dice/answer.h"

#include "core/base/error.h"
#include "core/number/exact.h"

typedef struct {
  ZaryDiceEntry entry; /* owns its expression and its sums */
  ZaryDiceChance chance;
  ZaryDiceExpr *asked; /* before any deepening; owns the set of the test */
  ZaryBooking booking; /* only while counting, and empty where an earlier step rolls alike */
} Step;

struct _ZaryDiceAnswer {
  ZaryAnswer parent_instance;

  ZaryDiceQuestion *question;
  const ZaryDiceWriters *writers;
  Step *steps; /* all of the first entry, then all of the second */
  guint length, steps_each;
  ZaryDiceDuel *duel;
};

G_DEFINE_FINAL_TYPE (ZaryDiceAnswer, zary_dice_answer, ZARY_TYPE_ANSWER)

/* The distribution of the same roll in @answer, if it has been counted there. */
static ZarySums *find_sums (const ZaryDiceAnswer *answer, const ZaryDiceExpr *expr)
{
  for (guint i = 0; answer != NULL && i < answer->length; i++) {
    const ZaryDiceEntry *entry = &answer->steps[i].entry;
    if (entry->sums != NULL && zary_dice_expr_rolls_alike (entry->expr, expr))
      return entry->sums;
  }
  return NULL;
}

static gboolean has_duel (const ZaryDiceAnswer *self)
{
  return self->length == 2 && self->question->sweep == NULL;
}

static gboolean has_same_duel (const ZaryDiceAnswer *self, const ZaryDiceAnswer *previous)
{
  return previous != NULL && previous->duel != NULL &&
         self->steps[0].entry.sums == previous->steps[0].entry.sums &&
         self->steps[1].entry.sums == previous->steps[1].entry.sums;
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

static gboolean blame_step (const Step *step, GError **error)
{
  if (error != NULL && (*error)->domain == ZARY_ERROR)
    zary_dice_expr_prefix_error (step->asked, error);
  return zary_error_blame (error, zary_dice_expression_key (step->entry.slot));
}

static const ZaryDiceTest *get_test (const Step *step)
{
  return step->entry.chance != NULL ? &step->chance.test : NULL;
}

/* As in a sweep of the target, unless that calls for another depth. */
static gboolean repeats_last_step (const ZaryDiceAnswer *self, guint index)
{
  const Step *step = &self->steps[index];
  return index % self->steps_each > 0 &&
         zary_dice_expr_rolls_alike (step[-1].entry.expr, step->asked) &&
         zary_depth_suffices (zary_dice_expr_get_tree (step->asked), get_test (step));
}

/* What is reused from @previous counts against the limits too, so that whether a question is
 * answered never depends on the one before. Sets @time to that of the work that remains. */
static gboolean book (ZaryDiceAnswer *self, const ZaryDiceAnswer *previous, ZaryWork *work,
                      double *time, GError **error)
{
  ZaryBudget budget = { 0 };
  for (guint i = 0; i < self->length; i++) {
    Step *step = &self->steps[i];
    if (!zary_work_step (work, 0, error))
      return FALSE;
    if (repeats_last_step (self, i)) {
      step->entry.expr = zary_dice_expr_ref (step->asked);
      step->booking.shape = step[-1].booking.shape;
    } else if (zary_booking_init (&step->booking, step->asked, get_test (step), &budget, error)) {
      step->entry.expr = zary_dice_expr_ref (step->booking.expr);
    } else {
      return blame_step (step, error);
    }
    if (self->question->table && !book_table (&budget, &step->booking.shape, error))
      return blame_step (step, error);

    ZarySums *known = find_sums (previous, step->entry.expr);
    if (known != NULL)
      step->entry.sums = zary_sums_ref (known);
    else
      *time += step->booking.time;
  }
  if (!has_duel (self))
    return TRUE;
  ZaryCost duel = zary_duel_estimate (&self->steps[0].booking.shape, &self->steps[1].booking.shape);
  *time += duel.time;
  return zary_budget_add (&budget, duel, 0, error) || blame_step (&self->steps[1], error);
}

static gboolean count (ZaryDiceAnswer *self, const ZaryDiceAnswer *previous, ZaryMeter *meter,
                       GError **error)
{
  for (Step *step = self->steps; step < self->steps + self->length; step++) {
    ZaryDiceEntry *entry = &step->entry;
    if (entry->sums == NULL) {
      ZarySums *twin = find_sums (self, entry->expr);
      entry->sums =
          twin != NULL ? zary_sums_ref (twin) : zary_sums_new_booked (&step->booking, meter);
    }
    zary_booking_clear (&step->booking);
    if (!zary_meter_finish (meter, error))
      return blame_step (step, error);
  }
  if (has_duel (self))
    self->duel = has_same_duel (self, previous)
                     ? zary_duel_ref (previous->duel)
                     : zary_duel_new (self->steps[0].entry.sums, self->steps[1].entry.sums, meter);
  return zary_meter_finish (meter, error);
}

static void choose_test (Step *step, const ZaryDiceQuestion *question)
{
  ZaryDiceChance *chance = &step->chance;
  const ZaryDiceTest *own = zary_dice_expr_get_test (step->asked);
  if (own != NULL) {
    chance->test = *own;
    mpz_set (chance->target, zary_dice_expr_get_target (step->asked));
    mpz_set_si (chance->target_end, own->last);
  } else {
    chance->test = (ZaryDiceTest){ question->relation, zary_dice_clamp_target (question->target),
                                   zary_dice_clamp_target (question->target_end) };
    mpz_set (chance->target, question->target);
    mpz_set (chance->target_end, question->target_end);
  }
  step->entry.chance = own != NULL || question->has_target ? chance : NULL;
}

static void step_init (Step *step, const ZaryDiceQuestion *question, const ZaryDiceRoll *roll,
                       guint index)
{
  const char *label = roll->name != NULL ? roll->name : zary_dice_expr_get_label (roll->expr);
  step->entry = (ZaryDiceEntry){ roll->slot, roll->name, label };
  step->asked = zary_dice_expr_at_step (roll->expr, index);
  mpz_inits (step->chance.target, step->chance.target_end, step->chance.favourable, NULL);
  mpq_init (step->chance.probability);
  choose_test (step, question);
}

static void step_clear (Step *step)
{
  zary_booking_clear (&step->booking);
  g_clear_pointer (&step->entry.sums, zary_sums_unref);
  g_clear_pointer (&step->entry.expr, zary_dice_expr_unref);
  zary_dice_expr_unref (step->asked);
  mpz_clears (step->chance.target, step->chance.target_end, step->chance.favourable, NULL);
  mpq_clear (step->chance.probability);
}

static void find_chance (Step *step)
{
  const ZarySums *sums = step->entry.sums;
  ZaryDiceChance *chance = &step->chance;
  zary_sums_count (sums, chance->test, chance->favourable);
  zary_ratio_set_quotient (chance->probability, chance->favourable, zary_sums_get_outcomes (sums));
  chance->error = zary_sums_get_error (sums, chance->test);
}

ZaryDiceAnswer *zary_dice_answer_new (ZaryDiceQuestion *question, const ZaryDiceWriters *writers,
                                      ZaryDiceAnswer *previous, ZaryWork *work, GError **error)
{
  g_autoptr (ZaryDiceAnswer) self = g_object_new (ZARY_TYPE_DICE_ANSWER, NULL);
  self->question = question;
  self->writers = writers;
  self->steps_each = question->sweep != NULL ? question->sweep->count : 1;
  self->length = question->count * self->steps_each;
  self->steps = g_new0 (Step, self->length);
  for (guint i = 0; i < self->length; i++)
    step_init (&self->steps[i], question, &question->rolls[i / self->steps_each],
               i % self->steps_each);

  ZaryMeter meter = { work };
  if (!book (self, previous, work, &meter.total, error) || !count (self, previous, &meter, error))
    return NULL;
  for (guint i = 0; i < self->length; i++)
    if (self->steps[i].entry.chance != NULL)
      find_chance (&self->steps[i]);
  return g_steal_pointer (&self);
}

guint zary_dice_answer_get_count (ZaryDiceAnswer *self)
{
  return self->question->count;
}

const ZaryDiceEntry *zary_dice_answer_get_entry (ZaryDiceAnswer *self, guint index)
{
  return zary_dice_answer_get_step (self, index, self->steps_each - 1);
}

const ZaryDiceSweep *zary_dice_answer_get_sweep (ZaryDiceAnswer *self)
{
  return self->question->sweep;
}

const ZaryDiceEntry *zary_dice_answer_get_step (ZaryDiceAnswer *self, guint index, guint step)
{
  g_assert (index < self->question->count && step < self->steps_each);
  return &self->steps[index * self->steps_each + step].entry;
}

ZaryDiceUnit zary_dice_answer_get_unit (ZaryDiceAnswer *self)
{
  ZaryDiceUnit unit = zary_dice_entry_get_unit (zary_dice_answer_get_entry (self, 0));
  for (guint i = 1; i < self->question->count; i++)
    if (zary_dice_entry_get_unit (zary_dice_answer_get_entry (self, i)) != unit)
      return ZARY_DICE_UNIT_RESULT;
  return unit;
}

const ZaryDiceDuel *zary_dice_answer_get_duel (ZaryDiceAnswer *self)
{
  return self->duel;
}

const ZaryDiceEntry *zary_dice_answer_get_rival (ZaryDiceAnswer *self, const ZaryDiceEntry *entry)
{
  if (zary_dice_answer_get_duel (self) == NULL || entry->chance != NULL)
    return NULL;
  return zary_dice_answer_get_entry (self, entry == zary_dice_answer_get_entry (self, 0));
}

const ZaryDiceChance *zary_dice_answer_get_shared_condition (ZaryDiceAnswer *self)
{
  const ZaryDiceChance *first = zary_dice_answer_get_entry (self, 0)->chance;
  for (guint i = 1; first != NULL && i < self->question->count; i++) {
    const ZaryDiceChance *other = zary_dice_answer_get_entry (self, i)->chance;
    if (other == NULL || !zary_dice_test_equal (other->test, first->test) ||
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
    const ZaryDiceStats *stats = zary_sums_get_stats (zary_dice_answer_get_entry (self, i)->sums);
    *min = MIN (*min, stats->shown.from);
    *max = MAX (*max, stats->shown.to);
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
  for (guint i = 0; i < self->length; i++)
    step_clear (&self->steps[i]);
  g_free (self->steps);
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
}
