#include "core/dice/notation/parse/parser.h"

#include <glib/gi18n-lib.h>

#include "core/dice/notation/parse/mistakes.h"
#include "core/dice/tree/evaluate.h"
#include "core/dice/tree/measure.h"

static gboolean check_limits (const ZaryParser *self, const ZaryDiceNode *node)
{
  if (node->dice > ZARY_DICE_MAX_DICE)
    return zary_scanner_refuse_limit (&self->scanner, node->at, _ ("A roll is limited to %s dice."),
                                      ZARY_DICE_MAX_DICE);
  return fmax (node->reach, node->denominator) <= (double) ZARY_DICE_MAX_TOTAL ||
         zary_scanner_refuse_limit (&self->scanner, node->at,
                                    _ ("Totals, and the steps towards them, are limited to ±%s."),
                                    ZARY_DICE_MAX_TOTAL);
}

ZaryDiceNode *zary_parser_finish (ZaryParser *self, int start, ZaryDiceNode *node)
{
  g_autoptr (ZaryDiceNode) finished = node;
  g_free (node->text);
  node->at = start;
  node->text = zary_scanner_copy (&self->scanner, start, self->scanner.at);
  zary_dice_node_measure (node);
  if (!check_limits (self, node))
    return NULL;
  if (node->kind == ZARY_DICE_NODE_NUMBER || node->rolls || node->latest_name > 0)
    return g_steal_pointer (&finished);

  /* A division by 0 is left for the count to find, since its branch may never be taken. */
  ZaryEvaluator evaluator = { 0 };
  ZaryFraction value = zary_dice_node_evaluate (node, &evaluator);
  if (evaluator.zero_divisor != NULL || value.denominator != 1)
    return g_steal_pointer (&finished);
  return zary_parser_make_number (self, start, value.numerator);
}

ZaryDiceNode *zary_parser_make_number (ZaryParser *self, int start, gint64 number)
{
  ZaryDiceNode *node = zary_dice_node_new (ZARY_DICE_NODE_NUMBER);
  node->number = number;
  return zary_parser_finish (self, start, node);
}

ZaryDiceNode *zary_parser_make_multiple (ZaryParser *self, int start, ZaryDiceNode *node,
                                         gint64 factor)
{
  double reach = node->reach * fmax (fabs ((double) factor), 1);
  if (node->kind == ZARY_DICE_NODE_MULTIPLE && node->number != 0 &&
      reach <= (double) ZARY_DICE_MAX_TOTAL) {
    node->number *= factor;
    return zary_parser_finish (self, start, node);
  }
  ZaryDiceNode *multiple = zary_dice_node_new (ZARY_DICE_NODE_MULTIPLE);
  multiple->number = factor;
  g_ptr_array_add (multiple->children, node);
  return zary_parser_finish (self, start, multiple);
}

ZaryDiceNode *zary_parser_need_whole (ZaryParser *self, ZaryDiceNode *node)
{
  if (node == NULL || !node->fractional)
    return node;
  static const char *const roundings[] = { "floor", "ceil", "round" };
  int end = node->at + (int) g_utf8_strlen (node->text, -1);
  for (gsize i = 0; i < G_N_ELEMENTS (roundings); i++)
    zary_scanner_offer (&self->scanner, node->at, end, "%s(%s)", roundings[i], node->text);
  zary_scanner_refuse (&self->scanner, node->at,
                       _ ("Programs disagree on what is left of a division. Write “floor(%s)” to "
                          "round down, “ceil” to round up or “round” for the nearest."),
                       node->text);
  zary_dice_node_free (node);
  return NULL;
}

gboolean zary_parser_adopt (ZaryDiceNode *node, ZaryDiceNode *child)
{
  if (child != NULL)
    g_ptr_array_add (node->children, child);
  return child != NULL;
}

gboolean zary_parser_open (ZaryParser *self, int *opening)
{
  *opening = zary_scanner_next (&self->scanner);
  self->scanner.at = *opening + 1;
  return ++self->brackets <= ZARY_DICE_MAX_BRACKETS ||
         zary_scanner_refuse_limit (&self->scanner, *opening,
                                    _ ("Brackets are limited to a depth of %s."),
                                    ZARY_DICE_MAX_BRACKETS);
}

gboolean zary_parser_close (ZaryParser *self, int opening)
{
  ZaryScanner *scanner = &self->scanner;
  gunichar bracket = scanner->characters[opening];
  const char *closing = bracket == '(' ? ")" : bracket == '[' ? "]" : "}";
  self->brackets--;
  if (zary_scanner_accept (scanner, closing))
    return TRUE;
  if (zary_scanner_sees_only (scanner, ")]}", 0))
    return zary_scanner_refuse (scanner, opening, _ ("This bracket is never closed. Add “%s”."),
                                closing);
  return zary_refuse_leftover (scanner, TRUE);
}
