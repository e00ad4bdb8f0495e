#include "app/pages/nardy/position/tables.h"

#include "widgets/paint/nardy/look.h"

ZaryGameTables zary_game_tables_at_start (void)
{
  ZaryGameTables self = { 0 };

  for (ZaryVariant variant = 0; variant < ZARY_N_VARIANTS; variant++) {
    ZaryPosition start = zary_position_start (variant);

    self.of[variant] = (ZaryGameTable){ { start }, zary_goal_default (&start) };
  }
  return self;
}

static ZaryVariant get_hidden (const ZaryGameTables *self)
{
  return self->shown == ZARY_VARIANT_LONG ? ZARY_VARIANT_SHORT : ZARY_VARIANT_LONG;
}

static ZaryNardyQuestion ask_about (const ZaryGameTables *self, ZaryVariant variant)
{
  return (ZaryNardyQuestion){ self->of[variant].board.position,
                              variant == ZARY_VARIANT_LONG ? self->rules : (ZaryRules){ 0 },
                              self->of[variant].goal };
}

ZaryNardyQuestion zary_game_tables_ask (const ZaryGameTables *self)
{
  return ask_about (self, self->shown);
}

void zary_game_tables_load (ZaryGameTables *self, const ZaryNardyQuestion *question,
                            ZaryPlayer on_roll)
{
  self->of[question->position.variant] =
      (ZaryGameTable){ { question->position, on_roll }, question->goal };
  if (question->position.variant == ZARY_VARIANT_LONG)
    self->rules = question->rules;
}

void zary_game_tables_save_memory (const ZaryGameTables *self, ZaryFields *memory)
{
  const ZaryGameTable *hidden = &self->of[get_hidden (self)];
  ZaryNardyQuestion question = ask_about (self, get_hidden (self));

  zary_nardy_question_write (&question, memory);
  zary_nardy_look_save (&(ZaryNardyLook){ { hidden->board.on_roll }, ZARY_NARDY_TAB_UNSET },
                        memory);
  zary_fields_set_flag (memory, "stock", !hidden->is_own);
  zary_fields_set_flag (memory, "shown-stock", !self->of[self->shown].is_own);
}

static gboolean read_memory (const ZaryFields *memory, ZaryVariant variant,
                             ZaryNardyQuestion *question)
{
  return zary_fields_get (memory, ZARY_NARDY_KEY_POSITION, NULL) != NULL &&
         zary_nardy_question_read (question, memory, NULL) && question->position.variant == variant;
}

void zary_game_tables_load_memory (ZaryGameTables *self, const ZaryFields *memory)
{
  ZaryNardyQuestion question;
  ZaryNardyLook look;

  if (!read_memory (memory, get_hidden (self), &question))
    return;
  zary_nardy_look_load (&look, memory);
  zary_game_tables_load (self, &question, look.board.on_roll);
  self->of[get_hidden (self)].is_own = !zary_fields_get_flag (memory, "stock");
  self->of[self->shown].is_own = !zary_fields_get_flag (memory, "shown-stock");
}

gboolean zary_game_tables_replace_memory (const ZaryGameTables *self, const ZaryFields *memory)
{
  ZaryNardyQuestion earlier;

  return read_memory (memory, self->shown, &earlier) && !zary_fields_get_flag (memory, "stock") &&
         !zary_position_equal (&earlier.position, &self->of[self->shown].board.position);
}
