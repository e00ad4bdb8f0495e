#include "widgets/paint/dice/chart/scene.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"

const ZaryDiceTest *zary_dice_chart_get_test (const ZaryDiceChart *self)
{
  const ZaryDiceChance *shared = zary_dice_answer_get_shared_condition (self->answer);

  return shared != NULL && !self->concealed ? &shared->test : NULL;
}

gboolean zary_dice_chart_has_steps (const ZaryDiceChart *self)
{
  return self->look.relation != ZARY_RELATION_EXACTLY &&
         zary_dice_answer_get_count (self->answer) == 1;
}

gboolean zary_dice_chart_has_rolls (const ZaryDiceChart *self)
{
  return self->simulation != NULL && zary_simulation_get_rolls (self->simulation) > 0;
}

char *zary_dice_chart_describe (const ZaryDiceChart *self)
{
  g_autofree char *question = zary_dice_describe_whole_question (self->answer);
  g_autofree char *result = self->concealed ? NULL : zary_dice_describe_whole_result (self->answer);

  return g_strjoin (". ", _ ("Chart"), question, result, NULL);
}
