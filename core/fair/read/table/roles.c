#include "core/fair/read/table/roles.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"

/* So many throws are never all different, unless they list what there is to count. */
#define LEAST_DISTINCT_ROWS 15
#define LEAST_LISTED_FACES 4
#define LARGEST_COMMON_DIE 20

/* Sets of meanings. */
#define MEANS(meaning) (1U << ZARY_MEANING_##meaning)
#define NAMED (MEANS (FACE) | MEANS (ROLL) | MEANS (DIE))
#define UNNAMED (MEANS (UNKNOWN) | MEANS (PLAYER))
#define ANYTHING (~0U)

typedef struct {
  ZaryColumns *columns;
  ZaryReader *reader;
  gboolean has_list; /* the user named the columns to read */
  gboolean is_fixed; /* and gave their roles */
} Table;

typedef gboolean (*Filter) (const Table *self, const ZaryColumn *column);

static gboolean holds_numbers (const ZaryColumn *column)
{
  guint numeric = zary_survey_count_numeric (&column->cells);
  return numeric > 0 && 2 * numeric >= column->cells.filled;
}

/* 1, 2, 3... A die can do that too, but not for long, unless the table lists every roll in turn. */
static gboolean counts_rows (const Table *self, const ZaryColumn *column)
{
  const ZarySurvey *cells = &column->cells;
  if (column->is_listed || (column->meaning == ZARY_MEANING_DIE && cells->faces == cells->singles))
    return FALSE;

  guint steps = MAX (cells->singles, 1) - 1;
  gboolean leads = column == self->columns->items && (cells->first == 0 || cells->first == 1) &&
                   column->meaning != ZARY_MEANING_DIE;
  return steps >= (leads ? 1 : ZARY_FAIR_CUBE_SIDES) &&
         4 * MAX (cells->rises, cells->falls) >= 3 * steps;
}

/* Whether the column is still to be given a role. */
static gboolean is_open (const Table *self, const ZaryColumn *column)
{
  return column->role == ZARY_FAIR_ROLE_NONE && !column->is_fixed &&
         (column->is_listed || !self->has_list) &&
         (column->sides == 0 || column->is_listed || column->sides == self->reader->said.sides);
}

static gboolean may_hold_data (const Table *self, const ZaryColumn *column)
{
  return is_open (self, column) &&
         (column->is_listed || (holds_numbers (column) && !counts_rows (self, column)));
}

/* Counts that cannot be read must be refused: without them, each row would pass for one throw. */
static gboolean may_hold_counts (const Table *self, const ZaryColumn *column)
{
  return may_hold_data (self, column) ||
         (is_open (self, column) && column->meaning == ZARY_MEANING_COUNT &&
          !holds_numbers (column));
}

static gboolean may_be_counted (const Table *self, const ZaryColumn *column)
{
  return column->role == ZARY_FAIR_ROLE_NONE && !column->is_fixed && holds_numbers (column) &&
         column->meaning != ZARY_MEANING_COUNT;
}

/* A few bad cells do not rule a column out: they are refused one by one, with their lines. */
static gboolean holds_whole_throws (const Table *self, const ZaryColumn *column)
{
  const ZarySurvey *cells = &column->cells;
  if (zary_meaning_names_dice (column->meaning) && 2 * cells->dates > cells->filled)
    return TRUE; /* which a spreadsheet has spoilt */

  /* Many a number looks like a roll, so it takes more of those than of cells like 3-5. */
  gboolean is_bare = cells->singles > 0 && column->meaning != ZARY_MEANING_DIE;
  return cells->throws > cells->faces &&
         (is_bare ? 3 * cells->throws >= 2 * cells->filled : 2 * cells->throws >= cells->filled);
}

static gboolean may_hold_dice (const Table *self, const ZaryColumn *column)
{
  const ZarySurvey *cells = &column->cells;

  return is_open (self, column) && !counts_rows (self, column) &&
         (holds_whole_throws (self, column) ||
          (column->meaning == ZARY_MEANING_DIE
               ? zary_survey_count_numeric (cells) > 0
               : cells->faces > 0 && 3 * cells->faces >= 2 * cells->filled));
}

static gboolean has_meaning (const ZaryColumn *column, guint meanings)
{
  return column->is_listed || (meanings & 1U << column->meaning) != 0;
}

/* Gives @role to the columns that pass @filter, trying each set of meanings until some do. */
static guint assign (const Table *self, ZaryFairRole role, Filter filter, const guint *meanings)
{
  guint count = 0;

  for (; count == 0 && *meanings != 0; meanings++) {
    for (guint i = 0; i < self->columns->count; i++) {
      ZaryColumn *column = &self->columns->items[i];
      if (has_meaning (column, *meanings) && filter (self, column)) {
        column->role = role;
        count++;
      }
    }
  }
  return count;
}

/* Takes @role from all but the first @kept of the columns that were not told to have it. */
static void withdraw (const Table *self, ZaryFairRole role, guint kept)
{
  for (guint i = 0, seen = 0; i < self->columns->count; i++) {
    ZaryColumn *column = &self->columns->items[i];
    if (column->role == role && !column->is_fixed && seen++ >= kept)
      column->role = ZARY_FAIR_ROLE_NONE;
  }
}

/* The columns of one role, taken together. */
typedef struct {
  guint count;
  guint whole; /* columns of whole throws */
  guint bare;  /* those of them that are bare numbers: 35 beside 3-5 is more likely a stake */
  gboolean has_constant;
  guint64 whole_pips, other_pips;
  const ZaryColumn *first, *second, *last;
  ZarySurvey cells; /* only what is said of all their numbers */
} Group;

static Group gather (const Table *self, ZaryFairRole role)
{
  Group group = { 0 };

  for (guint i = 0; i < self->columns->count; i++) {
    const ZaryColumn *column = &self->columns->items[i];
    const ZarySurvey *cells = &column->cells;
    if (column->role != role)
      continue;

    gboolean is_whole = holds_whole_throws (self, column);
    group.whole += is_whole;
    group.bare += is_whole && 2 * cells->singles > cells->throws;
    group.has_constant |= cells->repeats >= 2 && cells->repeats + 1 == cells->singles;
    *(is_whole ? &group.whole_pips : &group.other_pips) += cells->pips;
    if (cells->numbers > 0) {
      group.cells.min = group.cells.numbers == 0 ? cells->min : MIN (group.cells.min, cells->min);
      group.cells.max = group.cells.numbers == 0 ? cells->max : MAX (group.cells.max, cells->max);
      group.cells.numbers += cells->numbers;
      group.cells.strangers += cells->strangers;
    }
    group.first = group.count == 0 ? column : group.first;
    group.second = group.count++ == 1 ? column : group.second;
    group.last = column;
  }
  return group;
}

/* "Die 1, Die 2, Die 1, Die 2" are two pairs, where "Die 1" to "Die 4" are a handful. */
static gboolean repeats_pairs (const Group *group)
{
  ZarySpan last = group->last->heading;
  return group->count % 2 == 0 &&
         (zary_span_equal (last, group->second->heading) ||
          (zary_span_length (last) > 1 && last.end[-1] == '2' && !g_ascii_isdigit (last.end[-2])));
}

/* How many dice make a throw if the columns of rolls give each die, or 0 if they cannot. */
static guint count_dice (const Table *self, gboolean are_named)
{
  Group group = gather (self, ZARY_FAIR_ROLE_ROLLS);
  guint dice = self->reader->probe.count;

  if (group.whole > 0) {
    gboolean are_alike = group.bare == 0 || (group.bare == group.whole && !group.has_constant);
    return group.whole == group.count && (group.count == 1 || are_alike) ? dice : 0;
  }
  if (self->reader->knows_dice)
    return group.count > 0 && group.count % dice == 0 ? dice : 0;
  if (group.count <= dice)
    return group.count == dice ? dice : 0;
  if (!are_named)
    return 0;
  return repeats_pairs (&group) ? dice : group.count;
}

/* "3-5" beside a 3 and a 5 is the same roll again. */
static void drop_repeated_throws (const Table *self)
{
  Group group = gather (self, ZARY_FAIR_ROLE_ROLLS);

  if (group.whole == group.count || group.whole_pips != group.other_pips)
    return;
  for (guint i = 0; i < self->columns->count; i++) {
    ZaryColumn *column = &self->columns->items[i];
    if (column->role == ZARY_FAIR_ROLE_ROLLS && holds_whole_throws (self, column))
      column->role = ZARY_FAIR_ROLE_NONE;
  }
}

static gboolean may_give_each_die (const ZaryReader *reader)
{
  return reader->choices->form != ZARY_FAIR_AS_TOTALS &&
         (!reader->knows_dice || reader->said.count > 1);
}

static gboolean settle_each_die (const Table *self, guint dice)
{
  if (dice == 0)
    return FALSE;
  self->reader->record->dice = (ZaryFairDice){ .count = dice, .sides = self->reader->probe.sides };
  self->columns->die_to_a_column = gather (self, ZARY_FAIR_ROLE_ROLLS).whole == 0;
  return TRUE;
}

/* Looks for throws of several dice, under the surest headings first. */
static gboolean find_each_die (const Table *self)
{
  static const guint tiers[] = { MEANS (DIE), MEANS (DIE) | MEANS (ROLL), NAMED | UNNAMED };

  if (!may_give_each_die (self->reader))
    return FALSE;
  if (self->is_fixed) {
    Group group = gather (self, ZARY_FAIR_ROLE_ROLLS);
    return (group.whole > 0 || 10 * group.cells.strangers <= group.cells.numbers) &&
           settle_each_die (self, count_dice (self, TRUE));
  }

  for (guint i = 0; i < G_N_ELEMENTS (tiers); i++) {
    gboolean is_last = i + 1 == G_N_ELEMENTS (tiers);
    guint found = assign (self, ZARY_FAIR_ROLE_ROLLS, may_hold_dice, (guint[]){ tiers[i], 0 });
    /* Columns that fit by luck must not push aside their fellows, or any that the user named. */
    gboolean has_fellows = FALSE;
    for (guint j = 0; j < self->columns->count; j++) {
      const ZaryColumn *column = &self->columns->items[j];
      has_fellows |= may_hold_data (self, column) && has_meaning (column, tiers[i]) &&
                     (column->is_listed || self->reader->knows_dice);
    }
    drop_repeated_throws (self);
    if (found > 0 && !has_fellows &&
        settle_each_die (self, count_dice (self, !is_last && !self->has_list)))
      return TRUE;
    withdraw (self, ZARY_FAIR_ROLE_ROLLS, 0);
  }
  return FALSE;
}

static gboolean ask (const Table *self, ZaryFairRole role, const char *key, const char *format,
                     GError **error)
{
  guint indexes[ZARY_TABLE_MAX_COLUMNS];
  guint count = zary_columns_find (self->columns, role, indexes);
  g_autofree char *names = zary_columns_name (self->columns, indexes, count);
  g_autoptr (GString) message = g_string_new (format);

  g_string_replace (message, "%s", names != NULL ? names : "", 1);
  zary_refuse (error, "%s", message->str);
  return zary_error_blame (error, key);
}

static gboolean ask_rolls_or_counts (const Table *self, GError **error)
{
  return ask (self, ZARY_FAIR_ROLE_COUNTS, "as",
              _ ("The numbers under “%s” could be read in two ways. Say whether they are rolls or "
                 "counts."),
              error);
}

static gboolean ask_for_columns (const Table *self, GError **error)
{
  return ask (self, ZARY_FAIR_ROLE_NONE, "columns",
              _ ("Say which of these columns hold the rolls: %s"), error);
}

static gboolean choose_rolls (const Table *self, GError **error)
{
  static const guint tiers[] = { NAMED, UNNAMED, MEANS (SUMMARY), MEANS (NOTE) | MEANS (COUNTER),
                                 0 };

  if (find_each_die (self))
    return TRUE;
  if (!self->is_fixed)
    assign (self, ZARY_FAIR_ROLE_ROLLS, may_hold_data, tiers);

  Group group = gather (self, ZARY_FAIR_ROLE_ROLLS);
  if (group.count == 0)
    return ask_for_columns (self, error);
  if (group.count > 1 && !self->reader->knows_dice)
    return ask (
        self, ZARY_FAIR_ROLE_ROLLS, "dice",
        _ ("The columns “%s” could be read in two ways. Say what was thrown, such as d6 "
           "for a die to each column or 3d6 for a roll to each row, or choose the columns."),
        error);
  return zary_reader_settle_singles (self->reader, &group.cells, error);
}

static gboolean is_number_heading (const Table *self, const ZaryColumn *column)
{
  gint64 value = 0;
  return is_open (self, column) && zary_token_is_number (column->heading, &value);
}

static ZarySurvey survey_headings (const Table *self)
{
  ZarySurvey headings = { 0 };

  for (guint i = 0; i < self->columns->count; i++)
    if (self->columns->items[i].role == ZARY_FAIR_ROLE_COUNTS)
      zary_survey_add (&headings, self->columns->items[i].heading, &self->reader->probe);
  return headings;
}

/* Marks the counts, and what they count: one column, or one for each die. */
static void mark_counts (const Table *self)
{
  static const guint counted[] = { MEANS (FACE), MEANS (DIE), MEANS (ROLL) | MEANS (SUMMARY), 0 };
  static const guint counts[] = { MEANS (COUNT), NAMED | UNNAMED, MEANS (SUMMARY) | MEANS (COUNTER),
                                  0 };

  if (self->columns->shape.is_wide) {
    assign (self, ZARY_FAIR_ROLE_COUNTS, is_number_heading, (guint[]){ ANYTHING, 0 });
    return;
  }

  guint numeric = 0;
  for (guint i = 0; i < self->columns->count; i++) {
    ZaryColumn *column = &self->columns->items[i];
    numeric += holds_numbers (column);
    /* To name the columns of counts is not to say that nothing else is read. */
    if (column->is_listed && !column->is_fixed && numeric > 1)
      column->role = ZARY_FAIR_ROLE_COUNTS;
  }

  guint found = assign (self, ZARY_FAIR_ROLE_ROLLS, may_be_counted, counted);
  Group group = gather (self, ZARY_FAIR_ROLE_ROLLS);
  if (found > self->reader->probe.count && found == numeric) {
    withdraw (self, ZARY_FAIR_ROLE_ROLLS, 0); /* "Face 1" to "Face 6" */
  } else if (found == 0 && numeric > 1) {
    assign (self, ZARY_FAIR_ROLE_ROLLS, may_be_counted, (guint[]){ ANYTHING, 0 });
    group = gather (self, ZARY_FAIR_ROLE_ROLLS);
    gboolean is_counted =
        group.count > 0 && (group.count < numeric || holds_whole_throws (self, group.first) ||
                            zary_survey_enumerates (&group.first->cells, 2));
    gboolean is_pair = group.count == 2 && group.count < numeric && group.cells.strangers == 0 &&
                       group.cells.max <= self->reader->probe.sides;
    withdraw (self, ZARY_FAIR_ROLE_ROLLS, is_pair ? 2 : is_counted);
  } else if (found > 0 && group.first != NULL && group.first->meaning != ZARY_MEANING_DIE) {
    withdraw (self, ZARY_FAIR_ROLE_ROLLS, 1);
  }
  assign (self, ZARY_FAIR_ROLE_COUNTS, may_hold_counts, counts);
}

/* A face that heads no column may well be counted in one whose heading is lost. */
static gboolean check_headings (const Table *self, guint counts, GError **error)
{
  if (counts >= zary_fair_dice_count_outcomes (&self->reader->record->dice))
    return TRUE;

  for (guint i = 0; i < self->columns->count; i++) {
    const ZaryColumn *column = &self->columns->items[i];
    if (column->meaning == ZARY_MEANING_UNKNOWN && may_hold_data (self, column)) {
      g_autofree char *name = zary_columns_name (self->columns, &i, 1);
      zary_refuse (error, _ ("Nothing says what “%s” counts."), name);
      return zary_error_blame (error, "columns");
    }
  }
  return TRUE;
}

static gboolean settle_counts (const Table *self, GError **error)
{
  ZaryReader *reader = self->reader;
  Group counted = gather (self, ZARY_FAIR_ROLE_ROLLS);
  guint counts = zary_columns_find (self->columns, ZARY_FAIR_ROLE_COUNTS, NULL);

  reader->record->is_tallied = TRUE;
  if (counts == 0)
    return ask (self, ZARY_FAIR_ROLE_NONE, "columns",
                _ ("Say which of these columns hold the counts: %s"), error);
  if (counted.count == 0) {
    ZarySurvey headings = survey_headings (self);
    if (headings.singles == counts)
      return zary_reader_settle_singles (reader, &headings, error) &&
             check_headings (self, counts, error);
    if (!zary_reader_settle_bare_counts (reader, counts > 1 ? counts : self->columns->rows, error))
      return FALSE;
    return counts == 1 || counts == zary_fair_dice_count_outcomes (&reader->record->dice) ||
           ask (self, ZARY_FAIR_ROLE_COUNTS, "columns", _ ("Nothing says what “%s” counts."),
                error);
  }

  guint dice = may_give_each_die (reader) ? count_dice (self, TRUE) : 0;
  if (dice > 0 && (counted.count == 1 || counted.count == dice))
    return settle_each_die (self, dice);
  if (counted.count > 1)
    return ask (self, ZARY_FAIR_ROLE_ROLLS, "columns",
                _ ("Only one of the columns “%s” can say what is counted."), error);
  return zary_reader_settle_singles (reader, &counted.first->cells, error);
}

/* Under "1, 2, 3…" may stand the counts of those faces, or a first, second and third throw. */
static ZaryFairForm judge_wide (const Table *self)
{
  const ZaryReader *reader = self->reader;
  ZarySurvey headings = survey_headings (self);
  ZarySurvey cells = gather (self, ZARY_FAIR_ROLE_COUNTS).cells;
  gint64 lowest = 1;
  gint64 highest = headings.max > ZARY_FAIR_CUBE_SIDES ? LARGEST_COMMON_DIE : ZARY_FAIR_CUBE_SIDES;

  if (reader->knows_dice) {
    lowest = zary_fair_dice_get_value (&reader->said, 0);
    highest = zary_fair_dice_get_highest (&reader->said);
  }
  if (headings.first != 1 || cells.min < lowest || cells.max > highest)
    return ZARY_FAIR_AS_COUNTS;
  return !reader->knows_dice || (headings.min == lowest && headings.max == highest)
             ? ZARY_FAIR_AS_UNSAID
             : ZARY_FAIR_AS_ROLLS;
}

/* Whether a column lists the faces or totals, each once. */
static gboolean lists_outcomes (const Table *self, const ZaryColumn *column, const Group *counts)
{
  const ZaryReader *reader = self->reader;

  if (!zary_survey_enumerates (&column->cells, LEAST_LISTED_FACES))
    return FALSE;
  if (column->meaning == ZARY_MEANING_FACE || column->meaning == ZARY_MEANING_SUMMARY)
    return TRUE;
  return reader->knows_dice && column->cells.min == zary_fair_dice_get_value (&reader->said, 0) &&
         column->cells.max == zary_fair_dice_get_highest (&reader->said) &&
         (counts->cells.min < column->cells.min || counts->cells.max > column->cells.max);
}

static gboolean may_name_players (const Table *self, const ZaryColumn *column)
{
  return column->role == ZARY_FAIR_ROLE_NONE && !column->is_fixed && column->cells.filled > 0 &&
         (column->meaning == ZARY_MEANING_PLAYER ? column->cells.groups == 0
                                                 : 2 * column->cells.worded > column->cells.filled);
}

static void mark_players (const Table *self, gboolean needs_heading)
{
  guint others = needs_heading ? 0 : MEANS (UNKNOWN) | MEANS (DIE);

  if (zary_columns_find (self->columns, ZARY_FAIR_ROLE_PLAYER, NULL) == 0) {
    assign (self, ZARY_FAIR_ROLE_PLAYER, may_name_players, (guint[]){ MEANS (PLAYER), others, 0 });
    withdraw (self, ZARY_FAIR_ROLE_PLAYER, 1);
  }
}

/* With the roles of a tally marked: what the table is, or that it could be either. */
static ZaryFairForm judge_form (const Table *self)
{
  Group counted = gather (self, ZARY_FAIR_ROLE_ROLLS);
  Group counts = gather (self, ZARY_FAIR_ROLE_COUNTS);

  if (counts.count == 0)
    return ZARY_FAIR_AS_ROLLS;
  if (self->columns->shape.is_wide)
    return judge_wide (self);
  if (counted.count == 0)
    return counts.first->meaning == ZARY_MEANING_COUNT ? ZARY_FAIR_AS_COUNTS : ZARY_FAIR_AS_ROLLS;
  if (lists_outcomes (self, counted.first, &counts))
    return ZARY_FAIR_AS_COUNTS;

  mark_players (self, FALSE);
  gboolean is_distinct = zary_columns_have_distinct_rows (self->columns, self->reader);
  withdraw (self, ZARY_FAIR_ROLE_PLAYER, 0);
  if (counts.first->meaning == ZARY_MEANING_COUNT)
    return is_distinct ? ZARY_FAIR_AS_COUNTS : ZARY_FAIR_AS_UNSAID;

  gboolean has_pairs = counted.whole > 0 || counted.count > 1;
  return has_pairs && self->columns->rows >= LEAST_DISTINCT_ROWS && counts.whole == 0 &&
                 zary_columns_have_distinct_rows (self->columns, self->reader)
             ? ZARY_FAIR_AS_UNSAID
             : ZARY_FAIR_AS_ROLLS;
}

/* A table may name its dice, as "d20". Of several, one must be chosen. */
static gboolean take_named_die (const Table *self, GError **error)
{
  ZaryReader *reader = self->reader;
  gboolean is_named = FALSE;

  for (guint i = 0; i < self->columns->count; i++) {
    ZaryColumn *column = &self->columns->items[i];
    if (!column->is_fixed && 2 * column->sized > column->cells.filled)
      column->role = ZARY_FAIR_ROLE_SIZE;
    is_named |= column->role == ZARY_FAIR_ROLE_SIZE || column->sides > 0;
  }
  if (!is_named || reader->knows_dice)
    return TRUE;

  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;
  for (guint sides = 1; sides < G_N_ELEMENTS (self->columns->has_sides); sides++) {
    if (self->columns->has_sides[sides]) {
      g_string_append_printf (names, "%sd%u", count++ > 0 ? ", " : "", sides);
      reader->said = (ZaryFairDice){ .count = 1, .sides = sides };
    }
  }
  reader->knows_dice = count == 1;
  if (count <= 1)
    return TRUE;
  zary_refuse (error, _ ("The record mixes several dice: %s. Say which of them to test."),
               names->str);
  return zary_error_blame (error, "dice");
}

static gboolean choose (const Table *self, GError **error)
{
  ZaryFairForm form = self->reader->choices->form;

  if (self->is_fixed) {
    gboolean has_counts = zary_columns_find (self->columns, ZARY_FAIR_ROLE_COUNTS, NULL) > 0;
    return has_counts ? settle_counts (self, error) : choose_rolls (self, error);
  }
  if (form == ZARY_FAIR_AS_UNSAID || form == ZARY_FAIR_AS_COUNTS)
    mark_counts (self);
  if (form == ZARY_FAIR_AS_UNSAID)
    form = judge_form (self);

  if (form == ZARY_FAIR_AS_UNSAID)
    return ask_rolls_or_counts (self, error);
  if (form == ZARY_FAIR_AS_COUNTS)
    return settle_counts (self, error);
  withdraw (self, ZARY_FAIR_ROLE_ROLLS, 0);
  withdraw (self, ZARY_FAIR_ROLE_COUNTS, 0);
  return choose_rolls (self, error);
}

gboolean zary_columns_choose_roles (ZaryColumns *columns, ZaryReader *reader, GError **error)
{
  Table self = { .columns = columns, .reader = reader };
  guint headed_players = 0;

  if (reader->choices->columns != NULL &&
      !zary_columns_apply_list (columns, reader->choices->columns, error))
    return FALSE;
  for (guint i = 0; i < columns->count; i++) {
    const ZaryColumn *column = &columns->items[i];
    self.has_list |= column->is_listed && !column->is_fixed;
    self.is_fixed |= column->role == ZARY_FAIR_ROLE_ROLLS || column->role == ZARY_FAIR_ROLE_COUNTS;
    headed_players += column->meaning == ZARY_MEANING_PLAYER;
  }
  /* "Player" heads names, even if they are numbers; "Player 1" and "Player 2" head rolls. */
  for (guint i = 0; i < columns->count && headed_players == 1; i++) {
    ZaryColumn *column = &columns->items[i];
    if (column->meaning == ZARY_MEANING_PLAYER && !column->is_listed && column->cells.groups == 0 &&
        column->cells.filled > 0 && !(columns->count == 2 && holds_numbers (column))) {
      column->role = ZARY_FAIR_ROLE_PLAYER;
      column->is_fixed = TRUE;
    }
  }

  gboolean is_chosen = take_named_die (&self, error) && choose (&self, error);
  mark_players (&self, is_chosen && !reader->record->is_tallied &&
                           zary_fair_dice_count_numbers (&reader->record->dice) > 1);
  return is_chosen;
}
