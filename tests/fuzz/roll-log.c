/* Any bytes give a refusal or an answer, and the answer's tallies can be saved and read back. */
#include "core/base/topic.h"
#include "core/fair/question.h"
#include "core/fair/saved-tallies.h"
#include "tests/fuzz/fuzz.h"

static void check_tallies (const ZaryFields *question)
{
  g_autoptr (ZaryFairRecord) record = zary_fair_question_read (question, NULL, NULL);
  g_autoptr (ZaryFields) saved = zary_fields_new ();
  zary_fair_tallies_write (record, saved);

  g_autoptr (ZaryFairRecord) reopened = zary_fair_tallies_read (saved, NULL);
  g_assert (reopened != NULL);
  g_assert (memcmp (record->tally.counts, reopened->tally.counts, sizeof record->tally.counts) ==
            0);
  g_assert (record->player_count == reopened->player_count);
}

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) content = g_bytes_new_static (data, size);
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (ZaryAnswer) answer = NULL;
  g_autoptr (GError) error = NULL;

  if (zary_fair_question_import (question, content, NULL, NULL, &error))
    answer = zary_fair_topic.answer (question, NULL, NULL, &error);

  g_autofree char *text = answer != NULL ? zary_answer_to_text (answer) : g_strdup (error->message);
  g_assert (g_utf8_validate (text, -1, NULL));
  if (answer != NULL)
    check_tallies (question);
  return 0;
}
