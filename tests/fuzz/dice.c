/* Any text is either refused at one of its characters or read. What is read and is quick to count
 * must agree with its bounds and with a roll of the dice. */
#include "tests/fuzz/fuzz.h"

#include "core/base/error.h"
#include "core/dice/count/booking.h"
#include "core/dice/count/plan/plan.h"
#include "core/dice/explain/explain.h"
#include "core/dice/topic.h"
#include "core/dice/words/describe.h"
#include "core/dice/words/reading.h"

#define MOST_TIME 3e6

/* Each step of a sweep, at the depth to which the answer would follow endless dice. */
static gboolean is_quick (ZaryDiceExpr *expr)
{
  const ZaryDiceSweep *sweep = zary_dice_expr_get_sweep (expr);
  ZaryBudget budget = { 0 };
  double time = 0;

  for (guint i = 0; i < (sweep != NULL ? sweep->count : 1) && time <= MOST_TIME; i++) {
    g_autoptr (ZaryDiceExpr) step = zary_dice_expr_at_step (expr, i);
    g_auto (ZaryBooking) booking = { 0 };

    if (!zary_booking_init (&booking, step, zary_dice_expr_get_test (step), &budget, NULL))
      return FALSE;
    time += booking.time;
  }
  return time <= MOST_TIME;
}

static void check_answer (const char *text)
{
  g_autoptr (ZaryFields) question = zary_fields_new_with ("expression", text, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (ZaryAnswer) answer = zary_dice_topic.answer (question, NULL, NULL, &error);
  if (answer == NULL) { /* as for a divisor that can be 0 */
    g_assert (g_utf8_validate (error->message, -1, NULL));
    return;
  }
  const ZaryDiceEntry *entry = zary_dice_answer_get_entry (ZARY_DICE_ANSWER (answer), 0);
  const ZaryDiceStats *stats = zary_sums_get_stats (entry->sums);
  ZaryInterval bounds = zary_dice_expr_get_tree (entry->expr)->bounds.counted;
  g_assert ((double) stats->min >= bounds.low && (double) stats->max <= bounds.high);
  g_free (zary_answer_to_text (answer));
  g_ptr_array_unref (zary_dice_explain (entry));

  g_autoptr (ZarySimulation) simulation = zary_simulation_new (entry->expr, 1);
  zary_simulation_roll (simulation, 1);
  gint64 total = zary_simulation_get_last_total (simulation);
  g_assert (zary_sums_get_total (entry->sums, zary_sums_find (entry->sums, total)) == total);
}

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = fuzz_dup_text (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (ZaryDiceExpr) expr = zary_dice_expr_parse (text, &error);
  if (expr == NULL) {
    int character = zary_error_get_character (error);
    g_assert (character >= 0 && (gsize) character <= size);
    g_assert (g_utf8_validate (error->message, -1, NULL));
    g_ptr_array_unref (zary_dice_list_spellings (text));
    return 0;
  }

  g_free (zary_dice_describe_reading (expr));
  ZaryPlanEstimate estimate = zary_plan_estimate (zary_dice_expr_get_tree (expr));
  g_assert (estimate.cost.time >= 0 && estimate.cost.bytes >= 0);
  if (estimate.cost.time <= MOST_TIME && is_quick (expr))
    check_answer (text);
  return 0;
}
