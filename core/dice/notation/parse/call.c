#include "core/dice/notation/parse/call.h"

#include <glib/gi18n-lib.h>

#include "core/dice/notation/parse/notes.h"
#include "core/dice/notation/parse/pool.h"
#include "core/dice/notation/parse/roll.h"

typedef struct {
  ZaryDiceNodeKind kind;
  ZaryPoolFunction function;
  guint least, most; /* arguments */
  const char *example;
} Signature;

const char *const zary_call_words[] = {
  "max",     "min",    "if",  "floor", "ceil", "round",    "abs", "count",
  "highest", "lowest", "nth", "match", "sets", "straight", NULL,
};

/* In the same order. */
static const Signature signatures[] = {
  { ZARY_DICE_NODE_MAX, 0, 2, G_MAXUINT, "max(d8, d6)" },
  { ZARY_DICE_NODE_MIN, 0, 2, G_MAXUINT, "min(d8, d6)" },
  { ZARY_DICE_NODE_IF, 0, 3, 3, "if(d20 >= 11, 2d6, 0)" },
  { ZARY_DICE_NODE_FLOOR, 0, 1, 1, "floor(8d6/2)" },
  { ZARY_DICE_NODE_CEIL, 0, 1, 1, "ceil(8d6/2)" },
  { ZARY_DICE_NODE_ROUND, 0, 1, 1, "round(8d6/2)" },
  { ZARY_DICE_NODE_ABS, 0, 1, 1, "abs(d6-d6)" },
  { ZARY_DICE_NODE_CALL, ZARY_FUNCTION_COUNT, 2, 2, "count(5d6, >=5)" },
  { ZARY_DICE_NODE_CALL, ZARY_FUNCTION_HIGHEST, 1, 2, "highest(4d6, 3)" },
  { ZARY_DICE_NODE_CALL, ZARY_FUNCTION_LOWEST, 1, 2, "lowest(4d6, 3)" },
  { ZARY_DICE_NODE_CALL, ZARY_FUNCTION_NTH, 2, 2, "nth(3d20, 2)" },
  { ZARY_DICE_NODE_CALL, ZARY_FUNCTION_MATCH, 1, 1, "match(5d6)" },
  { ZARY_DICE_NODE_CALL, ZARY_FUNCTION_SETS, 2, 2, "sets(6d6, 2)" },
  { ZARY_DICE_NODE_CALL, ZARY_FUNCTION_STRAIGHT, 1, 1, "straight(5d6)" },
};

G_STATIC_ASSERT (G_N_ELEMENTS (signatures) + 1 == G_N_ELEMENTS (zary_call_words));

gboolean zary_sees_call (const ZaryScanner *scanner)
{
  g_autofree char *word = zary_scanner_peek_word (scanner);
  return g_strv_contains (zary_call_words, word);
}

static gboolean refuse_arguments (const ZaryScanner *scanner, int at, guint which)
{
  if (signatures[which].most == G_MAXUINT)
    return zary_scanner_refuse (
        scanner, at, _ ("“max” and “min” choose among two or more rolls, as in “max(d8, d6)”."));
  return zary_scanner_refuse (scanner, at, _ ("“%s” is written as in “%s”."),
                              zary_call_words[which], signatures[which].example);
}

static ZaryDiceNode *parse_argument (ZaryParser *parser, ZaryDiceNode *node)
{
  gboolean first = node->children->len == 0;
  gboolean on_pool = node->kind == ZARY_DICE_NODE_CALL;
  gboolean compares = on_pool && !first && node->function == ZARY_FUNCTION_COUNT &&
                      zary_scanner_accept_relation (&parser->scanner, &node->test.relation);
  ZaryDiceNode *argument = compares ? zary_parse_roll (parser) : zary_parse_tested (parser);
  if (on_pool || (first && node->kind == ZARY_DICE_NODE_IF))
    argument = zary_parser_need_whole (parser, argument);
  return on_pool && first ? zary_parser_need_pool (parser, argument) : argument;
}

static gboolean parse_arguments (ZaryParser *parser, guint which, ZaryDiceNode *node)
{
  ZaryScanner *scanner = &parser->scanner;
  int opening = zary_scanner_next (scanner);
  if (!zary_scanner_sees (scanner, "("))
    return refuse_arguments (scanner, opening, which);
  if (!zary_parser_open (parser, &opening))
    return FALSE;
  do {
    if (!zary_parser_adopt (node, parse_argument (parser, node)))
      return FALSE;
  } while (zary_scanner_accept (scanner, ","));
  guint count = node->children->len;
  return zary_parser_close (parser, opening) &&
         ((count >= signatures[which].least && count <= signatures[which].most) ||
          refuse_arguments (scanner, opening, which));
}

ZaryDiceNode *zary_parse_call (ZaryParser *parser)
{
  int start = zary_scanner_next (&parser->scanner);
  guint which = 0;
  while (!zary_scanner_accept_word (&parser->scanner, zary_call_words[which]))
    which++;
  g_autoptr (ZaryDiceNode) node = zary_dice_node_new (signatures[which].kind);
  node->function = signatures[which].function;
  if (!parse_arguments (parser, which, node))
    return NULL;

  if (node->kind == ZARY_DICE_NODE_CALL) {
    node->index = parser->uses++;
    if (node->children->len == 1)
      g_ptr_array_add (node->children, zary_parser_make_number (parser, parser->scanner.at, 1));
    zary_note_rolled_amount (parser, start, node);
  }
  return zary_parser_finish (parser, start, g_steal_pointer (&node));
}
