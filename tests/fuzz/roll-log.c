/* Any bytes, under any choices, give a preview and either a refusal or an answer, and the answer's
 * tallies can be saved and read back. */
#include "core/fair/answer.h"
#include "core/fair/question.h"
#include "core/fair/read/read.h"
#include "core/fair/saved-tallies.h"
#include "core/fair/topic.h"
#include "tests/fuzz/fuzz.h"

static const ZaryFairChoices choices[] = {
  { 0 },
  { .dice = "d20" },
  { .dice = "2d6" },
  { .dice = "3d6", .form = ZARY_FAIR_AS_ROLLS },
  { .dice = "4dF", .form = ZARY_FAIR_AS_TOTALS },
  { .form = ZARY_FAIR_AS_COUNTS },
  { .dice = "2d6", .form = ZARY_FAIR_AS_COUNTS, .columns = "A,B" },
  { .columns = "B,C" },
  { .columns = "A:player,B:rolls,C:counts" },
  { .dice = "d6", .columns = "A:size,B:counts" },
};

static void check_tallies (const ZaryFairRecord *record)
{
  g_autoptr (ZaryFields) saved = zary_fields_new ();
  zary_fair_tallies_write (record, saved);

  g_autoptr (ZaryFairRecord) reopened = zary_fair_tallies_read (saved, NULL, NULL);
  g_assert (reopened != NULL);
  g_assert (zary_fair_dice_equal (&record->dice, &reopened->dice));
  g_assert (memcmp (record->tally.seen, reopened->tally.seen, sizeof record->tally.seen) == 0);
  g_assert (memcmp (record->tally.rolls, reopened->tally.rolls, sizeof record->tally.rolls) == 0);
  g_assert (record->player_count == reopened->player_count);
}

static void read_as (const char *record, const ZaryFairChoices *chosen)
{
  g_autoptr (ZaryFairPreview) preview = zary_fair_read_preview (record, chosen, NULL, NULL);
  g_autoptr (ZaryFields) question = zary_fields_new_with ("record", record, NULL);
  g_autoptr (GError) error = NULL;

  zary_fair_choices_write (chosen, question);
  g_autoptr (ZaryAnswer) answer = zary_fair_topic.answer (question, NULL, NULL, &error);
  g_autofree char *text = answer != NULL ? zary_answer_to_text (answer) : g_strdup (error->message);
  g_assert (preview != NULL && g_utf8_validate (text, -1, NULL));
  if (answer != NULL)
    check_tallies (zary_fair_answer_get_findings (answer)->record);
}

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) content = g_bytes_new_static (data, size);
  g_autofree char *record = zary_fair_decode (content, NULL);

  if (record != NULL) {
    read_as (record, &choices[0]);
    read_as (record, &choices[1 + size % (G_N_ELEMENTS (choices) - 1)]);
  }
  return 0;
}
