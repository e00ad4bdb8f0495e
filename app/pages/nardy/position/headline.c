#include "app/pages/nardy/position/page-private.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/words/describe-goal.h"
#include "core/nardy/words/describe.h"
#include "core/number/format.h"
#include "widgets/paint/nardy/board/words.h"

#define SEPARATOR "  ·  "

static gboolean has_focus (ZaryNardyPage *self, const char *member)
{
  return g_strcmp0 (zary_page_get_focus (ZARY_PAGE (self)), member) == 0;
}

/* "1/9 · 0.111111 · 1 in 9", without the fraction where that is too long for a line. */
static char *describe_chance (mpq_srcptr chance)
{
  g_autofree char *fraction = zary_format_fraction (chance, ZARY_LENGTH_SHORT);
  g_autofree char *decimal = zary_format_chance (chance);
  g_autofree char *one_in = zary_format_one_in (chance);

  if (mpz_sizeinbase (mpq_denref (chance), 10) > 7 || g_str_equal (fraction, decimal))
    return g_strjoin (SEPARATOR, decimal, one_in, NULL);
  return g_strjoin (SEPARATOR, fraction, decimal, one_in, NULL);
}

static void show_count (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  const ZaryGoal *goal = &zary_nardy_answer_get_question (answer)->goal;
  const ZaryGrid *grid = zary_nardy_answer_get_grid (answer);
  mpq_srcptr chance = zary_nardy_answer_get_probability (answer);
  g_autofree char *count = zary_nardy_describe_count (grid->count);
  g_autofree char *percent = zary_format_percent (chance);
  g_autofree char *fraction = zary_format_fraction (chance, ZARY_LENGTH_SHORT);
  g_autofree char *one_in = zary_format_one_in (chance);
  /* It must fit one line, or the grid would jump from one count to the next. */
  g_autofree char *detail =
      g_strjoin (SEPARATOR, percent, grid->count > 0 ? fraction : NULL, one_in, NULL);
  g_autofree char *open = zary_nardy_describe_open (grid, goal);

  /* A question mark alone would not say what is asked. */
  zary_headline_set (self->headline,
                     zary_page_is_concealed (ZARY_PAGE (self)) ? _ ("How many of the 36 rolls?")
                                                               : NULL,
                     count, detail);
  zary_label_set_or_hide (self->subhead, open);
}

/* Under another headline, the grid still needs its count. */
static void show_count_aside (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  g_autofree char *goal = zary_nardy_describe_goal (&zary_nardy_answer_get_question (answer)->goal);
  g_autofree char *count = zary_nardy_describe_count (zary_nardy_answer_get_grid (answer)->count);
  g_autofree char *percent = zary_format_percent (zary_nardy_answer_get_probability (answer));
  g_autofree char *text = g_strdup_printf ("%s: %s (%s)", goal, count, percent);

  zary_label_set_or_hide (self->subhead, text);
}

static void show_pips (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  const ZaryPosition *position = &zary_nardy_answer_get_question (answer)->position;
  g_autofree char *pips = zary_format_int (zary_position_get_pips (position, ZARY_SIDE_ME));

  zary_headline_set (self->headline,
                     zary_nardy_page_get_look (self).on_roll ? _ ("Black’s pip count")
                                                             : _ ("White’s pip count"),
                     pips, NULL);
}

static void show_progress (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  mpq_srcptr progress = zary_nardy_answer_get_progress (answer);
  g_autofree char *fraction = zary_format_fraction (progress, ZARY_LENGTH_SHORT);
  g_autofree char *decimal = zary_format_decimal (progress, 3);
  g_autofree char *value =
      g_strjoin (" ≈ ", fraction, g_str_equal (fraction, decimal) ? NULL : decimal, NULL);

  zary_headline_set (self->headline, _ ("Mean progress, in pips a roll"), value, NULL);
}

static void show_play_count (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  g_autofree char *roll = zary_nardy_describe_roll (zary_nardy_answer_get_question (answer)->roll);
  /* Translators: %s is a roll, such as "6-6". */
  g_autofree char *caption = g_strdup_printf (_ ("Legal plays of %s"), roll);
  g_autofree char *count = zary_format_int (zary_nardy_answer_get_plays (answer)->len);

  zary_headline_set (self->headline, caption, count, NULL);
}

/* FALSE if the scenario, if any, teaches nothing but the count. */
static gboolean show_focus (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  if (has_focus (self, "pips.me"))
    show_pips (self, answer);
  else if (has_focus (self, "progress"))
    show_progress (self, answer);
  else if (has_focus (self, "len(plays)") && zary_nardy_answer_get_plays (answer) != NULL)
    show_play_count (self, answer);
  else
    return FALSE;
  return TRUE;
}

static void add_chance (ZaryNardyPage *self, const char *name, mpq_srcptr chance)
{
  g_autofree char *percent = zary_format_percent (chance);
  g_autofree char *brief = zary_format_fraction (chance, ZARY_LENGTH_SHORT);
  g_autofree char *full = zary_format_fraction (chance, ZARY_LENGTH_FULL);

  zary_figures_add (self->figures, name, percent, NULL);
  zary_figures_add (self->figures, _ ("as a fraction"), brief, full);
}

static void show_tries (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  int tries = zary_nardy_answer_get_question (answer)->tries;
  gboolean every = has_focus (self, "every_time");
  mpq_srcptr chance = every ? zary_nardy_answer_get_every_time (answer)
                            : zary_nardy_answer_get_at_least_once (answer);
  g_autofree char *number = zary_format_int (tries);
  g_autofree char *caption = g_strdup_printf (
      every ? ngettext ("Every time in %s roll", "Every time in %s rolls", tries)
            : ngettext ("At least once in %s roll", "At least once in %s rolls", tries),
      number);
  g_autofree char *percent = zary_format_percent (chance);
  g_autofree char *detail = describe_chance (chance);

  zary_headline_set (self->headline, caption, percent, detail);
  add_chance (self, _ ("At least once"), zary_nardy_answer_get_at_least_once (answer));
  add_chance (self, _ ("Every time"), zary_nardy_answer_get_every_time (answer));
}

static void show_risk (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  mpq_srcptr chance = zary_nardy_answer_get_risk_chance (answer);
  g_autofree char *percent = zary_format_percent (chance);
  g_autofree char *detail = mpq_sgn (chance) > 0 ? describe_chance (chance) : NULL;

  zary_headline_set (self->headline, _ ("Risk of a hit after the safest plays"), percent, detail);
}

static void add_bearoff (ZaryNardyPage *self, const ZaryRace *race, ZarySide side)
{
  const char *name = zary_board_describe_side (zary_nardy_page_get_look (self), side);
  /* Translators: in these two, %s is "White" or "Black". */
  g_autofree char *rolls_name = g_strdup_printf (_ ("%s: mean rolls"), name);
  g_autofree char *waste_name = g_strdup_printf (_ ("%s: wasted pips"), name);
  g_autofree char *rolls = zary_format_fixed (race->sides[side].mean_rolls, 3);
  g_autofree char *waste = zary_format_fixed (race->sides[side].wasted_pips, 2);

  zary_figures_add (self->figures, rolls_name, rolls, NULL);
  zary_figures_add (self->figures, waste_name, waste, NULL);
}

/* Until both sides are home there are only the pips: no percentage would be honest. */
static void show_race (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  const ZaryPosition *position = &zary_nardy_answer_get_question (answer)->position;
  const ZaryRace *race = zary_nardy_answer_get_race (answer);
  g_autofree char *lead = zary_nardy_describe_pip_lead (position);

  if (race == NULL) {
    g_autofree char *pips =
        g_strdup_printf ("%d : %d", zary_position_get_pips (position, ZARY_SIDE_ME),
                         zary_position_get_pips (position, ZARY_SIDE_OPP));

    zary_headline_set (self->headline, _ ("Pips: yours and the opponent’s"), pips, lead);
    return;
  }

  g_autofree char *win = zary_nardy_describe_win (race);

  zary_headline_set (self->headline,
                     zary_nardy_page_get_look (self).on_roll ? _ ("Black’s chance of winning")
                                                             : _ ("White’s chance of winning"),
                     win, lead);
  add_bearoff (self, race, ZARY_SIDE_ME);
  add_bearoff (self, race, ZARY_SIDE_OPP);
}

void zary_nardy_page_show_headline (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  zary_label_set_or_hide (self->subhead, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->figures),
                          self->tab == ZARY_TAB_TRIES || self->tab == ZARY_TAB_RACE);

  if (answer == NULL) {
    zary_headline_set (self->headline, NULL, NULL, NULL);
  } else if (self->tab == ZARY_TAB_RACE) {
    show_race (self, answer);
  } else if (self->tab == ZARY_TAB_SHOTS) {
    show_risk (self, answer);
  } else if (self->tab == ZARY_TAB_TRIES) {
    show_tries (self, answer);
    show_count_aside (self, answer);
  } else if (show_focus (self, answer)) {
    show_count_aside (self, answer);
  } else {
    show_count (self, answer);
  }
}
