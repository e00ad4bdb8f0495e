#include "tests/widgets/paint/dice/ask.h"

#include "core/dice/topic.h"

ZaryDiceAnswer *test_ask_dice (const char *expressions, const char *target)
{
  g_autoptr (ZaryFields) question = zary_fields_new_with ("condition", "ge", NULL);
  g_auto (GStrv) texts = g_strsplit (expressions, ";", -1);
  g_autoptr (GError) error = NULL;
  ZaryAnswer *answer;

  for (guint slot = 0; texts[slot] != NULL; slot++)
    zary_fields_set (question, zary_dice_expression_key (slot), texts[slot]);
  zary_fields_set (question, "target", target);
  answer = zary_dice_topic.answer (question, NULL, NULL, &error);
  g_assert_no_error (error);
  return ZARY_DICE_ANSWER (answer);
}
