#include "tests/core/dice/naive.h"

#include "core/number/exact.h"

#define MOST_DICE 6
#define MOST_POOL_CASES 1500

typedef struct {
  const char *sign; /* NULL where there is no such test */
  gint64 value;
} Test;

typedef struct {
  GArray *throw;
  Test trigger, success, failure;
  gboolean separate;
  int depth, dice, first_kept, end_kept;
} Pool;

static int pick (int min, int max)
{
  return g_test_rand_int_range (min, max + 1);
}

static gboolean one_in (int n)
{
  return pick (1, n) == 1;
}

static void case_clear (gpointer data)
{
  mpq_clear (((NaiveCase *) data)->chance);
}

GArray *naive_cases_new (void)
{
  GArray *cases = g_array_new (FALSE, FALSE, sizeof (NaiveCase));
  g_array_set_clear_func (cases, case_clear);
  return cases;
}

static NaiveCase *case_at (const GArray *cases, guint index)
{
  return &g_array_index (cases, NaiveCase, index);
}

void naive_cases_add (GArray *cases, gint64 total, mpq_srcptr chance)
{
  guint at = cases->len;
  while (at > 0 && case_at (cases, at - 1)->total > total)
    at--;
  if (at == 0 || case_at (cases, at - 1)->total != total) {
    g_array_insert_vals (cases, at, &(NaiveCase){ .total = total }, 1);
    mpq_init (case_at (cases, at++)->chance);
  }
  mpq_add (case_at (cases, at - 1)->chance, case_at (cases, at - 1)->chance, chance);
}

/* Adds @a × @b to the chance of @total. */
static void add_case (GArray *cases, gint64 total, mpq_srcptr a, mpq_srcptr b)
{
  g_auto (ZaryRatio) product;
  mpq_init (product);
  mpq_mul (product, a, b);
  naive_cases_add (cases, total, product);
}

static GArray *certain (gint64 total)
{
  g_auto (ZaryRatio) one;
  mpq_init (one);
  mpq_set_ui (one, 1, 1);
  GArray *cases = naive_cases_new ();
  add_case (cases, total, one, one);
  return cases;
}

/* Takes @a and @b. */
static GArray *combine (GArray *a, char operation, GArray *b)
{
  GArray *cases = naive_cases_new ();
  for (guint i = 0; i < a->len; i++) {
    for (guint j = 0; j < b->len; j++) {
      gint64 x = case_at (a, i)->total;
      gint64 y = case_at (b, j)->total;
      const char *operations = "+-*><";
      gint64 totals[] = { x + y, x - y, operation == '*' ? x * y : 0, MAX (x, y), MIN (x, y) };
      add_case (cases, totals[strchr (operations, operation) - operations], case_at (a, i)->chance,
                case_at (b, j)->chance);
    }
  }
  g_array_unref (a);
  g_array_unref (b);
  return cases;
}

/* Takes @cases, and scales their chances to add up to 1. */
static GArray *normalize (GArray *cases)
{
  g_auto (ZaryRatio) sum;
  mpq_init (sum);
  for (guint i = 0; i < cases->len; i++)
    mpq_add (sum, sum, case_at (cases, i)->chance);
  for (guint i = 0; i < cases->len; i++)
    mpq_div (case_at (cases, i)->chance, case_at (cases, i)->chance, sum);
  return cases;
}

static gboolean passes (Test test, gint64 value)
{
  if (test.sign == NULL)
    return FALSE;
  if (value == test.value)
    return test.sign[0] == '\0' || strchr (test.sign, '=') != NULL;
  return test.sign[0] == (value < test.value ? '<' : '>');
}

static guint count_passing (Test test, const GArray *cases)
{
  guint count = 0;
  for (guint i = 0; i < cases->len; i++)
    count += passes (test, case_at (cases, i)->total);
  return count;
}

static Test pick_test (const GArray *cases)
{
  const char *signs[] = { "", "=", "<", "<=", ">", ">=" };
  Test test = { signs[pick (0, 5)], case_at (cases, pick (0, (int) cases->len - 1))->total };
  if (test.value < 0 && test.sign[0] == '\0')
    test.sign = "=";
  return test;
}

static void write_test (GString *text, const char *modifier, Test test)
{
  g_string_append_printf (text, "%s%s%" G_GINT64_FORMAT, modifier, test.sign, test.value);
}

static void add_faces (GArray *faces, gint64 first, gint64 last, int weight)
{
  g_autoptr (GArray) one = certain (0);
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  mpq_set_si (chance, weight, 1);
  for (gint64 face = first; face <= last; face++)
    add_case (faces, face, chance, case_at (one, 0)->chance);
}

static GArray *pick_faces (GString *text)
{
  GArray *faces = naive_cases_new ();
  if (one_in (10)) {
    g_string_append (text, "F");
    add_faces (faces, -1, 1, 1);
  } else if (one_in (2)) {
    int count = pick (1, 8);
    g_string_append_printf (text, "%d", count);
    add_faces (faces, 1, count, 1);
  } else {
    const int spacings[] = { 1, 1, 1, 2, 3, 1000003 };
    int spacing = spacings[pick (0, 5)];
    g_string_append_c (text, '{');
    for (int items = pick (1, 3); items > 0; items--) {
      int first = spacing * pick (-3, 6);
      int last = first + (one_in (3) ? pick (0, 3) : 0);
      int weight = one_in (2) ? 1 : pick (1, one_in (5) ? 2000000000 : 4);
      g_string_append_printf (text, "%d..%d:%d%c", first, last, weight, items > 1 ? ',' : '}');
      add_faces (faces, first, last, weight);
    }
  }
  return normalize (faces);
}

/* Takes @faces. */
static GArray *pick_reroll (GString *text, GArray *faces)
{
  Test test = pick_test (faces);
  gboolean once = one_in (2) || count_passing (test, faces) == faces->len;
  write_test (text, once ? "ro" : "rr", test);
  GArray *cases = naive_cases_new ();
  for (guint i = 0; i < faces->len; i++) {
    for (guint j = 0; j < faces->len; j++) {
      const NaiveCase *first = case_at (faces, i);
      const NaiveCase *second = case_at (faces, j);
      gboolean again = passes (test, first->total);
      if (once || !again)
        add_case (cases, again ? second->total : first->total, first->chance, second->chance);
    }
  }
  g_array_unref (faces);
  return normalize (cases);
}

static void pick_explosion (GString *text, Pool *pool)
{
  pool->separate = one_in (2);
  pool->depth = pick (0, 3);
  pool->trigger = pick_test (pool->throw);
  g_string_append (text, pool->separate ? "!" : "!!");
  if (one_in (2) && count_passing (pool->trigger, pool->throw) > 0)
    write_test (text, "", pool->trigger);
  else
    pool->trigger = (Test){ "=", case_at (pool->throw, pool->throw->len - 1)->total };
  g_string_append_printf (text, ":%d", pool->depth);
}

static void pick_keep (GString *text, Pool *pool)
{
  int low = pick (0, pool->dice + 1);
  int high = pick (0, 2);
  switch (pick (0, 4)) {
  case 0:
    g_string_append_printf (text, "kh%d", low);
    pool->first_kept = pool->dice - low;
    break;
  case 1:
    g_string_append_printf (text, "kl%d", low);
    pool->end_kept = low;
    break;
  case 2:
    g_string_append (text, "dh");
    pool->end_kept--;
    break;
  default:
    low = pick (0, 2);
    g_string_append_printf (text, one_in (2) ? "dl%1$ddh%2$d" : "dh%2$ddl%1$d", low, high);
    pool->first_kept = low;
    pool->end_kept -= high;
  }
}

static gint64 score (const Pool *pool, gint64 value)
{
  if (pool->success.sign == NULL)
    return value;
  return passes (pool->success, value) - passes (pool->failure, value);
}

static void list_die (const Pool *pool, int extras, gint64 total, mpq_srcptr chance, GArray *die)
{
  for (guint i = 0; i < pool->throw->len; i++) {
    const NaiveCase *face = case_at (pool->throw, i);
    gint64 sum = total + (pool->separate ? score (pool, face->total) : face->total);
    if (extras < pool->depth && passes (pool->trigger, face->total)) {
      g_auto (ZaryRatio) so_far;
      mpq_init (so_far);
      mpq_mul (so_far, chance, face->chance);
      list_die (pool, extras + 1, sum, so_far, die);
    } else {
      add_case (die, sum, chance, face->chance);
    }
  }
}

static gint64 total_kept (const Pool *pool, const gint64 *values)
{
  gint64 total = 0;
  for (int i = 0; i < pool->dice; i++) {
    int rank = 0;
    for (int j = 0; j < pool->dice; j++)
      rank += values[j] < values[i] || (values[j] == values[i] && j < i);
    if (rank >= pool->first_kept && rank < pool->end_kept)
      total += pool->separate ? values[i] : score (pool, values[i]);
  }
  return total;
}

static void list_pool (const Pool *pool, const GArray *die, int rolled, gint64 *values,
                       mpq_srcptr chance, GArray *cases)
{
  g_auto (ZaryRatio) next;
  mpq_init (next);
  if (rolled == pool->dice) {
    mpq_set_ui (next, 1, 1);
    add_case (cases, total_kept (pool, values), chance, next);
    return;
  }
  for (guint i = 0; i < die->len; i++) {
    values[rolled] = case_at (die, i)->total;
    mpq_mul (next, chance, case_at (die, i)->chance);
    list_pool (pool, die, rolled + 1, values, next, cases);
  }
}

/* As many dice as can be listed in good time, at most. */
static int pick_dice (guint results)
{
  int dice = 1;
  for (guint cases = results * results; dice < MOST_DICE && cases <= MOST_POOL_CASES;
       cases *= results)
    dice++;
  return one_in (2) ? dice : pick (0, dice);
}

static GArray *pick_pool (GString *text)
{
  g_autoptr (GString) modifiers = g_string_new (NULL);
  g_autoptr (GString) counting = g_string_new (NULL);
  Pool pool = { .throw = pick_faces (modifiers) };
  if (one_in (4))
    pool.throw = pick_reroll (modifiers, pool.throw);
  if (one_in (6)) {
    int floor = pick (-1, 4);
    g_string_append_printf (modifiers, "min%d", floor);
    pool.throw = combine (pool.throw, '>', certain (floor));
  }
  if (one_in (3))
    pick_explosion (modifiers, &pool);
  if (one_in (4))
    write_test (counting, "cs", pool.success = pick_test (pool.throw));
  if (counting->len > 0 && one_in (2))
    write_test (counting, "f", pool.failure = pick_test (pool.throw));

  g_autoptr (GArray) one = certain (0);
  g_autoptr (GArray) die = naive_cases_new ();
  list_die (&pool, 0, 0, case_at (one, 0)->chance, die);
  pool.end_kept = pool.dice = pick_dice (die->len);
  if (!pool.separate && one_in (2))
    pick_keep (modifiers, &pool);
  g_string_append_printf (text, "%dd%s%s", pool.dice, modifiers->str, counting->str);

  GArray *cases = naive_cases_new ();
  gint64 values[MOST_DICE] = { 0 };
  list_pool (&pool, die, 0, values, case_at (one, 0)->chance, cases);
  g_array_unref (pool.throw);
  return cases;
}

static GArray *pick_number (GString *text)
{
  int number = pick (-3, 9);
  g_string_append_printf (text, "%d", number);
  return certain (number);
}

static GArray *pick_roll (GString *text, guint depth)
{
  if (depth == 0)
    return one_in (8) ? pick_number (text) : pick_pool (text);

  gsize start = text->len;
  char operation = "+++--*><"[pick (0, 7)];
  gboolean extreme = operation == '>' || operation == '<';
  if (extreme)
    g_string_append (text, operation == '>' ? "max" : "min");
  g_string_append_c (text, '(');
  GArray *left = pick_roll (text, depth - 1);
  g_string_append_c (text, extreme ? ',' : operation);
  GArray *right =
      operation == '*' ? pick_number (text) : pick_roll (text, pick (0, (int) depth - 1));
  g_string_append_c (text, ')');
  if (left->len * right->len <= MOST_POOL_CASES)
    return combine (left, operation, right);

  g_array_unref (left);
  g_array_unref (right);
  return pick_roll (g_string_truncate (text, start), depth - 1);
}

NaiveRoll naive_roll_new (guint depth)
{
  GString *text = g_string_new (NULL);
  return (NaiveRoll){ text, pick_roll (text, depth) };
}

void naive_roll_clear (NaiveRoll *roll)
{
  g_string_free (roll->text, TRUE);
  g_array_unref (roll->cases);
}
