#include "core/nardy/odds/goal.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/board/rules.h"

static const ZaryGoalInfo kinds[ZARY_N_GOAL_KINDS] = {
  [ZARY_GOAL_HIT] = { "hit", ZARY_GOAL_GROUP_SHORT },
  [ZARY_GOAL_HIT_ON] = { "hit", ZARY_GOAL_GROUP_SHORT, ZARY_GOAL_TAKES_POINT, 1, ZARY_N_POINTS },
  [ZARY_GOAL_HIT_TWO] = { "hit-two", ZARY_GOAL_GROUP_SHORT },
  [ZARY_GOAL_ENTER] = { "enter", ZARY_GOAL_GROUP_SHORT },
  [ZARY_GOAL_ENTER_ALL] = { "enter-all", ZARY_GOAL_GROUP_SHORT },
  [ZARY_GOAL_LAND] = { "land", ZARY_GOAL_GROUP_BOTH, ZARY_GOAL_TAKES_POINT, 1, ZARY_N_POINTS },
  [ZARY_GOAL_MAKE] = { "make", ZARY_GOAL_GROUP_BOTH, ZARY_GOAL_TAKES_POINT, 1, ZARY_N_POINTS },
  [ZARY_GOAL_BLOCK] = { "block", ZARY_GOAL_GROUP_BOTH, ZARY_GOAL_TAKES_NUMBER, 1, ZARY_N_CHECKERS },
  [ZARY_GOAL_FULL] = { "full", ZARY_GOAL_GROUP_BOTH },
  [ZARY_GOAL_OFF] = { "off", ZARY_GOAL_GROUP_BOTH },
  [ZARY_GOAL_OFF_ALL] = { "off-all", ZARY_GOAL_GROUP_BOTH },
  [ZARY_GOAL_SHOWS] = { "shows", ZARY_GOAL_GROUP_DICE, ZARY_GOAL_TAKES_FACES, 1, ZARY_N_FACES },
  [ZARY_GOAL_SUM] = { "sum", ZARY_GOAL_GROUP_DICE, ZARY_GOAL_TAKES_NUMBER, 2, 2 * ZARY_N_FACES },
  [ZARY_GOAL_DOUBLE] = { "double", ZARY_GOAL_GROUP_DICE },
  [ZARY_GOAL_ROLLS] = { "rolls", ZARY_GOAL_GROUP_DICE, ZARY_GOAL_TAKES_ROLLS },
};

/* What stands for the part after the colon, in the list of goals. */
static const char *const placeholders[] = {
  [ZARY_GOAL_TAKES_NOTHING] = "",     [ZARY_GOAL_TAKES_POINT] = ":P",
  [ZARY_GOAL_TAKES_NUMBER] = ":N",    [ZARY_GOAL_TAKES_FACES] = ":5,6",
  [ZARY_GOAL_TAKES_ROLLS] = ":44,52",
};

const ZaryGoalInfo *zary_goal_kind_get_info (ZaryGoalKind kind)
{
  g_assert (kind < ZARY_N_GOAL_KINDS);

  return &kinds[kind];
}

gboolean zary_goal_kind_suits (ZaryGoalKind kind, ZaryVariant variant)
{
  return variant == ZARY_VARIANT_SHORT || kinds[kind].group != ZARY_GOAL_GROUP_SHORT;
}

ZaryGoal zary_goal_default (const ZaryPosition *position)
{
  if (position->variant == ZARY_VARIANT_LONG)
    return (ZaryGoal){ ZARY_GOAL_FULL };
  if (position->checkers[ZARY_SIDE_ME][ZARY_PLACE_BAR] > 0)
    return (ZaryGoal){ ZARY_GOAL_ENTER };
  return (ZaryGoal){ ZARY_GOAL_HIT };
}

/* The first of @points that my rearmost checker comes to; else any of them; else my 5-point. */
static int pick_point (const ZaryPosition *position, ZaryPlaces points)
{
  ZaryPlaces mine = zary_position_get_places (position, ZARY_SIDE_ME, 1);
  ZaryPlaces ahead = mine != 0 ? points & zary_places_up_to (zary_places_highest (mine) - 1) : 0;

  if (ahead != 0)
    return zary_places_highest (ahead);
  return points != 0 ? zary_places_lowest (points) : 5;
}

static int suggest_point (ZaryGoalKind kind, const ZaryPosition *position)
{
  ZaryPlaces held = zary_position_get_held (position, ZARY_SIDE_ME);
  ZaryPlaces closed = zary_position_get_held (position, ZARY_SIDE_OPP);
  ZaryPlaces blots = zary_position_get_blots (position, ZARY_SIDE_OPP);

  if (kind == ZARY_GOAL_HIT_ON)
    return pick_point (position, blots != 0 ? blots : closed);
  return pick_point (position, ZARY_ALL_POINTS & ~held & ~closed);
}

/* One more than the longest row that I hold. */
static int suggest_block_length (const ZaryPosition *position)
{
  ZaryPlaces held = zary_position_get_held (position, ZARY_SIDE_ME);
  int length = 2;

  while (length < ZARY_N_CHECKERS && zary_rows_find (position->variant, held, length) != 0)
    length++;
  return length;
}

ZaryGoal zary_goal_suggest (ZaryGoalKind kind, const ZaryPosition *position)
{
  ZaryGoal goal = { kind };

  if (kinds[kind].takes == ZARY_GOAL_TAKES_POINT)
    goal.number = suggest_point (kind, position);
  else if (kind == ZARY_GOAL_BLOCK)
    goal.number = suggest_block_length (position);
  else if (kind == ZARY_GOAL_SUM)
    goal.number = 7;
  else if (kind == ZARY_GOAL_SHOWS)
    goal.set = 1U << ZARY_N_FACES;
  return goal;
}

static gboolean refuse_unknown (const char *text, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (int kind = 0; kind < ZARY_N_GOAL_KINDS; kind++)
    g_string_append_printf (list, "%s%s%s", kind > 0 ? ", " : "", kinds[kind].name,
                            placeholders[kinds[kind].takes]);
  return zary_refuse (error, _ ("“%s” is not a goal. The goals are %s."), text, list->str);
}

static gboolean read_number (const ZaryGoalInfo *info, char *text, int *number, GError **error)
{
  gint64 value = 0;

  if (!g_ascii_string_to_signed (g_strstrip (text), 10, info->min, info->max, &value, NULL))
    return zary_refuse (error, _ ("The goal “%s” takes a number from %d to %d, not “%s”."),
                        info->name, info->min, info->max, text);
  *number = (int) value;
  return TRUE;
}

static gboolean read_member (const ZaryGoalInfo *info, char *text, int *bit, GError **error)
{
  ZaryRoll roll = ZARY_NO_ROLL;

  if (info->takes == ZARY_GOAL_TAKES_FACES)
    return read_number (info, text, bit, error);
  if (!zary_roll_parse (&roll, text, error))
    return FALSE;
  *bit = zary_roll_get_index (roll);
  return TRUE;
}

static gboolean read_detail (ZaryGoal *goal, char *text, GError **error)
{
  const ZaryGoalInfo *info = &kinds[goal->kind];

  if (info->takes == ZARY_GOAL_TAKES_POINT || info->takes == ZARY_GOAL_TAKES_NUMBER)
    return read_number (info, text, &goal->number, error);

  g_auto (GStrv) members = g_strsplit (text, ",", 0);
  for (char **member = members; *member != NULL; member++) {
    int bit = 0;
    if (!read_member (info, *member, &bit, error))
      return FALSE;
    goal->set |= 1U << bit;
  }
  return TRUE;
}

static ZaryGoalKind find_kind (const char *name, gboolean has_detail)
{
  ZaryGoalKind kind = 0;

  while (kind < ZARY_N_GOAL_KINDS && (g_ascii_strcasecmp (name, kinds[kind].name) != 0 ||
                                      has_detail != (kinds[kind].takes != ZARY_GOAL_TAKES_NOTHING)))
    kind++;
  return kind;
}

static gboolean refuse_in_long (const ZaryGoal *goal, const char *text, GError **error)
{
  g_autofree char *instead =
      goal->number > 0 ? g_strdup_printf ("land:%d", goal->number) : g_strdup ("land:P");
  return zary_refuse (error,
                      _ ("Long nardy has no hits and no bar, so “%s” cannot happen. To reach a "
                         "point, ask for “%s”."),
                      text, instead);
}

gboolean zary_goal_parse (ZaryGoal *self, const char *text, ZaryVariant variant, GError **error)
{
  g_autofree char *whole = g_strstrip (g_utf8_make_valid (text, -1));
  g_auto (GStrv) parts = g_strsplit (whole, ":", 2);

  if (parts[0] == NULL)
    return refuse_unknown (whole, error);

  ZaryGoal goal = { find_kind (g_strstrip (parts[0]), parts[1] != NULL) };
  if (goal.kind == ZARY_N_GOAL_KINDS)
    return refuse_unknown (whole, error);
  if (parts[1] != NULL && !read_detail (&goal, parts[1], error))
    return FALSE;
  if (!zary_goal_kind_suits (goal.kind, variant))
    return refuse_in_long (&goal, whole, error);
  *self = goal;
  return TRUE;
}

char *zary_goal_to_text (const ZaryGoal *self)
{
  const ZaryGoalInfo *info = &kinds[self->kind];
  GString *text = g_string_new (info->name);

  if (info->takes != ZARY_GOAL_TAKES_NOTHING)
    g_string_append_c (text, ':');
  if (self->number > 0)
    g_string_append_printf (text, "%d", self->number);
  for (guint32 left = self->set; left != 0; left &= left - 1) {
    int bit = g_bit_nth_lsf (left, -1);
    g_autofree char *member = info->takes == ZARY_GOAL_TAKES_ROLLS
                                  ? zary_roll_to_text (zary_roll_at (bit))
                                  : g_strdup_printf ("%d", bit);
    g_string_append_printf (text, "%s%s", left == self->set ? "" : ",", member);
  }
  return g_string_free (text, FALSE);
}

ZaryPlaces zary_goal_get_target (const ZaryGoal *self)
{
  return kinds[self->kind].takes == ZARY_GOAL_TAKES_POINT ? ZARY_PLACE_BIT (self->number) : 0;
}
