#include "core/nardy/words/describe.h"

#include <glib/gi18n-lib.h>

#include "core/number/format.h"

enum {
  PROGRESS_DECIMALS = 2,
};

const char *zary_nardy_describe_variant (ZaryVariant variant)
{
  return variant == ZARY_VARIANT_SHORT ? _ ("Short nardy") : _ ("Long nardy");
}

const char *zary_nardy_describe_player (ZaryPlayer player)
{
  return player == ZARY_PLAYER_WHITE ? C_ ("player", "White") : C_ ("player", "Black");
}

const char *zary_nardy_describe_block_rule (ZaryBlockRule rule)
{
  if (rule == ZARY_BLOCK_RULE_END)
    return _ ("A play may not end with six points in a row ahead of all 15 opposing checkers.");
  return _ ("No single move may leave six points in a row ahead of all 15 opposing checkers.");
}

const char *zary_nardy_describe_head_rule (ZaryHeadRule rule)
{
  if (rule == ZARY_HEAD_RULE_DOUBLES)
    return _ ("Two checkers may leave a full head on a 3-3, 4-4 or 6-6 that one cannot finish.");
  return _ ("Two checkers may leave a full head on any roll that one cannot finish.");
}

char *zary_nardy_describe_roll (ZaryRoll roll)
{
  return g_strdup_printf ("%d-%d", roll.high, roll.low);
}

char *zary_nardy_describe_points (ZaryPlaces points)
{
  g_autoptr (GString) others = g_string_new (NULL);

  points &= ZARY_ALL_POINTS;
  if (points == 0)
    return g_strdup ("");

  int last = zary_places_lowest (points);
  for (int point = ZARY_N_POINTS; point > last; point--)
    if (points & ZARY_PLACE_BIT (point))
      g_string_append_printf (others, "%s%d", others->len > 0 ? ", " : "", point);
  if (others->len == 0)
    return g_strdup_printf ("%d", last);
  /* Translators: the end of a list of points, as in "11, 10 and 9". */
  return g_strdup_printf (_ ("%s and %d"), others->str, last);
}

char *zary_nardy_describe_pips (const ZaryPosition *position)
{
  return g_strdup_printf (_ ("Your pips: %d. The opponent’s: %d."),
                          zary_position_get_pips (position, ZARY_SIDE_ME),
                          zary_position_get_pips (position, ZARY_SIDE_OPP));
}

char *zary_nardy_describe_pip_sum (const ZaryPosition *position, ZarySide side)
{
  const ZaryPosition own = side == ZARY_SIDE_ME ? *position : zary_position_turn (position);
  GString *sum = g_string_new (NULL);

  for (int place = ZARY_PLACE_BAR; place >= 1; place--) {
    int count = own.checkers[ZARY_SIDE_ME][place];
    if (count == 0)
      continue;
    if (sum->len > 0)
      g_string_append (sum, " + ");
    if (count > 1)
      g_string_append_printf (sum, "%d×", count);
    g_string_append_printf (sum, "%d", place);
  }
  g_string_append_printf (sum, "%s%d", sum->len > 0 ? " = " : "",
                          zary_position_get_pips (position, side));
  return g_string_free (sum, FALSE);
}

char *zary_nardy_describe_pip_lead (const ZaryPosition *position)
{
  int lead = zary_position_get_pips (position, ZARY_SIDE_OPP) -
             zary_position_get_pips (position, ZARY_SIDE_ME);

  if (lead > 0)
    return g_strdup_printf (ngettext ("You lead by %d pip.", "You lead by %d pips.", lead), lead);
  if (lead < 0)
    return g_strdup_printf (ngettext ("You trail by %d pip.", "You trail by %d pips.", -lead),
                            -lead);
  return g_strdup (_ ("The pip counts are equal."));
}

char *zary_nardy_describe_block_warning (const ZaryPosition *position)
{
  ZaryPlaces mine = zary_position_get_forbidden_block (position, ZARY_SIDE_ME);
  ZaryPlaces theirs = zary_position_get_forbidden_block (position, ZARY_SIDE_OPP);
  g_autofree char *points = zary_nardy_describe_points (mine != 0 ? mine : theirs);

  if (mine != 0)
    return g_strdup_printf (_ ("Your block on %s already shuts in all 15 opposing checkers. Only "
                               "plays that break it are legal."),
                            points);
  if (theirs != 0)
    return g_strdup_printf (_ ("The opponent’s block on %s shuts in all 15 of your checkers, which "
                               "the rules do not allow."),
                            points);
  return NULL;
}

char *zary_nardy_describe_block_note (const ZaryPosition *position)
{
  if (position->variant == ZARY_VARIANT_SHORT ||
      zary_position_count_on_board (position, ZARY_SIDE_OPP) == ZARY_N_CHECKERS)
    return NULL;
  return g_strdup (_ ("The block rule cannot apply: the opponent has fewer than 15 checkers on the "
                      "board."));
}

char *zary_nardy_describe_count (int cells)
{
  return g_strdup_printf (_ ("%d of 36"), cells);
}

char *zary_nardy_describe_rolls (ZaryRolls rolls)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < ZARY_N_ROLLS; i++) {
    g_autofree char *roll = zary_nardy_describe_roll (zary_roll_at (i));

    if (rolls & ZARY_ROLL_BIT (i))
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", roll);
  }
  return g_string_free (list, FALSE);
}

char *zary_nardy_describe_counting (ZaryRolls rolls)
{
  ZaryRolls doubles = 0;

  for (int face = 1; face <= ZARY_N_FACES; face++)
    doubles |= rolls & ZARY_ROLL_BIT (zary_roll_get_index (zary_roll_of (face, face)));

  const int n_doubles = zary_rolls_count_cells (doubles);
  const int n_mixed = zary_rolls_count_cells (rolls & ~doubles) / 2;
  g_autofree char *mixed_list = zary_nardy_describe_rolls (rolls & ~doubles);
  g_autofree char *double_list = zary_nardy_describe_rolls (doubles);
  GString *text = g_string_new (NULL);

  if (n_mixed > 0) {
    g_string_append_printf (text, _ ("Two different faces fall in two ways:\n%s"), mixed_list);
    g_string_append (text, "\n\n");
  }
  if (n_doubles > 0) {
    g_string_append_printf (text, _ ("A double falls in one way:\n%s"), double_list);
    g_string_append (text, "\n\n");
  }
  if (n_mixed > 0 && n_doubles > 0)
    g_string_append_printf (text, "%d × 2 + %d = %d", n_mixed, n_doubles, 2 * n_mixed + n_doubles);
  else if (n_mixed > 1)
    g_string_append_printf (text, "%d × 2 = %d", n_mixed, 2 * n_mixed);
  return g_strchomp (g_string_free (text, FALSE));
}

char *zary_nardy_describe_open (const ZaryGrid *grid)
{
  if (grid->open == grid->count)
    return NULL;
  return g_strdup_printf (_ ("The dice alone allow %d."), grid->open);
}

char *zary_nardy_describe_progress (mpq_srcptr progress)
{
  g_autofree char *mean = zary_format_fixed (mpq_get_d (progress), PROGRESS_DECIMALS);
  g_autofree char *rolled =
      zary_format_fixed ((double) ZARY_NOMINAL_TOTAL_PIPS / ZARY_N_CELLS, PROGRESS_DECIMALS);

  if (mpq_cmp_ui (progress, ZARY_NOMINAL_TOTAL_PIPS, ZARY_N_CELLS) == 0)
    /* Translators: the number always has decimals. */
    return g_strdup_printf (_ ("A roll gains %s pips on average; none are lost."), mean);
  /* Translators: both numbers always have decimals. */
  return g_strdup_printf (_ ("A roll gains %s pips on average, of the %s rolled."), mean, rolled);
}

char *zary_nardy_describe_at_least_once (int tries, mpq_srcptr chance)
{
  g_autofree char *number = zary_format_int (tries);
  g_autofree char *percent = zary_format_percent (chance);
  return g_strdup_printf (
      ngettext ("At least once in %s roll: %s", "At least once in %s rolls: %s", tries), number,
      percent);
}

char *zary_nardy_describe_every_time (int tries, mpq_srcptr chance)
{
  g_autofree char *number = zary_format_int (tries);
  g_autofree char *percent = zary_format_percent (chance);
  return g_strdup_printf (
      ngettext ("Every time in %s roll: %s", "Every time in %s rolls: %s", tries), number, percent);
}

const char *zary_nardy_describe_tries_note (void)
{
  return _ ("This assumes the same position before each roll.");
}

char *zary_nardy_describe_play_count (int n_plays)
{
  if (n_plays == 0)
    return g_strdup (_ ("No legal move"));

  g_autofree char *count = zary_format_int (n_plays);
  return g_strdup_printf (ngettext ("%s legal play", "%s legal plays", n_plays), count);
}

char *zary_nardy_describe_route (const ZaryRoute *route, const ZaryGoal *goal)
{
  g_autofree char *notation =
      zary_route_to_text (route, goal != NULL ? zary_goal_get_target (goal) : 0);
  GString *text = g_string_new (notation);

  /* Translators: where a checker goes when it is borne off, as in "6/off". */
  g_string_replace (text, "off", C_ ("notation", "off"), 0);
  /* Translators: where a hit checker comes from, as in "bar/21". */
  g_string_replace (text, "bar", C_ ("notation", "bar"), 0);
  return g_string_free (text, FALSE);
}

char *zary_nardy_describe_step (const ZaryStep *step)
{
  g_autofree char *move = zary_nardy_describe_route (&(ZaryRoute){ 1, { *step } }, NULL);
  /* Translators: the die that plays a move, as in "13/8* with the 5". */
  const char *const dice[ZARY_N_FACES] = { _ ("with the 1"), _ ("with the 2"), _ ("with the 3"),
                                           _ ("with the 4"), _ ("with the 5"), _ ("with the 6") };

  return g_strjoin (" ", move, dice[step->die - 1], NULL);
}

char *zary_nardy_describe_gain (const ZaryRoute *route, ZaryRoll roll)
{
  int pips = zary_route_get_pips (route);

  if (pips == zary_roll_get_pips (roll))
    return g_strdup_printf (ngettext ("Gains %d pip", "Gains %d pips", pips), pips);
  return g_strdup_printf (
      ngettext ("Gains %d pip of the %d rolled", "Gains %d pips of the %d rolled", pips), pips,
      zary_roll_get_pips (roll));
}

char *zary_nardy_describe_shots (int shots)
{
  return g_strdup_printf (ngettext ("%d shot", "%d shots", shots), shots);
}

char *zary_nardy_describe_risk (const ZaryRisk *risk)
{
  g_autofree char *percent = zary_format_percent_of (risk->total, ZARY_RISK_WHOLE);
  return g_strdup_printf (_ ("Risk of being hit, leaving the fewest shots with every roll: %s"),
                          percent);
}

const char *zary_nardy_describe_shots_note (void)
{
  return _ ("The safest play is not always the best.");
}

char *zary_nardy_describe_win (const ZaryRace *race)
{
  g_autofree char *percent = zary_format_percent_double (race->win);

  /* "about > 99.9999 %" would say it twice. */
  if (zary_race_is_proved (race) || !g_ascii_isdigit (percent[0]))
    return g_steal_pointer (&percent);
  /* Translators: an estimated chance, as in "about 67.01 %". */
  return g_strdup_printf (C_ ("estimate", "about %s"), percent);
}

const char *zary_nardy_describe_race_method (const ZaryRace *race)
{
  if (race->two_sided)
    return _ ("Two-sided: each side plays its best against the other’s position, with no cube.");
  if (zary_race_is_proved (race))
    return _ ("Certain: one side finishes first even with the worst rolls against the best.");
  return _ (
      "One-sided estimate: with more than 8 checkers, each side plays for the fewest rolls on "
      "average and ignores the other.");
}

char *zary_nardy_describe_bearoff (const ZaryBearoff *bearoff)
{
  g_autofree char *rolls = zary_format_fixed (bearoff->mean_rolls, 3);
  g_autofree char *waste = zary_format_fixed (bearoff->wasted_pips, 2);
  /* Translators: both numbers always have decimals. */
  return g_strdup_printf (_ ("%s rolls on average, wasting %s pips"), rolls, waste);
}
