/* The arithmetic around the pools, by recursive descent. */
#include "core/dice/notation/parse.h"

#include <glib/gi18n-lib.h>

typedef struct {
  ZaryScanner *scanner;
  guint brackets; /* open now */
  gint64 dice;    /* so far */
} Parser;

static ZaryDiceNode *parse_sum (Parser *parser);

/* Takes @node, which begins at the character @start. */
static ZaryDiceNode *check_reach (const Parser *parser, int start, ZaryDiceNode *node)
{
  if (node->reach <= (double) ZARY_DICE_MAX_TOTAL)
    return node;
  zary_scanner_refuse_limit (parser->scanner, start,
                             _ ("Totals, and the steps towards them, are limited to ±%s."),
                             ZARY_DICE_MAX_TOTAL);
  zary_dice_node_free (node);
  return NULL;
}

static gboolean take_dice (Parser *parser, int start, gint64 dice)
{
  parser->dice += dice;
  return parser->dice <= ZARY_DICE_MAX_DICE ||
         zary_scanner_refuse_limit (parser->scanner, start, _ ("A roll is limited to %s dice."),
                                    ZARY_DICE_MAX_DICE);
}

/* Where every result explodes, the extra rolls are dice like any others. */
static gint64 count_certain_extras (const ZaryPool *pool)
{
  if (pool->depth == 0)
    return 0;
  g_autoptr (GArray) results = zary_pool_list_results (pool);
  for (guint i = 0; i < results->len; i++)
    if (!zary_dice_test_passes (pool->trigger, g_array_index (results, gint64, i)))
      return 0;
  return (gint64) pool->count * pool->depth;
}

static ZaryDiceNode *parse_pool (Parser *parser, int start, gint64 count)
{
  ZaryScanner *scanner = parser->scanner;
  if (!take_dice (parser, start, count))
    return NULL;

  g_autoptr (ZaryPool) pool = zary_pool_new ();
  pool->count = (guint) count;
  if (!zary_parse_faces (scanner, pool) || !zary_parse_modifiers (scanner, start, pool) ||
      !take_dice (parser, start, count_certain_extras (pool)))
    return NULL;
  pool->text = zary_scanner_copy (scanner, start, scanner->at);
  return check_reach (parser, start, zary_dice_node_new_pool (g_steal_pointer (&pool)));
}

static ZaryDiceNode *parse_number_or_pool (Parser *parser)
{
  ZaryScanner *scanner = parser->scanner;
  int start = zary_scanner_next (scanner);
  gint64 number = 1;
  if (zary_scanner_sees_digit (scanner) && !zary_scanner_read_natural (scanner, "", &number))
    return NULL;
  if (zary_scanner_accept_die_letter (scanner))
    return parse_pool (parser, start, number);
  return zary_dice_node_new_number (number);
}

static gboolean close_bracket (Parser *parser, int opening)
{
  ZaryScanner *scanner = parser->scanner;
  parser->brackets--;
  if (zary_scanner_accept (scanner, ")"))
    return TRUE;
  if (zary_scanner_peek (scanner) == 0)
    return zary_scanner_refuse (scanner, opening, _ ("This bracket is never closed. Add “)”."));
  return zary_refuse_leftover (scanner);
}

/* From the opening bracket to the closing one. Only max and min hold a list. */
static ZaryDiceNode *parse_brackets (Parser *parser, ZaryDiceNodeKind kind)
{
  ZaryScanner *scanner = parser->scanner;
  int opening = zary_scanner_next (scanner);
  gboolean bracketed = zary_scanner_accept (scanner, "(");
  if (++parser->brackets > ZARY_DICE_MAX_BRACKETS) {
    zary_scanner_refuse_limit (scanner, opening, _ ("Brackets are limited to a depth of %s."),
                               ZARY_DICE_MAX_BRACKETS);
    return NULL;
  }

  g_autoptr (GPtrArray) items = zary_dice_node_array_new ();
  while (bracketed &&
         (items->len == 0 || (kind != ZARY_DICE_NODE_SUM && zary_scanner_accept (scanner, ",")))) {
    ZaryDiceNode *item = parse_sum (parser);
    if (item == NULL)
      return NULL;
    g_ptr_array_add (items, item);
  }
  if (bracketed && !close_bracket (parser, opening))
    return NULL;
  if (kind != ZARY_DICE_NODE_SUM && items->len < 2) {
    zary_scanner_refuse (
        scanner, opening,
        _ ("“max” and “min” choose among two or more rolls, as in “max(d8, d6)”."));
    return NULL;
  }
  return zary_dice_node_new_list (kind, g_steal_pointer (&items));
}

static ZaryDiceNode *parse_operand (Parser *parser)
{
  ZaryScanner *scanner = parser->scanner;
  if (zary_scanner_sees (scanner, "("))
    return parse_brackets (parser, ZARY_DICE_NODE_SUM);
  if (zary_scanner_accept (scanner, "max"))
    return parse_brackets (parser, ZARY_DICE_NODE_MAX);
  if (zary_scanner_accept (scanner, "min"))
    return parse_brackets (parser, ZARY_DICE_NODE_MIN);
  if (zary_scanner_sees_digit (scanner) || zary_scanner_sees_die_letter (scanner))
    return parse_number_or_pool (parser);
  zary_refuse_operand (scanner);
  return NULL;
}

static ZaryDiceNode *parse_factor (Parser *parser)
{
  gboolean negative = FALSE;
  while (zary_scanner_accept (parser->scanner, "-"))
    negative = !negative;
  ZaryDiceNode *operand = parse_operand (parser);
  return operand != NULL && negative ? zary_dice_node_new_multiple (operand, -1) : operand;
}

/* Takes both factors. */
static ZaryDiceNode *multiply (const Parser *parser, int star, ZaryDiceNode *left,
                               ZaryDiceNode *right)
{
  g_autoptr (ZaryDiceNode) number = right->kind == ZARY_DICE_NODE_NUMBER ? right : left;
  g_autoptr (ZaryDiceNode) other = number == right ? left : right;
  if (number->kind != ZARY_DICE_NODE_NUMBER) {
    zary_scanner_refuse (parser->scanner, star,
                         _ ("Dice can be multiplied by a number, as in “2*d6”, but not by dice."));
    return NULL;
  }
  return check_reach (parser, star,
                      zary_dice_node_new_multiple (g_steal_pointer (&other), number->number));
}

static ZaryDiceNode *parse_term (Parser *parser)
{
  g_autoptr (ZaryDiceNode) term = parse_factor (parser);
  while (term != NULL && zary_scanner_accept (parser->scanner, "*")) {
    int star = parser->scanner->at - 1;
    ZaryDiceNode *factor = parse_factor (parser);
    if (factor == NULL)
      return NULL;
    term = multiply (parser, star, g_steal_pointer (&term), factor);
  }
  return g_steal_pointer (&term);
}

static ZaryDiceNode *parse_sum (Parser *parser)
{
  ZaryScanner *scanner = parser->scanner;
  int start = zary_scanner_next (scanner);
  g_autoptr (GPtrArray) terms = zary_dice_node_array_new ();
  /* A minus is left for the term to read as its sign. */
  do {
    ZaryDiceNode *term = parse_term (parser);
    if (term == NULL)
      return NULL;
    g_ptr_array_add (terms, term);
  } while (zary_scanner_accept (scanner, "+") || zary_scanner_sees (scanner, "-"));
  return check_reach (parser, start,
                      zary_dice_node_new_list (ZARY_DICE_NODE_SUM, g_steal_pointer (&terms)));
}

ZaryDiceNode *zary_parse_roll (ZaryScanner *scanner)
{
  Parser parser = { .scanner = scanner };
  return parse_sum (&parser);
}
