/* Position text and IDs, as pasted, and goal text. */
#include "core/nardy/formats/clipboard.h"
#include "core/nardy/formats/text.h"
#include "core/nardy/odds/goal.h"
#include "tests/fuzz/fuzz.h"

static void check_message (const GError *error)
{
  g_assert (error != NULL && g_utf8_validate (error->message, -1, NULL));
}

static void check_rereads (const ZaryPosition *position)
{
  g_autofree char *text = zary_position_to_text (position);
  ZaryPosition again;

  g_assert (zary_position_parse (&again, text, NULL) && zary_position_equal (&again, position));
}

static void try_position (const char *text)
{
  g_autoptr (GError) error = NULL;
  ZaryPosition position;
  ZaryRoll roll;

  if (!zary_position_find (&position, &roll, text, &error)) {
    check_message (error);
    return;
  }
  check_rereads (&position);
  g_assert (roll.high <= ZARY_N_FACES && roll.low <= roll.high && (roll.low > 0 || roll.high == 0));
}

static void try_goal (const char *text)
{
  g_autoptr (GError) error = NULL;
  ZaryGoal goal;
  ZaryGoal again;

  if (!zary_goal_parse (&goal, text, ZARY_VARIANT_SHORT, &error)) {
    check_message (error);
    return;
  }

  g_autofree char *canonical = zary_goal_to_text (&goal);
  g_assert (zary_goal_parse (&again, canonical, ZARY_VARIANT_SHORT, NULL) &&
            again.kind == goal.kind && again.number == goal.number && again.set == goal.set);
}

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = fuzz_dup_text (data, size);

  try_position (text);
  try_goal (text);
  return 0;
}
