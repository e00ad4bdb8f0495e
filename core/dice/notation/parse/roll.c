#include "core/dice/notation/parse/roll.h"

#include <glib/gi18n-lib.h>

#include "core/dice/notation/parse/call.h"
#include "core/dice/notation/parse/mistakes.h"
#include "core/dice/notation/parse/pool.h"

static ZaryDiceNode *parse_name (ZaryParser *parser, const ZaryDiceNode *named)
{
  int start = zary_scanner_next (&parser->scanner);
  zary_scanner_skip_word (&parser->scanner);
  if (named->kind == ZARY_DICE_NODE_NUMBER) {
    parser->scanner.numbers_named++;
    return zary_parser_make_number (parser, start, named->number);
  }
  ZaryDiceNode *node = zary_dice_node_new (ZARY_DICE_NODE_NAME);
  node->binding = named;
  node->index = parser->uses++;
  return zary_parser_finish (parser, start, node);
}

static ZaryDiceNode *parse_brackets (ZaryParser *parser)
{
  int opening;
  g_autoptr (ZaryDiceNode) inside =
      zary_parser_open (parser, &opening) ? zary_parse_tested (parser) : NULL;
  if (inside == NULL || !zary_parser_close (parser, opening))
    return NULL;
  if (zary_scanner_sees_dice (&parser->scanner))
    return zary_parse_pool (parser, opening, g_steal_pointer (&inside));
  return g_steal_pointer (&inside);
}

static ZaryDiceNode *parse_number_or_pool (ZaryParser *parser)
{
  ZaryScanner *scanner = &parser->scanner;
  int start = zary_scanner_next (scanner);
  gint64 number = 1;
  if (zary_scanner_sees_digit (scanner) && !zary_scanner_read_natural (scanner, "", &number))
    return NULL;
  scanner->at = MAX (scanner->at, start);
  ZaryDiceNode *node = zary_parser_make_number (parser, start, number);
  return zary_scanner_sees_dice (scanner) ? zary_parse_pool (parser, start, node) : node;
}

static ZaryDiceNode *parse_operand (ZaryParser *parser)
{
  ZaryScanner *scanner = &parser->scanner;
  if (zary_scanner_sees (scanner, "("))
    return parse_brackets (parser);
  if (zary_scanner_sees (scanner, "{"))
    return zary_parse_mixed_pool (parser);
  if (zary_scanner_sees_digit (scanner) || zary_scanner_sees_dice (scanner))
    return parse_number_or_pool (parser);
  if (zary_sees_call (scanner))
    return zary_parse_call (parser);
  const ZaryDiceNode *named = zary_scanner_peek_name (scanner);
  if (named != NULL)
    return parse_name (parser, named);
  zary_refuse_operand (scanner, zary_call_words);
  return NULL;
}

/* As in "2d6[fire]". */
static gboolean skip_label (ZaryScanner *scanner)
{
  int opening = zary_scanner_next (scanner);
  if (!zary_scanner_accept (scanner, "["))
    return TRUE;
  while (!zary_scanner_accept (scanner, "]")) {
    if (zary_scanner_peek (scanner) == 0)
      return zary_scanner_refuse (scanner, opening, _ ("This bracket is never closed. Add “%s”."),
                                  "]");
    scanner->at = zary_scanner_next (scanner) + 1;
  }
  return TRUE;
}

static ZaryDiceNode *parse_factor (ZaryParser *parser)
{
  int start = zary_scanner_next (&parser->scanner);
  gboolean negative = FALSE;
  while (zary_scanner_accept (&parser->scanner, "-"))
    negative = !negative;
  g_autoptr (ZaryDiceNode) operand = parse_operand (parser);
  if (operand != NULL && negative)
    operand = zary_parser_make_multiple (parser, start, g_steal_pointer (&operand), -1);
  return operand != NULL && skip_label (&parser->scanner) ? g_steal_pointer (&operand) : NULL;
}

/* Takes both operands. */
static ZaryDiceNode *join (ZaryParser *parser, int start, ZaryDiceNodeKind kind, ZaryDiceNode *left,
                           ZaryDiceNode *right)
{
  ZaryDiceNode *number = right->kind == ZARY_DICE_NODE_NUMBER ? right : left;
  if (kind == ZARY_DICE_NODE_PRODUCT && number->kind == ZARY_DICE_NODE_NUMBER) {
    ZaryDiceNode *multiple =
        zary_parser_make_multiple (parser, start, number == right ? left : right, number->number);
    zary_dice_node_free (number);
    return multiple;
  }
  ZaryDiceNode *node = zary_dice_node_new (kind);
  g_ptr_array_add (node->children, left);
  g_ptr_array_add (node->children, right);
  return zary_parser_finish (parser, start, node);
}

static ZaryDiceNode *parse_term (ZaryParser *parser)
{
  ZaryScanner *scanner = &parser->scanner;
  int start = zary_scanner_next (scanner);
  g_autoptr (ZaryDiceNode) term = parse_factor (parser);
  while (term != NULL) {
    gboolean divides = zary_scanner_accept (scanner, "/");
    if (!divides && !zary_scanner_accept (scanner, "*"))
      break;
    ZaryDiceNode *factor = parse_factor (parser);
    if (factor == NULL)
      return NULL;
    term = join (parser, start, divides ? ZARY_DICE_NODE_QUOTIENT : ZARY_DICE_NODE_PRODUCT,
                 g_steal_pointer (&term), factor);
  }
  return g_steal_pointer (&term);
}

ZaryDiceNode *zary_parse_roll (ZaryParser *parser)
{
  ZaryScanner *scanner = &parser->scanner;
  int start = zary_scanner_next (scanner);
  g_autoptr (ZaryDiceNode) sum = zary_dice_node_new (ZARY_DICE_NODE_SUM);
  /* A minus is left for the term to read as its sign. */
  do {
    if (!zary_parser_adopt (sum, parse_term (parser)))
      return NULL;
  } while (zary_scanner_accept (scanner, "+") || zary_scanner_sees (scanner, "-"));
  if (sum->children->len == 1)
    return g_ptr_array_steal_index (sum->children, 0);
  return zary_parser_finish (parser, start, g_steal_pointer (&sum));
}

static int compare_ranges (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const ZaryDiceRange *) a)->from;
  gint64 second = ((const ZaryDiceRange *) b)->from;
  return (first > second) - (first < second);
}

static ZaryDiceTest make_set (GArray *items)
{
  g_array_sort (items, compare_ranges);
  ZaryDiceRange *ranges = (gpointer) items->data;
  guint last = 0;
  for (guint i = 1; i < items->len; i++) {
    if (ranges[i].from <= ranges[last].to + 1)
      ranges[last].to = MAX (ranges[last].to, ranges[i].to);
    else
      ranges[++last] = ranges[i];
  }
  return (ZaryDiceTest){ ZARY_RELATION_ONE_OF, ranges[0].from, ranges[last].to,
                         g_array_ref (g_array_set_size (items, last + 1)) };
}

static gboolean parse_set (ZaryParser *parser, ZaryDiceTest *test)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (ZaryDiceRange));
  int opening;
  if (!zary_parser_open (parser, &opening))
    return FALSE;
  do {
    ZaryDiceRange item;
    if (!zary_scanner_read_range (
            &parser->scanner, _ ("A total is missing. List them as in “2d6 = {5,6,9}”."), &item))
      return FALSE;
    g_array_append_val (items, item);
  } while (zary_scanner_accept (&parser->scanner, ","));
  *test = make_set (items);
  return zary_parser_close (parser, opening);
}

/* @low has been read, and the two dots after it. */
static gboolean parse_band (ZaryParser *parser, const ZaryDiceNode *low, ZaryDiceTest *test)
{
  g_autoptr (ZaryDiceNode) high = zary_parse_roll (parser);
  if (high == NULL)
    return FALSE;
  if (test->relation != ZARY_RELATION_EXACTLY || low->kind != ZARY_DICE_NODE_NUMBER ||
      high->kind != ZARY_DICE_NODE_NUMBER)
    return zary_scanner_refuse (
        &parser->scanner, low->at,
        _ ("A range of totals has “=” before it and a number at each end, as in “2d6 = 7..9”."));
  *test = (ZaryDiceTest){ ZARY_RELATION_BETWEEN, low->number, high->number };
  return zary_scanner_check_range (&parser->scanner, low->at,
                                   (ZaryDiceRange){ low->number, high->number });
}

/* Braces that hold anything but numbers are a mixed pool. */
static gboolean sees_set (ZaryScanner *scanner)
{
  int start = scanner->at;
  gboolean seen = zary_scanner_accept (scanner, "{") &&
                  (zary_scanner_sees_only (scanner, "0123456789-,.", '}') ||
                   zary_scanner_sees_only (scanner, "0123456789-,.", 0));
  scanner->at = start;
  return seen;
}

ZaryDiceNode *zary_parse_test (ZaryParser *parser, ZaryRelation relation)
{
  ZaryScanner *scanner = &parser->scanner;
  g_autoptr (ZaryDiceNode) node = zary_dice_node_new (ZARY_DICE_NODE_TEST);
  node->test.relation = relation;
  if (relation == ZARY_RELATION_EXACTLY && sees_set (scanner)) {
    if (!parse_set (parser, &node->test))
      return NULL;
  } else {
    g_autoptr (ZaryDiceNode) right = zary_parser_need_whole (parser, zary_parse_roll (parser));
    if (right == NULL)
      return NULL;
    if (!zary_scanner_accept (scanner, "..")) {
      g_ptr_array_add (node->children, g_steal_pointer (&right));
      return g_steal_pointer (&node);
    }
    if (!parse_band (parser, right, &node->test))
      return NULL;
  }
  g_ptr_array_add (node->children, zary_parser_make_number (parser, scanner->at, 0));
  return g_steal_pointer (&node);
}

ZaryDiceNode *zary_parse_tested (ZaryParser *parser)
{
  int start = zary_scanner_next (&parser->scanner);
  g_autoptr (ZaryDiceNode) left = zary_parse_roll (parser);
  ZaryRelation relation;
  if (left == NULL || !zary_scanner_accept_relation (&parser->scanner, &relation))
    return g_steal_pointer (&left);

  left = zary_parser_need_whole (parser, g_steal_pointer (&left));
  ZaryDiceNode *test = left != NULL ? zary_parse_test (parser, relation) : NULL;
  if (test == NULL)
    return NULL;
  g_ptr_array_insert (test->children, 0, g_steal_pointer (&left));
  return zary_parser_finish (parser, start, test);
}
