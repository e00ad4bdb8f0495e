#include "core/dice/notation/parse/pool.h"

#include <glib/gi18n-lib.h>

#include "core/dice/notation/parse/faces.h"
#include "core/dice/notation/parse/modifiers.h"
#include "core/dice/notation/parse/notes.h"
#include "core/dice/notation/parse/roll.h"

static ZaryDiceNode *pool_node_new (ZaryDieKind die)
{
  ZaryDiceNode *node = zary_dice_node_new (ZARY_DICE_NODE_POOL);
  node->pool = zary_pool_new ();
  node->pool->die = die;
  return node;
}

/* A negative number is left for the count to find, since its branch may never be taken. */
static gboolean set_count (ZaryParser *parser, int start, ZaryDiceNode *node)
{
  const ZaryDiceNode *count = zary_dice_node_get_child (node, 0);
  double most = count->bounds.counted.high;
  if (most > ZARY_DICE_MAX_DICE)
    return zary_scanner_refuse_limit (&parser->scanner, start, _ ("A roll is limited to %s dice."),
                                      ZARY_DICE_MAX_DICE);
  node->pool->count = (guint) fmax (most, 0);
  node->pool->count_varies = count->kind != ZARY_DICE_NODE_NUMBER || most < 0;
  return TRUE;
}

static ZaryDiceNode *parse_inside (ZaryParser *parser, int *opening)
{
  g_autoptr (ZaryDiceNode) inside =
      zary_parser_open (parser, opening)
          ? zary_parser_need_whole (parser, zary_parse_tested (parser))
          : NULL;
  return inside != NULL && zary_parser_close (parser, *opening) ? g_steal_pointer (&inside) : NULL;
}

static gboolean refuse_rolled_sides (ZaryScanner *scanner, int start, int opening)
{
  g_autofree char *dice = zary_scanner_copy (scanner, start, opening);
  g_autofree char *roll = zary_scanner_copy (scanner, opening + 1, scanner->at - 1);
  g_autofree char *afresh = g_strdup_printf ("%s[%s]", dice, roll);
  g_autofree char *named = g_strdup_printf ("s:=%s; %s(s)", roll, dice);
  zary_scanner_offer (scanner, start, scanner->at, "%s", afresh);
  if (start == 0)
    zary_scanner_offer (scanner, start, scanner->at, "%s", named);
  return zary_scanner_refuse (
      scanner, opening,
      _ ("Programs disagree on a roll in round brackets after “d”. Write “%s” to roll it for each "
         "die, or “%s” for a rolled number of faces."),
      afresh, named);
}

static gboolean parse_sides (ZaryParser *parser, int start, ZaryDiceNode *node)
{
  int opening;
  g_autoptr (ZaryDiceNode) sides = parse_inside (parser, &opening);
  if (sides == NULL)
    return FALSE;
  if (sides->rolls)
    return refuse_rolled_sides (&parser->scanner, start, opening);
  if (!zary_check_sides (&parser->scanner, opening, sides->bounds.counted.high))
    return FALSE;
  if (sides->kind == ZARY_DICE_NODE_NUMBER && sides->number > 0) {
    zary_number_faces (node->pool, sides->number);
    return TRUE;
  }
  node->pool->die = ZARY_DIE_SIDES;
  return zary_parser_adopt (node, g_steal_pointer (&sides));
}

static gboolean parse_die (ZaryParser *parser, int start, ZaryDiceNode *node)
{
  ZaryScanner *scanner = &parser->scanner;
  zary_scanner_accept_die_letter (scanner);
  if (zary_scanner_sees (scanner, "("))
    return parse_sides (parser, start, node);
  if (zary_scanner_sees (scanner, "[")) {
    int opening;
    node->pool->die = ZARY_DIE_ROLL;
    return zary_parser_adopt (node, parse_inside (parser, &opening));
  }
  int faces = zary_scanner_next (scanner);
  if (!zary_parse_faces (scanner, node->pool))
    return FALSE;
  zary_note_digit_dice (parser, faces);
  return TRUE;
}

static ZaryDiceNode *finish_pool (ZaryParser *parser, int start, ZaryDiceNode *node)
{
  if (zary_parse_modifiers (parser, start, node))
    return zary_parser_finish (parser, start, node);
  zary_dice_node_free (node);
  return NULL;
}

ZaryDiceNode *zary_parse_pool (ZaryParser *parser, int start, ZaryDiceNode *count)
{
  g_autoptr (ZaryDiceNode) node = pool_node_new (ZARY_DIE_FACES);
  if (!zary_parser_adopt (node, zary_parser_need_whole (parser, count)) ||
      !set_count (parser, start, node) || !parse_die (parser, start, node))
    return NULL;
  return finish_pool (parser, start, g_steal_pointer (&node));
}

static void count_members (ZaryParser *parser, ZaryDiceNode *node)
{
  zary_pool_set_count (node->pool, node->children->len);
  g_ptr_array_insert (node->children, 0,
                      zary_parser_make_number (parser, parser->scanner.at, node->pool->count));
}

ZaryDiceNode *zary_parse_mixed_pool (ZaryParser *parser)
{
  g_autoptr (ZaryDiceNode) node = pool_node_new (ZARY_DIE_MEMBERS);
  int opening;
  if (!zary_parser_open (parser, &opening))
    return NULL;
  do {
    if (!zary_parser_adopt (node, zary_parser_need_whole (parser, zary_parse_tested (parser))))
      return NULL;
  } while (zary_scanner_accept (&parser->scanner, ","));
  if (!zary_parser_close (parser, opening))
    return NULL;
  count_members (parser, node);
  return finish_pool (parser, opening, g_steal_pointer (&node));
}

ZaryDiceNode *zary_parser_need_pool (ZaryParser *parser, ZaryDiceNode *node)
{
  if (node == NULL || zary_dice_node_resolve (node)->kind == ZARY_DICE_NODE_POOL)
    return node;
  ZaryDiceNode *pool = pool_node_new (ZARY_DIE_MEMBERS);
  g_ptr_array_add (pool->children, node);
  count_members (parser, pool);
  return zary_parser_finish (parser, node->at, pool);
}
