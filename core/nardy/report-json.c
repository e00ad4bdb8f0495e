#include "core/nardy/report-json.h"

#include "core/nardy/answer.h"
#include "core/nardy/formats/gnubg-id.h"
#include "core/nardy/formats/text.h"
#include "core/nardy/formats/xgid.h"
#include "core/nardy/judge/report.h"
#include "core/number/plain.h"

/* Frees @value. NULL becomes null. */
static void take_string (JsonObject *object, const char *member, char *value)
{
  if (value != NULL)
    json_object_set_string_member (object, member, value);
  else
    json_object_set_null_member (object, member);
  g_free (value);
}

static JsonObject *add_object (JsonObject *object, const char *member)
{
  JsonObject *child = json_object_new ();
  json_object_set_object_member (object, member, child);
  return child;
}

static void write_position (JsonObject *object, const ZaryPosition *position)
{
  take_string (object, "position", zary_position_to_text (position));
  if (position->variant == ZARY_VARIANT_SHORT) {
    take_string (object, "gnubg_id", zary_position_to_gnubg_id (position));
    take_string (object, "xgid", zary_position_to_xgid (position, ZARY_NO_ROLL));
  }

  JsonObject *pips = add_object (object, "pips");
  json_object_set_int_member (pips, "me", zary_position_get_pips (position, ZARY_SIDE_ME));
  json_object_set_int_member (pips, "opp", zary_position_get_pips (position, ZARY_SIDE_OPP));
}

static JsonArray *list_rolls (const ZaryGrid *grid, const ZaryRisk *risk, ZaryPlaces target)
{
  JsonArray *rolls = json_array_new ();

  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    const ZaryVerdict *verdict = &grid->verdicts[index];
    gboolean has_play = verdict->reason == ZARY_REASON_OK && verdict->n_plays > 0;
    JsonObject *roll = json_object_new ();

    take_string (roll, "roll", zary_roll_to_text (verdict->roll));
    json_object_set_int_member (roll, "plays", verdict->n_plays);
    json_object_set_string_member (roll, "reason", zary_reason_get_name (verdict->reason));
    take_string (roll, "play", has_play ? zary_route_to_text (&verdict->route, target) : NULL);
    if (risk != NULL)
      json_object_set_int_member (roll, "fewest_shots", risk->fewest[index]);
    json_array_add_object_element (rolls, roll);
  }
  return rolls;
}

static JsonArray *list_plays (const GArray *plays, const GArray *shots, ZaryPlaces target)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < plays->len; i++) {
    const ZaryGoalPlay *play = &g_array_index (plays, ZaryGoalPlay, i);
    JsonObject *item = json_object_new ();

    take_string (item, "play", zary_route_to_text (&play->route, target));
    take_string (item, "position", zary_position_to_text (&play->after));
    json_object_set_boolean_member (item, "meets_goal", play->meets_goal);
    json_object_set_int_member (item, "pips", zary_route_get_pips (&play->route));
    if (shots != NULL)
      json_object_set_int_member (item, "shots", g_array_index (shots, int, i));
    json_array_add_object_element (list, item);
  }
  return list;
}

static void write_race (JsonObject *object, const ZaryRace *race)
{
  static const char *const side_names[] = { [ZARY_SIDE_ME] = "me", [ZARY_SIDE_OPP] = "opp" };
  JsonObject *mean_rolls = add_object (object, "mean_rolls");
  JsonObject *wasted_pips = add_object (object, "wasted_pips");

  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++) {
    zary_json_set_double (mean_rolls, side_names[side], race->sides[side].mean_rolls);
    zary_json_set_double (wasted_pips, side_names[side], race->sides[side].wasted_pips);
  }
  zary_json_set_double (object, "win", race->win);
  json_object_set_string_member (object, "method", race->two_sided ? "two-sided" : "one-sided");
}

void zary_nardy_write_json (ZaryAnswer *answer, JsonObject *object)
{
  ZaryNardyAnswer *self = ZARY_NARDY_ANSWER (answer);
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (self);
  const ZaryGrid *grid = zary_nardy_answer_get_grid (self);
  const GArray *plays = zary_nardy_answer_get_plays (self);
  const ZaryRisk *risk = zary_nardy_answer_get_risk (self);
  ZaryPlaces target = zary_goal_get_target (&question->goal);

  if (question->judge) {
    zary_judgement_write_json (zary_nardy_answer_get_judgement (self), object);
    return;
  }
  write_position (object, &question->position);
  if (question->race)
    write_race (object, zary_nardy_answer_get_race (self));
  zary_json_set_fraction (object, "progress", zary_nardy_answer_get_progress (self));
  take_string (object, "goal", zary_goal_to_text (&question->goal));
  json_object_set_int_member (object, "count", grid->count);
  json_object_set_int_member (object, "open", grid->open);
  zary_json_set_fraction (object, "probability", zary_nardy_answer_get_probability (self));
  if (question->tries > 0) {
    zary_json_set_fraction (object, "at_least_once", zary_nardy_answer_get_at_least_once (self));
    zary_json_set_fraction (object, "every_time", zary_nardy_answer_get_every_time (self));
  }
  if (risk != NULL)
    zary_json_set_fraction (object, "risk", zary_nardy_answer_get_risk_chance (self));
  json_object_set_array_member (object, "rolls", list_rolls (grid, risk, target));
  if (plays != NULL)
    json_object_set_array_member (
        object, "plays", list_plays (plays, zary_nardy_answer_get_play_shots (self), target));
}
