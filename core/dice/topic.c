#include "core/dice/topic.h"

#include "core/dice/words/json.h"
#include "core/dice/words/report.h"
#include "core/number/plain.h"

static ZaryFields *normalize (const ZaryFields *typed, GError **error)
{
  g_autoptr (ZaryDiceQuestion) question = zary_dice_question_read (typed, error);
  if (question == NULL)
    return NULL;

  ZaryFields *fields = zary_fields_new ();
  for (guint i = 0; i < question->count; i++) {
    const ZaryDiceRoll *roll = &question->rolls[i];
    zary_fields_set (fields, zary_dice_expression_key (i), zary_dice_expr_get_text (roll->expr));
    zary_fields_set (fields, zary_dice_name_key (i), roll->name);
  }
  if (question->has_target) {
    zary_fields_set (fields, "condition", zary_relation_get_id (question->relation));
    zary_fields_take (fields, "target", zary_plain_count (question->target));
    if (question->relation == ZARY_RELATION_BETWEEN)
      zary_fields_take (fields, "target-end", zary_plain_count (question->target_end));
  }
  zary_fields_set_flag (fields, "table", question->table);
  return fields;
}

static ZaryAnswer *answer (const ZaryFields *fields, ZaryAnswer *previous, ZaryWork *work,
                           GError **error)
{
  ZaryDiceQuestion *question = zary_dice_question_read (fields, error);
  if (question == NULL)
    return NULL;
  static const ZaryDiceWriters writers = { zary_dice_report_json, zary_dice_report_text };
  return ZARY_ANSWER (
      zary_dice_answer_new (question, &writers, ZARY_DICE_ANSWER (previous), work, error));
}

const ZaryTopic zary_dice_topic = { "dice", zary_dice_keys, normalize, answer };
