/* The modifiers of a pool. They are read in any order, so that a wrong order can be answered with
 * the right one. */
#include "core/dice/notation/parse.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_DEPTH 9

/* In the order in which they must be written. */
typedef enum {
  REROLL,
  FLOOR,
  EXPLODE,
  KEEP,
  COUNT,
  NO_MODIFIER,
} Modifier;

typedef struct {
  int start, end;
} Span;

typedef struct {
  ZaryScanner *scanner;
  ZaryPool *pool;
  Span dice;
  Span modifiers[NO_MODIFIER]; /* empty where absent */
  Span trigger;
} Reader;

static gboolean is_written (Span span)
{
  return span.end > span.start;
}

static char *copy_span (const Reader *reader, Span span)
{
  return zary_scanner_copy (reader->scanner, span.start, span.end);
}

static Modifier peek_modifier (const ZaryScanner *scanner)
{
  static const struct {
    const char *word;
    Modifier modifier;
  } words[] = {
    { "ro", REROLL }, { "rr", REROLL }, { "min", FLOOR }, { "!", EXPLODE }, { "kh", KEEP },
    { "kl", KEEP },   { "dl", KEEP },   { "dh", KEEP },   { "cs", COUNT },
  };
  /* Set apart by a space, this is someone's "not equal". */
  if (zary_scanner_sees (scanner, "!=") && !zary_scanner_touches (scanner))
    return NO_MODIFIER;
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (zary_scanner_sees (scanner, words[i].word))
      return words[i].modifier;
  return NO_MODIFIER;
}

static gboolean read_reroll (Reader *reader)
{
  ZaryScanner *scanner = reader->scanner;
  gboolean once = zary_scanner_sees (scanner, "ro");
  zary_scanner_accept (scanner, once ? "ro" : "rr");
  reader->pool->reroll = once ? ZARY_REROLL_ONCE : ZARY_REROLL_ALWAYS;
  return zary_scanner_read_test (scanner, _ ("Say which faces to reroll, as in “ro1” or “rr<=2”."),
                                 &reader->pool->reroll_test);
}

static gboolean read_floor (Reader *reader)
{
  zary_scanner_accept (reader->scanner, "min");
  return zary_scanner_read_integer (reader->scanner,
                                    _ ("Say the least that a die counts as, as in “min3”."),
                                    &reader->pool->floor);
}

static gboolean read_depth (Reader *reader)
{
  ZaryScanner *scanner = reader->scanner;
  int start = zary_scanner_next (scanner);
  gint64 depth;
  if (!zary_scanner_read_natural (
          scanner, _ ("The number of extra rolls must follow the colon, as in “d6!:3”."), &depth))
    return FALSE;
  if (depth > ZARY_DICE_MAX_DICE)
    return zary_scanner_refuse_limit (
        scanner, start, _ ("An exploding die is limited to %s extra rolls."), ZARY_DICE_MAX_DICE);
  reader->pool->depth = (guint) depth;
  return TRUE;
}

static gboolean read_explode (Reader *reader)
{
  ZaryScanner *scanner = reader->scanner;
  ZaryPool *pool = reader->pool;
  gboolean compound = zary_scanner_sees (scanner, "!!");
  zary_scanner_accept (scanner, compound ? "!!" : "!");
  pool->explode = compound ? ZARY_EXPLODE_COMPOUND : ZARY_EXPLODE_SEPARATE;
  pool->depth = DEFAULT_DEPTH;

  /* After a space, a comparison tests the total instead. A number can only be a trigger. */
  if (zary_scanner_sees_digit (scanner) ||
      (zary_scanner_sees_relation (scanner) && zary_scanner_touches (scanner))) {
    reader->trigger.start = zary_scanner_next (scanner);
    if (!zary_scanner_read_test (scanner, _ ("Say which faces explode, as in “d6!>=5”."),
                                 &pool->trigger))
      return FALSE;
    reader->trigger.end = scanner->at;
  }
  return !zary_scanner_accept (scanner, ":") || read_depth (reader);
}

/* An optional number of dice, clamped to @most. */
static gboolean read_amount (ZaryScanner *scanner, guint most, guint *amount)
{
  gint64 number = 1;
  if (zary_scanner_sees_digit (scanner) && !zary_scanner_read_natural (scanner, "", &number))
    return FALSE;
  *amount = (guint) MIN (number, most);
  return TRUE;
}

static gboolean read_drops (ZaryScanner *scanner, ZaryPool *pool)
{
  gboolean low_first = zary_scanner_sees (scanner, "dl");
  guint *first = low_first ? &pool->drop_low : &pool->drop_high;
  guint *second = low_first ? &pool->drop_high : &pool->drop_low;
  pool->keep = ZARY_KEEP_REST;
  zary_scanner_accept (scanner, low_first ? "dl" : "dh");
  if (!read_amount (scanner, pool->count, first))
    return FALSE;
  return !zary_scanner_accept (scanner, low_first ? "dh" : "dl") ||
         read_amount (scanner, pool->count - *first, second);
}

static gboolean read_keep (Reader *reader)
{
  ZaryScanner *scanner = reader->scanner;
  ZaryPool *pool = reader->pool;
  if (zary_scanner_accept (scanner, "kh"))
    pool->keep = ZARY_KEEP_HIGHEST;
  else if (zary_scanner_accept (scanner, "kl"))
    pool->keep = ZARY_KEEP_LOWEST;
  else
    return read_drops (scanner, pool);

  guint kept;
  if (!read_amount (scanner, pool->count, &kept))
    return FALSE;
  *(pool->keep == ZARY_KEEP_HIGHEST ? &pool->drop_low : &pool->drop_high) = pool->count - kept;
  return TRUE;
}

static gboolean read_count (Reader *reader)
{
  ZaryScanner *scanner = reader->scanner;
  ZaryPool *pool = reader->pool;
  pool->counts_successes = zary_scanner_accept (scanner, "cs");
  if (!zary_scanner_read_test (scanner, _ ("Say which faces are successes, as in “cs>=5”."),
                               &pool->success))
    return FALSE;
  pool->counts_failures = zary_scanner_accept (scanner, "f");
  return !pool->counts_failures ||
         zary_scanner_read_test (scanner, _ ("Say which faces are failures, as in “cs>=5f1”."),
                                 &pool->failure);
}

static gboolean read_modifier (Reader *reader, Modifier modifier)
{
  static gboolean (*const readers[]) (Reader *) = {
    [REROLL] = read_reroll, [FLOOR] = read_floor, [EXPLODE] = read_explode,
    [KEEP] = read_keep,     [COUNT] = read_count,
  };
  ZaryScanner *scanner = reader->scanner;
  int start = zary_scanner_next (scanner);
  if (modifier == KEEP && is_written (reader->modifiers[KEEP]))
    return zary_scanner_refuse (scanner, start,
                                _ ("Dice can have only one keep or drop. "
                                   "To drop at both ends, write “dl1dh1”."));
  if (is_written (reader->modifiers[modifier])) {
    g_autofree char *earlier = copy_span (reader, reader->modifiers[modifier]);
    return zary_scanner_refuse (
        scanner, start, _ ("These dice already have “%s”, and can have only one of that kind."),
        earlier);
  }

  if (!readers[modifier](reader))
    return FALSE;
  reader->modifiers[modifier] = (Span){ start, scanner->at };
  return TRUE;
}

static gboolean keeps_separate_dice (const ZaryPool *pool)
{
  return pool->explode == ZARY_EXPLODE_SEPARATE && pool->keep != ZARY_KEEP_ALL;
}

/* The pool with its modifiers in order, and with "!!" where it needs that. */
static char *respell (const Reader *reader)
{
  g_autofree char *dice = copy_span (reader, reader->dice);
  GString *text = g_string_new (dice);
  for (Modifier modifier = 0; modifier < NO_MODIFIER; modifier++) {
    g_autofree char *part = copy_span (reader, reader->modifiers[modifier]);
    if (modifier == EXPLODE && keeps_separate_dice (reader->pool))
      g_string_append_c (text, '!');
    g_string_append (text, part);
  }
  return g_string_free (text, FALSE);
}

static gboolean check_order (const Reader *reader)
{
  int latest = 0;
  for (Modifier modifier = 0; modifier < NO_MODIFIER; modifier++) {
    Span span = reader->modifiers[modifier];
    if (is_written (span) && span.start < latest) {
      g_autofree char *right = respell (reader);
      return zary_scanner_refuse (reader->scanner, latest,
                                  _ ("Modifiers go in the order reroll, min, explode, keep, count. "
                                     "Write “%s”."),
                                  right);
    }
    latest = MAX (latest, span.start);
  }
  return TRUE;
}

static gboolean check_keep (const Reader *reader)
{
  if (!keeps_separate_dice (reader->pool))
    return TRUE;
  g_autofree char *right = respell (reader);
  return zary_scanner_refuse (reader->scanner, reader->modifiers[EXPLODE].start,
                              _ ("Programs disagree on what is kept after a single “!”. "
                                 "Write “%s” to add the extra rolls to their die before keeping."),
                              right);
}

static gboolean check_trigger (const Reader *reader, const GArray *results)
{
  for (guint i = 0; i < results->len; i++)
    if (zary_dice_test_passes (reader->pool->trigger, g_array_index (results, gint64, i)))
      return TRUE;
  g_autofree char *test = copy_span (reader, reader->trigger);
  return zary_scanner_refuse (
      reader->scanner, reader->trigger.start,
      _ ("No face passes “%s”, so nothing would explode. To count successes "
         "write “cs%s”; to test the total, put a space before it."),
      test, test);
}

/* Rerolls and the floor decide which face is the highest, so the trigger is settled last. */
static gboolean settle_results (const Reader *reader)
{
  ZaryPool *pool = reader->pool;
  if (pool->reroll != ZARY_REROLL_ALWAYS && pool->explode == ZARY_EXPLODE_NONE)
    return TRUE;
  g_autoptr (GArray) results = zary_pool_list_results (pool);
  if (results->len == 0)
    return zary_scanner_refuse (reader->scanner, reader->modifiers[REROLL].start,
                                _ ("Every face would be rerolled for ever. "
                                   "Write “ro” in place of “rr” to reroll once."));
  if (is_written (reader->trigger))
    return check_trigger (reader, results);
  pool->trigger =
      (ZaryDiceTest){ ZARY_RELATION_EXACTLY, g_array_index (results, gint64, results->len - 1) };
  return TRUE;
}

gboolean zary_parse_modifiers (ZaryScanner *scanner, int start, ZaryPool *pool)
{
  Reader reader = { .scanner = scanner, .pool = pool, .dice = { start, scanner->at } };
  for (Modifier next = peek_modifier (scanner); next != NO_MODIFIER; next = peek_modifier (scanner))
    if (!read_modifier (&reader, next))
      return FALSE;
  return zary_check_foreign_modifier (scanner) && check_order (&reader) && check_keep (&reader) &&
         settle_results (&reader);
}
