/* The tables of known answers about plays, goals and shots. */
#include "core/nardy/formats/ids.h"
#include "core/nardy/odds/shots.h"
#include "core/nardy/topic.h"
#include "tests/core/nardy/boards.h"

static const ZaryRules strict_rules = { .block = ZARY_BLOCK_RULE_MOVE };

static void assert_cell (const ZaryFields *row, const char *column, const char *actual)
{
  if (!g_str_equal (test_cell (row, column), actual))
    g_error ("%s: %s is %s, not %s", test_cell (row, "position"), column, actual,
             test_cell (row, column));
}

static void assert_number (const ZaryFields *row, const char *column, int actual)
{
  g_autofree char *text = g_strdup_printf ("%d", actual);
  assert_cell (row, column, text);
}

static void assert_by_roll (const ZaryFields *row, const char *column, const int *actual)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int index = 0; index < ZARY_N_ROLLS; index++)
    g_string_append_printf (text, "%s%d", index > 0 ? "," : "", actual[index]);
  assert_cell (row, column, text->str);
}

static ZaryGrid make_grid (const ZaryFields *row, ZaryRules rules, ZaryGoal goal)
{
  ZaryPosition position = board_from_row (row);
  ZaryGrid grid;

  zary_grid_fill (&grid, &position, rules, &goal);
  return grid;
}

static void assert_play_counts (const ZaryFields *row, const char *column, ZaryRules rules)
{
  ZaryGrid grid = make_grid (row, rules, (ZaryGoal){ ZARY_GOAL_DOUBLE });
  int counts[ZARY_N_ROLLS];

  for (int index = 0; index < ZARY_N_ROLLS; index++)
    counts[index] = grid.verdicts[index].n_plays;
  assert_by_roll (row, column, counts);
}

/* The tables have a dash where no checker is on the bar. */
static void assert_count (const ZaryFields *row, const char *column, ZaryGoalKind kind)
{
  int count = make_grid (row, DEFAULT_RULES, (ZaryGoal){ kind }).count;

  if (g_str_equal (test_cell (row, column), "-"))
    g_assert_cmpint (count, ==, 0);
  else
    assert_number (row, column, count);
}

static void assert_common_columns (const ZaryFields *row)
{
  ZaryPosition position = board_from_row (row);

  assert_board_is (&position, test_cell (row, "position"));
  assert_number (row, "pips_me", zary_position_get_pips (&position, ZARY_SIDE_ME));
  assert_number (row, "pips_opp", zary_position_get_pips (&position, ZARY_SIDE_OPP));
  assert_play_counts (row, "plays", DEFAULT_RULES);
  assert_count (row, "bear_off", ZARY_GOAL_OFF);
}

static void check_short (const ZaryFields *row)
{
  ZaryPosition position = board_from_row (row);
  ZaryPosition turned = zary_position_turn (&position);
  g_autofree char *id = zary_position_to_gnubg_id (&position);

  assert_common_columns (row);
  assert_cell (row, "gnubg_id", id);
  assert_count (row, "hit", ZARY_GOAL_HIT);
  assert_count (row, "hit_two", ZARY_GOAL_HIT_TWO);
  assert_count (row, "enter_any", ZARY_GOAL_ENTER);
  assert_count (row, "enter_all", ZARY_GOAL_ENTER_ALL);
  assert_number (row, "hit", zary_exposure_of (&turned).total);
}

static void check_long (const ZaryFields *row)
{
  assert_common_columns (row);
  assert_play_counts (row, "plays_strict", strict_rules);
  assert_count (row, "full", ZARY_GOAL_FULL);
}

static void check_report (const ZaryFields *row)
{
  ZaryPosition position = board_from_row (row);
  ZaryGoal goal = zary_goal_default (&position);
  ZaryRoll roll;

  g_assert_true (zary_roll_parse (&roll, test_cell (row, "roll"), NULL));
  g_autoptr (GArray) plays = zary_goal_plays_list (&position, DEFAULT_RULES, roll, &goal);
  assert_number (row, "plays", (int) plays->len);
}

static void check_goal (const ZaryFields *row)
{
  ZaryGrid grid = make_grid (row, DEFAULT_RULES, goal_from_text (test_cell (row, "goal")));
  g_autoptr (GString) reasons = g_string_new (NULL);

  for (int index = 0; index < ZARY_N_ROLLS; index++)
    g_string_append_printf (reasons, "%s%s", index > 0 ? "," : "",
                            zary_reason_get_name (grid.verdicts[index].reason));
  assert_cell (row, "reasons", reasons->str);
  assert_number (row, "count", grid.count);
  assert_number (row, "open", grid.open);
}

static void check_outlook (const ZaryFields *row)
{
  g_autoptr (ZaryFields) question =
      zary_fields_new_with ("position", test_cell (row, "position"), NULL);
  g_autoptr (ZaryAnswer) answer = zary_nardy_topic.answer (question, NULL, NULL, NULL);
  g_autoptr (JsonObject) json = zary_answer_to_json (answer);
  ZaryPosition position = board_from_row (row);
  ZaryRisk risk;

  assert_cell (row, "progress", json_object_get_string_member (json, "progress"));
  if (position.variant == ZARY_VARIANT_SHORT) {
    g_assert_true (zary_risk_compute (&risk, &position, NULL, NULL));
    assert_by_roll (row, "fewest_shots", risk.fewest);
  }
}

typedef struct {
  const char *file;
  void (*check) (const ZaryFields *row);
} Table;

static void test_table (gconstpointer data)
{
  const Table *table = data;
  g_autoptr (GPtrArray) rows = test_read_cases (table->file);

  g_assert_cmpuint (rows->len, >, 0);
  for (guint i = 0; i < rows->len; i++)
    table->check (rows->pdata[i]);
}

int main (int argc, char **argv)
{
  static const Table tables[] = {
    { "short.tsv", check_short }, { "long.tsv", check_long },       { "reports.tsv", check_report },
    { "goals.tsv", check_goal },  { "outlook.tsv", check_outlook },
  };

  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++) {
    g_autofree char *path = g_strconcat ("/nardy/cases/", tables[i].file, NULL);
    g_test_add_data_func (path, &tables[i], test_table);
  }
  return g_test_run ();
}
