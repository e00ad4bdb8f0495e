#include "core/dice/notation/parse/notes.h"

#include <glib/gi18n-lib.h>

typedef enum {
  DIGIT_DICE,
  STRICT_TEST,
  TOUCHING_TEST,
  CRITICAL,
  ROLLED_AMOUNT,
} Kind;

/* Takes @text. */
static void add_note (ZaryParser *parser, Kind kind, char *text, int start, int end,
                      const char *replacement)
{
  g_autofree char *sentence = text;
  if ((parser->noted & 1U << kind) != 0)
    return;
  parser->noted |= 1U << kind;
  ZaryDiceNote note = { g_steal_pointer (&sentence),
                        zary_dice_respell (parser->scanner.text, start, end, replacement) };
  g_ptr_array_add (parser->notes, g_memdup2 (&note, sizeof note));
}

void zary_note_digit_dice (ZaryParser *parser, int start)
{
  const ZaryScanner *scanner = &parser->scanner;
  g_autofree char *faces = zary_scanner_copy (scanner, start, scanner->at);
  if (!g_str_equal (faces, "66") && !g_str_equal (faces, "666"))
    return;
  const char *digits = g_str_equal (faces, "66") ? "d[10*d6+d6]" : "d[100*d6+10*d6+d6]";
  char *text = g_strdup_printf (_ ("“d%s” is one die with %s faces. In many games it means a d6 "
                                   "for each digit, which is “%s”."),
                                faces, faces, digits);
  int letter = start - 1;
  while (scanner->characters[letter] == ' ')
    letter--;
  add_note (parser, DIGIT_DICE, text, letter, scanner->at, digits);
}

void zary_note_strict_test (ZaryParser *parser, int start, int relation, ZaryDiceTest test)
{
  if (test.relation != ZARY_RELATION_LESS_THAN && test.relation != ZARY_RELATION_MORE_THAN)
    return;
  const ZaryScanner *scanner = &parser->scanner;
  g_autofree char *before = zary_scanner_copy (scanner, start, relation + 1);
  g_autofree char *number = zary_scanner_copy (scanner, relation + 1, scanner->at);
  g_autofree char *typed = g_strconcat (before, number, NULL);
  g_autofree char *other = g_strconcat (before, "=", number, NULL);
  char *text = g_strdup_printf (
      _ ("“%s” leaves out the number itself. Roll20 takes it in, which here is “%s”."), typed,
      other);
  add_note (parser, STRICT_TEST, text, start, scanner->at, other);
}

/* Whether a test of one number comes next that some faces pass and some fail. Sets where it ends.
 */
static gboolean sees_test_of_faces (const ZaryParser *parser, const ZaryPool *pool, int *end)
{
  ZaryScanner ahead = parser->scanner;
  ZaryDiceTest test;
  ahead.error = NULL;
  if (!zary_scanner_touches (&ahead) || !zary_scanner_sees_relation (&ahead) ||
      !zary_scanner_read_test (&ahead, "", &test) || zary_scanner_sees_dice (&ahead) ||
      zary_scanner_sees (&ahead, ".."))
    return FALSE;
  *end = ahead.at;
  ZaryInterval passes = zary_interval_test ((ZaryInterval){ 1, pool->faces->len }, test);
  return passes.low < passes.high;
}

static void note_touching_test (ZaryParser *parser, int start, const ZaryPool *pool)
{
  const ZaryScanner *scanner = &parser->scanner;
  int end;
  if (pool->count < 2 || !zary_pool_is_plain (pool) || !sees_test_of_faces (parser, pool, &end))
    return;
  g_autofree char *dice = zary_scanner_copy (scanner, start, scanner->at);
  g_autofree char *test = zary_scanner_copy (scanner, scanner->at, end);
  g_autofree char *other = g_strconcat (dice, "cs", test, NULL);
  char *text = g_strdup_printf (
      _ ("“%s” tests the total of the dice. Roll20 counts the dice that pass, which here is “%s”."),
      test, other);
  add_note (parser, TOUCHING_TEST, text, start, end, other);
}

static void note_critical (ZaryParser *parser, int start, int counting, const ZaryPool *pool)
{
  const ZaryScanner *scanner = &parser->scanner;
  if (!pool->counts_successes || pool->counts_failures || zary_pool_get_kept (pool) != 1 ||
      !zary_pool_has_plain_dice (pool) || pool->faces->len != 20 ||
      scanner->characters[start] == '(')
    return;
  g_autofree char *other = zary_scanner_copy (scanner, start, counting);
  char *text = g_strdup_printf (_ ("“cs” makes the die count as 1 or 0. In Roll20 it only marks a "
                                   "critical, and the roll is “%s”."),
                                other);
  add_note (parser, CRITICAL, text, start, scanner->at, other);
}

void zary_note_pool (ZaryParser *parser, int start, int counting, const ZaryPool *pool)
{
  note_touching_test (parser, start, pool);
  note_critical (parser, start, counting, pool);
}

void zary_note_rolled_amount (ZaryParser *parser, int start, const ZaryDiceNode *call)
{
  gboolean highest = call->function == ZARY_FUNCTION_HIGHEST;
  const ZaryDiceNode *amount = zary_dice_node_get_child (call, 1);
  if ((!highest && call->function != ZARY_FUNCTION_LOWEST) || !amount->rolls)
    return;
  g_autofree char *other = g_strdup_printf ("%s(%s, %s)", highest ? "max" : "min",
                                            zary_dice_node_get_child (call, 0)->text, amount->text);
  char *text = g_strdup_printf (
      _ ("“%s” says how many dice to add up. To choose between two rolls, write “%s”."),
      amount->text, other);
  add_note (parser, ROLLED_AMOUNT, text, start, parser->scanner.at, other);
}
