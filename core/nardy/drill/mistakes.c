#include "core/nardy/drill/mistakes.h"

#include "core/nardy/formats/text.h"

#define KEY_PREFIX "mistake "

GArray *zary_mistakes_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ZaryDecision));
}

GArray *zary_mistakes_of_review (const ZaryReview *review, ZaryPlayer player)
{
  const ZaryMatch *match = zary_review_get_match (review);
  GArray *self = zary_mistakes_new ();

  for (guint index = 0; index < match->games->len; index++) {
    const ZaryGame *game = zary_match_get_game (match, index)->game;
    const ZaryTurnReview *turn = NULL;

    for (guint i = 0; (turn = zary_review_get_turn (review, index, i)) != NULL; i++)
      if (zary_turn_review_is_mistake (turn) &&
          zary_game_get_turn (game, i)->board.on_roll == player) {
        ZaryDecision decision = zary_game_get_decision (game, i);
        zary_mistakes_add (self, &decision);
      }
  }
  return self;
}

void zary_mistakes_add (GArray *self, const ZaryDecision *decision)
{
  ZaryDecision added = *decision;

  zary_mistakes_remove (self, &added);
  if (self->len == ZARY_MAX_MISTAKES)
    g_array_remove_index (self, 0);
  g_array_append_val (self, added);
}

void zary_mistakes_remove (GArray *self, const ZaryDecision *decision)
{
  for (guint i = 0; i < self->len; i++) {
    const ZaryDecision *known = &g_array_index (self, ZaryDecision, i);

    if (zary_position_equal (&known->position, &decision->position) &&
        zary_roll_get_index (known->roll) == zary_roll_get_index (decision->roll)) {
      g_array_remove_index (self, i);
      return;
    }
  }
}

void zary_mistakes_write (const GArray *self, ZaryFields *fields)
{
  for (guint i = 0; i < self->len; i++) {
    const ZaryDecision *decision = &g_array_index (self, ZaryDecision, i);
    g_autofree char *key = g_strdup_printf (KEY_PREFIX "%u", i + 1);
    g_autofree char *position = zary_position_to_text (&decision->position);
    g_autofree char *roll = zary_roll_to_text (decision->roll);

    zary_fields_take (fields, key,
                      g_strjoin (";", position, roll,
                                 decision->rules.block == ZARY_BLOCK_RULE_MOVE ? "move" : "end",
                                 decision->rules.head == ZARY_HEAD_RULE_ANY ? "any" : "doubles",
                                 NULL));
  }
}

static gboolean read_decision (ZaryDecision *decision, const char *text)
{
  enum {
    POSITION,
    ROLL,
    BLOCK_RULE,
    HEAD_RULE,
    N_PARTS
  };
  g_auto (GStrv) parts = g_strsplit (text, ";", 0);

  if (g_strv_length (parts) != N_PARTS ||
      !zary_position_parse (&decision->position, parts[POSITION], NULL) ||
      !zary_roll_parse (&decision->roll, parts[ROLL], NULL))
    return FALSE;
  decision->rules = (ZaryRules){
    g_str_equal (parts[BLOCK_RULE], "move") ? ZARY_BLOCK_RULE_MOVE : ZARY_BLOCK_RULE_END,
    g_str_equal (parts[HEAD_RULE], "any") ? ZARY_HEAD_RULE_ANY : ZARY_HEAD_RULE_DOUBLES
  };
  return !zary_position_is_over (&decision->position);
}

guint zary_mistakes_read (GArray *self, const ZaryFields *fields)
{
  guint count = 0;

  for (guint i = 0; i < zary_fields_get_count (fields); i++) {
    const char *key = zary_fields_get_key (fields, i);
    ZaryDecision decision;

    if (g_str_has_prefix (key, KEY_PREFIX) &&
        read_decision (&decision, zary_fields_get (fields, key, ""))) {
      zary_mistakes_add (self, &decision);
      count++;
    }
  }
  return count;
}
