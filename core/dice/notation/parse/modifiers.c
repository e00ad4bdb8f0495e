#include "core/dice/notation/parse/modifiers.h"

#include <glib/gi18n-lib.h>

#include "core/dice/notation/parse/mistakes.h"
#include "core/dice/notation/parse/notes.h"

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
  ZaryParser *parser;
  ZaryScanner *scanner;
  const ZaryDiceNode *node;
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

/* "-L" or "-H", unless that letter is a name. */
static gboolean accept_minus (ZaryScanner *scanner, const char *letter)
{
  int start = scanner->at;
  if (zary_scanner_accept (scanner, "-") && zary_scanner_peek_name (scanner) == NULL &&
      zary_scanner_accept_word (scanner, letter))
    return TRUE;
  scanner->at = start;
  return FALSE;
}

static Modifier peek_modifier (ZaryScanner *scanner)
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
  int start = scanner->at;
  gboolean drops = accept_minus (scanner, "l") || accept_minus (scanner, "h");
  scanner->at = start;
  return drops ? KEEP : NO_MODIFIER;
}

/* For the modifier that began at the character @start. */
static gboolean read_face_test (Reader *reader, int start, const char *expected, ZaryDiceTest *test)
{
  int relation = zary_scanner_next (reader->scanner);
  if (!zary_scanner_read_test (reader->scanner, expected, test))
    return FALSE;
  zary_note_strict_test (reader->parser, start, relation, *test);
  return TRUE;
}

static gboolean read_reroll (Reader *reader)
{
  ZaryScanner *scanner = reader->scanner;
  int start = zary_scanner_next (scanner);
  gboolean once = zary_scanner_sees (scanner, "ro");
  zary_scanner_accept (scanner, once ? "ro" : "rr");
  reader->pool->reroll = once ? ZARY_REROLL_ONCE : ZARY_REROLL_ALWAYS;
  return read_face_test (reader, start, _ ("Say which faces to reroll, as in “ro1” or “rr<=2”."),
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

/* After a space, a comparison tests the total instead. A number can only be a trigger. Neither is
 * one if dice follow, as in "d6!>d8". */
static gboolean sees_trigger (ZaryScanner *scanner)
{
  if (!zary_scanner_sees_number (scanner) &&
      !(zary_scanner_sees_relation (scanner) && zary_scanner_touches (scanner)))
    return FALSE;
  int start = scanner->at;
  ZaryRelation relation;
  zary_scanner_accept_relation (scanner, &relation);
  while (zary_scanner_sees_digit (scanner))
    scanner->at = zary_scanner_next (scanner) + 1;
  gboolean dice = zary_scanner_sees_dice (scanner);
  scanner->at = start;
  return !dice;
}

static gboolean read_explode (Reader *reader)
{
  ZaryScanner *scanner = reader->scanner;
  ZaryPool *pool = reader->pool;
  int start = zary_scanner_next (scanner);
  if (zary_scanner_accept (scanner, "!!"))
    pool->explode = ZARY_EXPLODE_COMPOUND;
  else if (zary_scanner_accept (scanner, "!p"))
    pool->explode = ZARY_EXPLODE_PENETRATING;
  else if (zary_scanner_accept (scanner, "!"))
    pool->explode = ZARY_EXPLODE_SEPARATE;

  pool->triggers_on_highest = !sees_trigger (scanner);
  if (!pool->triggers_on_highest) {
    reader->trigger.start = zary_scanner_next (scanner);
    if (!read_face_test (reader, start, _ ("Say which faces explode, as in “d6!>=5”."),
                         &pool->trigger))
      return FALSE;
    reader->trigger.end = scanner->at;
  }
  pool->endless = !zary_scanner_accept (scanner, ":");
  return pool->endless || read_depth (reader);
}

/* An optional number of dice. */
static gboolean read_amount (ZaryScanner *scanner, guint *amount)
{
  gint64 number = 1;
  if (zary_scanner_sees_number (scanner) && !zary_scanner_read_natural (scanner, "", &number))
    return FALSE;
  *amount = (guint) MIN (number, ZARY_DICE_MAX_DICE);
  return TRUE;
}

/* At one end, if that is written next. */
static gboolean read_drop (ZaryScanner *scanner, ZaryPool *pool, gboolean low)
{
  guint *amount = low ? &pool->written_low : &pool->written_high;
  if (zary_scanner_accept (scanner, low ? "dl" : "dh"))
    return read_amount (scanner, amount);
  *amount = accept_minus (scanner, low ? "l" : "h");
  return TRUE;
}

static gboolean read_keep (Reader *reader)
{
  ZaryScanner *scanner = reader->scanner;
  ZaryPool *pool = reader->pool;
  if (zary_scanner_accept (scanner, "kh")) {
    pool->keep = ZARY_KEEP_HIGHEST;
    return read_amount (scanner, &pool->written_high);
  }
  if (zary_scanner_accept (scanner, "kl")) {
    pool->keep = ZARY_KEEP_LOWEST;
    return read_amount (scanner, &pool->written_low);
  }

  pool->keep = ZARY_KEEP_REST;
  int start = scanner->at;
  if (!read_drop (scanner, pool, TRUE))
    return FALSE;
  gboolean low_first = scanner->at > start;
  return read_drop (scanner, pool, FALSE) && (low_first || read_drop (scanner, pool, TRUE));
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
  if (modifier < KEEP && reader->pool->die == ZARY_DIE_MEMBERS)
    return zary_scanner_refuse (scanner, start,
                                _ ("A list in braces can only be kept from and counted. Write "
                                   "rerolls and explosions on its members."));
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

/* The highest of the faces, after rerolls and the floor. */
static gint64 get_highest_result (const GArray *results)
{
  return g_array_index (results, gint64, results->len - 1);
}

/* As in "3d6kh1!", which has no modifiers of its own but can be written with a name. */
static gboolean explodes_kept_dice (const Reader *reader)
{
  const ZaryPool *pool = reader->pool;
  return pool->die == ZARY_DIE_FACES && pool->reroll == ZARY_REROLL_NONE &&
         pool->floor == ZARY_POOL_NO_FLOOR && pool->explode == ZARY_EXPLODE_SEPARATE &&
         pool->triggers_on_highest && pool->endless && !pool->counts_successes;
}

static gboolean refuse_exploding_kept (const Reader *reader, int at, const char *ordered)
{
  ZaryScanner *scanner = reader->scanner;
  g_autoptr (GArray) results = zary_pool_list_results (reader->pool);
  const ZaryDiceNode *count = zary_dice_node_get_child (reader->node, 0);
  int letter = count->at + (int) g_utf8_strlen (count->text, -1);
  while (scanner->characters[letter] == ')' || scanner->characters[letter] == ' ')
    letter++;
  g_autofree char *kept =
      zary_scanner_copy (scanner, reader->dice.start, reader->modifiers[KEEP].end);
  g_autofree char *die = zary_scanner_copy (scanner, letter, reader->dice.end);
  g_autofree char *named = g_strdup_printf ("p:=%s; p+(count(p,%" G_GINT64_FORMAT "))%s!", kept,
                                            get_highest_result (results), die);
  if (reader->dice.start == 0 && !zary_scanner_sees (scanner, "*") &&
      !zary_scanner_sees (scanner, "/"))
    zary_scanner_offer (scanner, 0, scanner->at, "%s%s", named,
                        zary_scanner_sees_relation (scanner) ? " " : "");
  return zary_scanner_refuse (scanner, at,
                              _ ("To explode only the dice that are kept, write “%s”. “%s” is a "
                                 "different roll, which explodes first and keeps afterwards."),
                              named, ordered);
}

static gboolean check_order (const Reader *reader)
{
  int latest = 0;
  for (Modifier modifier = 0; modifier < NO_MODIFIER; modifier++) {
    Span span = reader->modifiers[modifier];
    if (is_written (span) && span.start < latest) {
      g_autofree char *ordered = respell (reader);
      if (explodes_kept_dice (reader))
        return refuse_exploding_kept (reader, latest, ordered);
      zary_scanner_offer (reader->scanner, reader->dice.start, reader->scanner->at, "%s", ordered);
      return zary_scanner_refuse (
          reader->scanner, latest,
          _ ("Modifiers act in the order reroll, min, explode, keep, count, and no other. If that "
             "is the roll that you mean, write “%s”."),
          ordered);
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
  zary_scanner_offer (reader->scanner, reader->dice.start, reader->scanner->at, "%s", right);
  return zary_scanner_refuse (reader->scanner, reader->modifiers[EXPLODE].start,
                              _ ("Programs disagree on what is kept after a single “!”. "
                                 "Write “%s” to add the extra rolls to their die before keeping."),
                              right);
}

static gboolean refuse_trigger (const Reader *reader)
{
  g_autofree char *test = copy_span (reader, reader->trigger);
  zary_scanner_offer (reader->scanner, reader->trigger.start, reader->trigger.end, "cs%s", test);
  return zary_scanner_refuse (
      reader->scanner, reader->trigger.start,
      _ ("No face passes “%s”, so nothing would explode. To count successes "
         "write “cs%s”; to test the total, put a space before it."),
      test, test);
}

static gboolean settle_depth (const Reader *reader, double chance)
{
  ZaryScanner *scanner = reader->scanner;
  Span span = reader->modifiers[EXPLODE];
  if (!reader->pool->endless)
    return TRUE;
  double depth =
      chance < 1 ? fmax (zary_pool_find_depth (chance), reader->parser->least_depth) : INFINITY;
  if (depth <= ZARY_DICE_MAX_DICE) {
    reader->pool->depth = (guint) depth;
    return TRUE;
  }
  g_autofree char *explosion = copy_span (reader, span);
  g_autofree char *limited = g_strdup_printf ("%s:%d", explosion, ZARY_POOL_LEAST_DEPTH);
  zary_scanner_offer (scanner, span.start, span.end, "%s", limited);
  return zary_scanner_refuse (scanner, span.start,
                              _ ("This die would hardly ever stop exploding, if at all. Give it a "
                                 "number of extra rolls, as in “%s”."),
                              limited);
}

/* The count checks both against what such a die turns out to show. */
static gboolean guess_explosion (const Reader *reader)
{
  ZaryPool *pool = reader->pool;
  double highest = zary_dice_node_get_child (reader->node, 1)->bounds.counted.high;
  if (pool->triggers_on_highest)
    pool->trigger = (ZaryDiceTest){ ZARY_RELATION_EXACTLY, MAX ((gint64) highest, pool->floor) };
  return settle_depth (reader, 0);
}

/* Rerolls and the floor decide which face is the highest, so the explosion is settled last. */
static gboolean settle_results (const Reader *reader)
{
  ZaryPool *pool = reader->pool;
  if (pool->reroll != ZARY_REROLL_ALWAYS && pool->explode == ZARY_EXPLODE_NONE)
    return TRUE;
  if (pool->die != ZARY_DIE_FACES)
    return guess_explosion (reader);
  g_autoptr (GArray) results = zary_pool_list_results (pool);
  if (results->len == 0)
    return zary_scanner_refuse (reader->scanner, reader->modifiers[REROLL].start,
                                _ ("Every face would be rerolled for ever. "
                                   "Write “ro” in place of “rr” to reroll once."));
  if (pool->explode == ZARY_EXPLODE_NONE)
    return TRUE;
  if (pool->triggers_on_highest)
    pool->trigger = (ZaryDiceTest){ ZARY_RELATION_EXACTLY, get_highest_result (results) };
  double chance = zary_pool_get_explosion_chance (pool);
  return chance > 0 ? settle_depth (reader, chance) : refuse_trigger (reader);
}

gboolean zary_parse_modifiers (ZaryParser *parser, int start, ZaryDiceNode *node)
{
  ZaryScanner *scanner = &parser->scanner;
  Reader reader = { parser, scanner, node, node->pool, { start, scanner->at } };
  for (Modifier next = peek_modifier (scanner); next != NO_MODIFIER; next = peek_modifier (scanner))
    if (!read_modifier (&reader, next))
      return FALSE;
  zary_pool_set_count (node->pool, node->pool->count);
  if (!zary_check_foreign_modifier (scanner) || !check_order (&reader) || !check_keep (&reader) ||
      !settle_results (&reader))
    return FALSE;
  zary_note_pool (parser, start, reader.modifiers[COUNT].start, node->pool);
  return TRUE;
}
