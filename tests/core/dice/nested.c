#include "tests/core/dice/nested.h"

#include <math.h>

#include "core/number/exact.h"

#define MOST_NAMES 2
#define MOST_THROWS 12
#define MOST_SEQUENCES 1500
#define MOST_DICE 24

typedef enum {
  NUMBER,
  NAME,
  POOL,
  ARITHMETIC,
  TEST,
  CHOICE,
  DIVISION,
  ABSOLUTE,
  CALL,
} Kind;

typedef enum {
  FACES,
  SIDES,
  ROLL,
  MEMBERS,
} Die;

typedef struct Term Term;
struct Term {
  Kind kind;
  const char *word; /* the operator, relation or function */
  int number;
  const Term *parts[4];

  /* Of a pool, whose first part is the number of dice. Each is NULL or 0 where it is absent. */
  Die die;
  const char *explosion, *keep;
  int reroll, floor, trigger, amount, success;
};

typedef struct {
  gint64 total;
  gint64 dice[MOST_DICE]; /* those that are kept, from the highest down */
  int count;
} Value;

typedef struct {
  GString *text;
  GPtrArray *terms;
  const Term *names[MOST_NAMES];
  int name_count;

  Value named[MOST_NAMES];
  gint64 faces[MOST_THROWS], sides[MOST_THROWS]; /* the sequence being played */
  int throws;
  gboolean senseless, too_large;
} Program;

/* Writing */

static int pick (int min, int max)
{
  return g_test_rand_int_range (min, max + 1);
}

#define PICK_WORD(...)                                                                             \
  ((const char *[]){ __VA_ARGS__ })[pick (0, G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })) - 1)]
#define WRITE(...) g_string_append_printf (program->text, __VA_ARGS__)

static const Term *write_term (Program *program, int depth);

static Term *add_term (Program *program, Kind kind)
{
  Term *term = g_new0 (Term, 1);
  term->kind = kind;
  g_ptr_array_add (program->terms, term);
  return term;
}

static const Term *write_number (Program *program, int number)
{
  Term *term = add_term (program, NUMBER);
  WRITE ("%d", term->number = number);
  return term;
}

static const Term *write_name (Program *program)
{
  Term *term = add_term (program, NAME);
  term->number = pick (0, program->name_count - 1);
  WRITE ("%c", 'a' + term->number);
  return term;
}

static const Term *write_between (Program *program, const char *before, int depth,
                                  const char *after)
{
  WRITE ("%s", before);
  const Term *term = write_term (program, depth);
  WRITE ("%s", after);
  return term;
}

static void write_dice (Program *program, Term *pool, int depth)
{
  pool->parts[0] = depth > 0 && pick (0, 3) == 0 ? write_between (program, "(", depth - 1, ")")
                                                 : write_number (program, pick (1, 3));
  if (pool->die == FACES) {
    WRITE ("d%d", pool->number = pick (2, 4));
  } else if (pool->die == ROLL) {
    pool->parts[1] = write_between (program, "d[", depth - 1, "]");
  } else {
    WRITE ("d(");
    pool->parts[1] = write_name (program);
    WRITE (")");
  }
  if (pick (0, 7) == 0)
    WRITE ("ro%d", pool->reroll = pick (1, 2));
  if (pick (0, 7) == 0)
    WRITE ("min%d", pool->floor = pick (1, 2));
  if (pick (0, 4) == 0) {
    pool->explosion = PICK_WORD ("!", "!!", "!p");
    pool->trigger = pool->die == FACES ? pick (MAX (pool->number - 1, 2), pool->number) : 3;
    if (pool->die == SIDES)
      WRITE ("%s:1", pool->explosion);
    else
      WRITE ("%s>=%d:1", pool->explosion, pool->trigger);
  }
}

static const Term *write_pool (Program *program, int depth)
{
  Term *pool = add_term (program, POOL);
  pool->die = depth > 0 ? (Die) pick (FACES, MEMBERS) : FACES;
  if (pool->die == SIDES && program->name_count == 0)
    pool->die = FACES;
  if (pool->die == MEMBERS) {
    pool->number = pick (2, 3);
    for (int i = 1; i <= pool->number; i++)
      pool->parts[i] = write_between (program, i == 1 ? "{" : ",", pick (0, depth - 1), "");
    WRITE ("}");
  } else {
    write_dice (program, pool, depth);
  }
  if (g_strcmp0 (pool->explosion, "!") != 0 && pick (0, 2) == 0) {
    pool->keep = PICK_WORD ("kh", "kl", "dl", "dh");
    WRITE ("%s%d", pool->keep, pool->amount = pick (1, 2));
  }
  if (pick (0, 5) == 0)
    WRITE ("cs>=%d", pool->success = pick (1, 3));
  return pool;
}

static const Term *write_call (Program *program, int depth)
{
  Term *call = add_term (program, CALL);
  call->word = PICK_WORD ("count", "highest", "lowest", "nth", "match", "sets", "straight");
  WRITE ("%s(", call->word);
  call->parts[0] = program->name_count > 0 && pick (0, 2) > 0 ? write_name (program)
                                                              : write_pool (program, depth - 1);
  if (!g_str_equal (call->word, "match") && !g_str_equal (call->word, "straight")) {
    call->number = g_str_equal (call->word, "count") && pick (0, 1) == 0;
    WRITE (call->number ? ",>=" : ",");
    call->parts[1] =
        pick (0, 2) == 0 ? write_term (program, depth - 1) : write_number (program, pick (1, 3));
  }
  WRITE (")");
  return call;
}

static const Term *write_test (Program *program, int depth)
{
  Term *test = add_term (program, TEST);
  test->word = PICK_WORD ("=", "<", "<=", ">", ">=", "band", "set");
  test->parts[0] = write_between (program, "(", depth - 1, " ");
  test->number = pick (0, 4);
  if (g_str_equal (test->word, "band")) {
    WRITE ("= %d..%d)", test->number, test->number + 2);
  } else if (g_str_equal (test->word, "set")) {
    WRITE ("= {%d,%d})", test->number + 2, test->number);
  } else {
    WRITE ("%s", test->word);
    test->parts[1] = write_between (program, " (", pick (0, depth - 1), "))");
  }
  return test;
}

static const Term *write_operation (Program *program, Kind kind, int depth)
{
  Term *term = add_term (program, kind);
  if (kind == ABSOLUTE) {
    term->parts[0] = write_between (program, "abs(", depth - 1, ")");
  } else if (kind == CHOICE) {
    term->parts[0] = write_between (program, "if(", depth - 1, ",");
    term->parts[1] = write_between (program, "", pick (0, depth - 1), ",");
    term->parts[2] = write_between (program, "", pick (0, depth - 1), ")");
  } else if (kind == DIVISION) {
    WRITE ("%s", term->word = PICK_WORD ("floor", "ceil", "round"));
    term->parts[0] = write_between (program, "(", depth - 1, "/");
    term->parts[1] = write_between (program, "", pick (0, depth - 1), "-");
    term->parts[2] = write_between (program, "", 0, "/4)");
  } else {
    term->word = PICK_WORD ("+", "+", "-", "*", "max", "min");
    gboolean infix = strlen (term->word) == 1;
    WRITE ("%s", infix ? "" : term->word);
    term->parts[0] = write_between (program, "(", depth - 1, infix ? term->word : ",");
    term->parts[1] = write_between (program, "", pick (0, depth - 1), ")");
  }
  return term;
}

static const Term *write_term (Program *program, int depth)
{
  Kind kind = (Kind) (depth == 0 ? pick (NUMBER, POOL) : pick (POOL, CALL + 2));
  if (kind == NUMBER)
    return write_number (program, pick (-1, 4));
  if (kind == NAME && program->name_count > 0)
    return write_name (program);
  if (kind == NAME || kind == POOL)
    return write_pool (program, depth);
  if (kind >= CALL)
    return write_call (program, depth);
  return kind == TEST ? write_test (program, depth) : write_operation (program, kind, depth);
}

/* Playing */

static Value play (Program *program, const Term *term);

static gint64 play_part (Program *program, const Term *term, int index)
{
  return term->parts[index] != NULL ? play (program, term->parts[index]).total : 0;
}

static gint64 throw_face (Program *program, const Term *pool)
{
  if (pool->die == ROLL)
    return play_part (program, pool, 1);
  gint64 sides = pool->die == SIDES ? play_part (program, pool, 1) : pool->number;
  program->senseless |= sides < 1;
  program->too_large |= program->throws == MOST_THROWS;
  if (program->senseless || program->too_large)
    return 1;
  program->sides[program->throws] = sides;
  return 1 + program->faces[program->throws++];
}

static gint64 throw_result (Program *program, const Term *pool)
{
  gint64 face = throw_face (program, pool);
  if (pool->reroll != 0 && face == pool->reroll)
    face = throw_face (program, pool);
  return pool->floor != 0 ? MAX (face, pool->floor) : face;
}

static void add_die (Program *program, Value *value, gint64 die)
{
  program->too_large |= value->count == MOST_DICE;
  if (program->too_large)
    return;
  int at = value->count++;
  for (; at > 0 && value->dice[at - 1] < die; at--)
    value->dice[at] = value->dice[at - 1];
  value->dice[at] = die;
}

static void throw_die (Program *program, const Term *pool, Value *value)
{
  gint64 die = throw_result (program, pool);
  gint64 trigger = pool->die == SIDES ? play_part (program, pool, 1) : pool->trigger;
  if (pool->explosion != NULL && die >= trigger) {
    gint64 extra = throw_result (program, pool);
    if (g_str_equal (pool->explosion, "!"))
      add_die (program, value, extra);
    else
      die += extra - g_str_equal (pool->explosion, "!p");
  }
  add_die (program, value, die);
}

static gboolean is_kept (const Term *pool, int place, int count)
{
  if (pool->keep == NULL)
    return TRUE;
  gboolean picked = (pool->keep[1] == 'h' ? place : count - 1 - place) < pool->amount;
  return picked == (pool->keep[0] == 'k');
}

static Value play_pool (Program *program, const Term *pool)
{
  gint64 count = pool->die == MEMBERS ? pool->number : play_part (program, pool, 0);
  program->senseless |= count < 0;
  Value thrown = { 0 };
  for (int i = 1; i <= count && !program->too_large; i++) {
    if (pool->die == MEMBERS)
      add_die (program, &thrown, play_part (program, pool, i));
    else
      throw_die (program, pool, &thrown);
  }
  Value kept = { 0 };
  for (int i = 0; i < thrown.count; i++) {
    if (is_kept (pool, i, thrown.count)) {
      kept.dice[kept.count++] = thrown.dice[i];
      kept.total += pool->success != 0 ? thrown.dice[i] >= pool->success : thrown.dice[i];
    }
  }
  return kept;
}

static int count_face (const Value *pool, gint64 face)
{
  int count = 0;
  for (int i = 0; i < pool->count; i++)
    count += pool->dice[i] == face;
  return count;
}

static gint64 apply (const Term *call, const Value *pool, gint64 k)
{
  gint64 result = 0;
  for (int i = 0; i < pool->count; i++) {
    gint64 die = pool->dice[i];
    int run = 1;
    while (count_face (pool, die + run) > 0)
      run++;
    if (g_str_equal (call->word, "count"))
      result += call->number ? die >= k : die == k;
    else if (g_str_equal (call->word, "highest"))
      result += i < k ? die : 0;
    else if (g_str_equal (call->word, "lowest"))
      result += pool->count - 1 - i < k ? die : 0;
    else if (g_str_equal (call->word, "nth"))
      result += i == k - 1 ? die : 0;
    else if (g_str_equal (call->word, "sets"))
      result += (i == 0 || pool->dice[i - 1] != die) && count_face (pool, die) >= k;
    else
      result = MAX (result, g_str_equal (call->word, "match") ? count_face (pool, die) : run);
  }
  return result;
}

static gboolean passes (const Term *test, gint64 left, gint64 right)
{
  if (g_str_equal (test->word, "band"))
    return left >= test->number && left <= test->number + 2;
  if (g_str_equal (test->word, "set"))
    return left == test->number || left == test->number + 2;
  return strchr (test->word, left == right ? '=' : left < right ? '<' : '>') != NULL;
}

/* a/b − c/4, which is small enough for a double to round as the fraction does. */
static gint64 divide (Program *program, const Term *term, gint64 a, gint64 b, gint64 c)
{
  program->senseless |= b == 0;
  double value = b != 0 ? (double) (4 * a - c * b) / (double) (4 * b) : 0;
  return (gint64) (term->word[0] == 'c' ? ceil (value)
                                        : floor (term->word[0] == 'r' ? value + 0.5 : value));
}

static gint64 calculate (const char *word, gint64 a, gint64 b)
{
  if (word[0] == 'm')
    return g_str_equal (word, "max") ? MAX (a, b) : MIN (a, b);
  return word[0] == '+' ? a + b : word[0] == '-' ? a - b : a * b;
}

static gint64 play_operation (Program *program, const Term *term)
{
  if (term->kind == NUMBER)
    return term->number;
  Value first = play (program, term->parts[0]);
  if (term->kind == CHOICE)
    return play_part (program, term, first.total != 0 ? 1 : 2);
  gint64 second = play_part (program, term, 1);
  if (term->kind == CALL)
    return apply (term, &first, second);
  if (term->kind == DIVISION)
    return divide (program, term, first.total, second, play_part (program, term, 2));
  if (term->kind == TEST)
    return passes (term, first.total, second);
  return term->kind == ABSOLUTE ? ABS (first.total) : calculate (term->word, first.total, second);
}

static Value play (Program *program, const Term *term)
{
  if (term->kind == NAME)
    return program->named[term->number];
  if (term->kind == POOL)
    return play_pool (program, term);
  gint64 total = play_operation (program, term);
  return (Value){ total, { total }, 1 };
}

/* As an odometer turns. FALSE after the last. */
static gboolean next_sequence (Program *program)
{
  for (int i = program->throws; i-- > 0; program->faces[i] = 0)
    if (++program->faces[i] < program->sides[i])
      return TRUE;
  return FALSE;
}

static void play_every_sequence (Program *program, const Term *body, GArray *cases)
{
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  int sequences = 0;
  do {
    program->throws = 0;
    for (int i = 0; i < program->name_count; i++)
      program->named[i] = play (program, program->names[i]);
    gint64 total = play (program, body).total;
    mpq_set_ui (chance, 1, 1);
    for (int i = 0; i < program->throws; i++)
      mpz_mul_si (mpq_denref (chance), mpq_denref (chance), program->sides[i]);
    naive_cases_add (cases, total, chance);
    program->too_large |= ++sequences > MOST_SEQUENCES;
  } while (!program->senseless && !program->too_large && next_sequence (program));
}

NaiveRoll nested_roll_new (guint depth)
{
  g_autoptr (GPtrArray) terms = g_ptr_array_new_with_free_func (g_free);
  Program program = { g_string_new (NULL), terms };
  for (int names = pick (0, MOST_NAMES); program.name_count < names; program.name_count++) {
    g_string_append_printf (program.text, "%c:=", 'a' + program.name_count);
    program.names[program.name_count] =
        pick (0, 2) > 0 ? write_pool (&program, pick (0, 1)) : write_term (&program, 1);
    g_string_append (program.text, "; ");
  }
  const Term *body = write_term (&program, (int) depth);

  NaiveRoll roll = { program.text, naive_cases_new () };
  play_every_sequence (&program, body, roll.cases);
  if (program.too_large) {
    naive_roll_clear (&roll);
    return nested_roll_new (depth);
  }
  if (program.senseless)
    g_array_set_size (roll.cases, 0);
  return roll;
}
