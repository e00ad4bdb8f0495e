#include "widgets/paint/dice/look.h"

#include "core/dice/simulation.h"

static const char *get_view_name (ZaryRelation relation)
{
  if (relation == ZARY_RELATION_EXACTLY)
    return "exactly";
  return relation == ZARY_RELATION_AT_LEAST ? "at-least" : "at-most";
}

ZaryRelation zary_dice_look_find_relation (const char *name)
{
  for (ZaryRelation relation = 0; relation <= ZARY_RELATION_AT_MOST; relation++)
    if (g_str_equal (name, get_view_name (relation)))
      return relation;
  return ZARY_RELATION_EXACTLY;
}

static ZaryDiceTab load_tab (const ZaryFields *settings)
{
  if (g_str_equal (zary_fields_get (settings, "view", ""), "square"))
    return ZARY_DICE_TAB_SQUARE;
  return zary_fields_get_flag (settings, "table") ? ZARY_DICE_TAB_TABLE : ZARY_DICE_TAB_CHART;
}

ZaryDiceLook zary_dice_look_load (const ZaryFields *settings)
{
  const ZaryDiceRange any = { -ZARY_DICE_MAX_TOTAL, ZARY_DICE_MAX_TOTAL };
  ZaryDiceRange zoom = { zary_fields_get_int (settings, "from", any.from, any.to, any.from),
                         zary_fields_get_int (settings, "to", any.from, any.to, any.to) };
  const gint64 value = zary_fields_get_int (settings, "value", any.from, any.to, G_MAXINT64);

  return (ZaryDiceLook){
    .relation = zary_dice_look_find_relation (zary_fields_get (settings, "view", "")),
    .log = zary_fields_get_flag (settings, "log"),
    .zoomed = !zary_dice_range_equal (zoom, any),
    .zoom = zoom,
    .selected = (guint) zary_fields_get_int (settings, "selected", 1, ZARY_DICE_MAX_ENTRIES, 1) - 1,
    .has_value = value != G_MAXINT64,
    .value = value,
    .tab = load_tab (settings),
    .rolls = (guint) zary_fields_get_int (settings, "rolls", 0, ZARY_DICE_MAX_ROLLS, 0),
    .seed = (guint32) zary_fields_get_int (settings, "seed", 0, G_MAXUINT32, 0),
  };
}

void zary_dice_look_save (const ZaryDiceLook *self, ZaryFields *settings)
{
  zary_fields_set (settings, "view",
                   self->tab == ZARY_DICE_TAB_SQUARE ? "square" : get_view_name (self->relation));
  zary_fields_set_flag (settings, "table", self->tab == ZARY_DICE_TAB_TABLE);
  zary_fields_set_flag (settings, "log", self->log);
  if (self->zoomed) {
    zary_fields_set_int (settings, "from", self->zoom.from);
    zary_fields_set_int (settings, "to", self->zoom.to);
  }
  if (self->selected > 0)
    zary_fields_set_int (settings, "selected", self->selected + 1);
  if (self->has_value)
    zary_fields_set_int (settings, "value", self->value);
  if (self->rolls > 0) {
    zary_fields_set_int (settings, "rolls", self->rolls);
    zary_fields_set_int (settings, "seed", self->seed);
  }
}

guint zary_dice_look_get_step (const ZaryDiceLook *self, ZaryDiceAnswer *answer)
{
  const ZaryDiceSweep *sweep = zary_dice_answer_get_sweep (answer);

  if (sweep == NULL)
    return 0;
  return self->has_value ? zary_dice_sweep_find (sweep, self->value) : sweep->count - 1;
}

const ZaryDiceEntry *zary_dice_look_get_entry (const ZaryDiceLook *self, ZaryDiceAnswer *answer)
{
  guint index = 0;

  for (guint i = 0; i < zary_dice_answer_get_count (answer); i++)
    if (zary_dice_answer_get_entry (answer, i)->slot == self->selected)
      index = i;
  return zary_dice_answer_get_step (answer, index, zary_dice_look_get_step (self, answer));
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
