#include "widgets/paint/dice/look.h"

#include "core/dice/simulation.h"

ZaryDiceRolls zary_dice_rolls_load (const ZaryFields *settings)
{
  return (ZaryDiceRolls){
    .count = (guint) zary_fields_get_int (settings, "rolls", 0, ZARY_DICE_MAX_ROLLS, 0),
    .seed = (guint32) zary_fields_get_int (settings, "seed", 0, G_MAXUINT32, 0),
  };
}

void zary_dice_rolls_save (ZaryDiceRolls self, ZaryFields *settings)
{
  if (self.count == 0)
    return;
  zary_fields_set_int (settings, "rolls", self.count);
  zary_fields_set_int (settings, "seed", self.seed);
}

static const char *get_view_name (ZaryRelation relation)
{
  if (relation == ZARY_RELATION_EXACTLY)
    return "exactly";
  return relation == ZARY_RELATION_AT_LEAST ? "at-least" : "at-most";
}

static ZaryRelation load_relation (const ZaryFields *settings)
{
  const char *view = zary_fields_get (settings, "view", "");

  for (ZaryRelation relation = 0; relation <= ZARY_RELATION_AT_MOST; relation++)
    if (g_str_equal (view, get_view_name (relation)))
      return relation;
  return ZARY_RELATION_EXACTLY;
}

ZaryDiceLook zary_dice_look_load (const ZaryFields *settings)
{
  const ZaryDiceRange any = { -ZARY_DICE_MAX_TOTAL, ZARY_DICE_MAX_TOTAL };
  ZaryDiceRange zoom = { zary_fields_get_int (settings, "from", any.from, any.to, any.from),
                         zary_fields_get_int (settings, "to", any.from, any.to, any.to) };

  return (ZaryDiceLook){
    .relation = load_relation (settings),
    .log = zary_fields_get_flag (settings, "log"),
    .zoomed = !zary_dice_range_equal (zoom, any),
    .zoom = zoom,
    .selected = (guint) zary_fields_get_int (settings, "selected", 1, ZARY_DICE_MAX_ENTRIES, 1) - 1,
  };
}

void zary_dice_look_save (const ZaryDiceLook *self, ZaryFields *settings)
{
  zary_fields_set (settings, "view", get_view_name (self->relation));
  zary_fields_set_flag (settings, "log", self->log);
  if (self->zoomed) {
    zary_fields_set_int (settings, "from", self->zoom.from);
    zary_fields_set_int (settings, "to", self->zoom.to);
  }
  if (self->selected > 0)
    zary_fields_set_int (settings, "selected", self->selected + 1);
}

const ZaryDiceEntry *zary_dice_look_get_entry (const ZaryDiceLook *self, ZaryDiceAnswer *answer)
{
  for (guint i = 0; i < zary_dice_answer_get_count (answer); i++)
    if (zary_dice_answer_get_entry (answer, i)->slot == self->selected)
      return zary_dice_answer_get_entry (answer, i);
  return zary_dice_answer_get_entry (answer, 0);
}

ZaryDiceRange zary_dice_look_get_range (const ZaryDiceLook *self, ZaryDiceAnswer *answer)
{
  ZaryDiceRange whole = zary_dice_range_whole (answer);
  ZaryDiceRange zoom = { MAX (self->zoom.from, whole.from), MIN (self->zoom.to, whole.to) };

  if (self->zoomed && zoom.from <= zoom.to)
    return zoom;
  /* The tails are what a log scale is for. */
  return self->log ? whole : zary_dice_range_fit (answer);
}
