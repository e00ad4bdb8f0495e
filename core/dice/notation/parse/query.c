#include "core/dice/notation/parse/query.h"

#include <glib/gi18n-lib.h>

#include "core/dice/notation/parse/call.h"
#include "core/dice/notation/parse/mistakes.h"
#include "core/dice/notation/parse/roll.h"
#include "core/dice/tree/measure.h"

/* Totals go to GMP as long. */
G_STATIC_ASSERT (sizeof (long) == sizeof (gint64));

typedef struct {
  ZaryParser parser;
  ZaryDiceQuery *query;
  GPtrArray *lets;    /* each without its body yet */
  GPtrArray *numbers; /* that names stand for */
} Reader;

/* Steps over a word that can become a name, and returns it in lower case. */
static char *read_new_name (ZaryScanner *scanner)
{
  int start = zary_scanner_next (scanner);
  g_autofree char *word = zary_scanner_peek_word (scanner);
  gboolean taken =
      zary_scanner_sees_dice (scanner) || zary_sees_call (scanner) || g_str_equal (word, "for");
  gboolean given = zary_scanner_peek_name (scanner) != NULL;
  zary_scanner_skip_word (scanner);
  g_autofree char *typed = zary_scanner_copy (scanner, start, scanner->at);
  if (*word == '\0' || zary_scanner_sees_digit (scanner))
    zary_scanner_refuse (scanner, start,
                         _ ("A name is a word of Latin or Cyrillic letters, without digits."));
  else if (taken)
    zary_scanner_refuse (scanner, start, _ ("“%s” already has a meaning, so it cannot be a name."),
                         typed);
  else if (given)
    zary_scanner_refuse (scanner, start, _ ("“%s” has been given already. Choose another name."),
                         typed);
  else
    return g_steal_pointer (&word);
  return NULL;
}

static gboolean read_sweep_values (ZaryScanner *scanner, const char *expected, GArray *values)
{
  do {
    int start = zary_scanner_next (scanner);
    ZaryDiceRange range;
    if (!zary_scanner_read_range (scanner, expected, &range))
      return FALSE;
    if (range.to - range.from >= ZARY_DICE_MAX_SWEEP - (gint64) values->len)
      return zary_scanner_refuse_limit (scanner, start, _ ("A sweep is limited to %s values."),
                                        ZARY_DICE_MAX_SWEEP);
    for (gint64 value = range.from; value <= range.to; value++)
      g_array_append_val (values, value);
  } while (zary_scanner_accept (scanner, ","));
  return TRUE;
}

static gboolean read_sweep (Reader *reader, guint step)
{
  ZaryScanner *scanner = &reader->parser.scanner;
  ZaryDiceQuery *query = reader->query;
  if (!zary_scanner_accept_word (scanner, "for"))
    return TRUE;
  const char *expected = _ ("A sweep begins as in “for n=1..10:” or “for s=4,6,8:”.");
  int start = zary_scanner_next (scanner);
  g_autofree char *word = read_new_name (scanner);
  if (word == NULL)
    return FALSE;
  query->sweep_name = zary_scanner_copy (scanner, start, scanner->at);
  if (!zary_scanner_accept (scanner, "="))
    return zary_scanner_refuse (scanner, zary_scanner_next (scanner), "%s", expected);
  if (!read_sweep_values (scanner, expected, query->sweep_values))
    return FALSE;
  if (!zary_scanner_accept (scanner, ":"))
    return zary_scanner_refuse (scanner, zary_scanner_next (scanner), "%s", expected);

  ZaryDiceNode *number = zary_parser_make_number (
      &reader->parser, start, g_array_index (query->sweep_values, gint64, step));
  g_ptr_array_add (reader->numbers, number);
  g_hash_table_insert (scanner->names, g_steal_pointer (&word), number);
  return TRUE;
}

static gboolean sees_naming (ZaryScanner *scanner)
{
  int start = scanner->at;
  g_autofree char *word = zary_scanner_peek_word (scanner);
  zary_scanner_skip_word (scanner);
  while (zary_scanner_sees_digit (scanner))
    scanner->at = zary_scanner_next (scanner) + 1;
  gboolean seen = *word != '\0' && zary_scanner_sees (scanner, ":=");
  scanner->at = start;
  return seen;
}

/* Takes @value. A number, or another name, needs no roll of its own. */
static const ZaryDiceNode *bind (Reader *reader, int start, int end, ZaryDiceNode *value)
{
  if (value->kind == ZARY_DICE_NODE_NUMBER || value->kind == ZARY_DICE_NODE_NAME) {
    g_ptr_array_add (reader->numbers, value);
    return value->kind == ZARY_DICE_NODE_NAME ? value->binding : value;
  }
  ZaryDiceNode *let = zary_dice_node_new (ZARY_DICE_NODE_LET);
  g_ptr_array_add (let->children, value);
  g_ptr_array_add (reader->lets, let);
  let->index = reader->lets->len;
  let->at = start;
  let->text = zary_scanner_copy (&reader->parser.scanner, start, end);
  return let;
}

static gboolean read_naming (Reader *reader)
{
  ZaryParser *parser = &reader->parser;
  ZaryScanner *scanner = &parser->scanner;
  int start = zary_scanner_next (scanner);
  g_autofree char *word = read_new_name (scanner);
  int end = scanner->at;
  if (word == NULL || !zary_scanner_accept (scanner, ":="))
    return FALSE;
  ZaryDiceNode *value = zary_parser_need_whole (parser, zary_parse_tested (parser));
  if (value == NULL)
    return FALSE;
  g_hash_table_insert (scanner->names, g_steal_pointer (&word),
                       (gpointer) bind (reader, start, end, value));
  if (zary_scanner_accept (scanner, ";"))
    return TRUE;
  if (zary_scanner_peek (scanner) != 0 && !zary_scanner_sees (scanner, ",") &&
      zary_scanner_peek_name (scanner) == NULL)
    return zary_refuse_leftover (scanner, FALSE);
  return zary_scanner_refuse (
      scanner, zary_scanner_next (scanner),
      _ ("After a named roll come “;” and what to do with it, as in “a:=d20; a+a”."));
}

/* The total becomes the left less the right. */
static gboolean oppose (Reader *reader, ZaryDiceNode *right)
{
  ZaryDiceQuery *query = reader->query;
  g_autoptr (ZaryDiceNode) sum = zary_dice_node_new (ZARY_DICE_NODE_SUM);
  g_autoptr (ZaryDiceNode) negative = zary_dice_node_new (ZARY_DICE_NODE_MULTIPLE);
  int start = query->tree->at;
  int right_start = right->at;
  negative->number = -1;
  g_ptr_array_add (negative->children, right);
  g_ptr_array_add (sum->children, g_steal_pointer (&query->tree));
  query->opposed = TRUE;
  query->roll_varies = reader->parser.scanner.numbers_named > 0;
  if (zary_parser_adopt (
          sum, zary_parser_finish (&reader->parser, right_start, g_steal_pointer (&negative))))
    query->tree = zary_parser_finish (&reader->parser, start, g_steal_pointer (&sum));
  return query->tree != NULL;
}

static gboolean read_test (Reader *reader, ZaryRelation relation)
{
  ZaryScanner *scanner = &reader->parser.scanner;
  ZaryDiceQuery *query = reader->query;
  /* A bare target may be any whole number. */
  int start = scanner->at;
  if (!zary_scanner_accept (scanner, "+"))
    zary_scanner_accept (scanner, "-");
  gboolean bare =
      zary_scanner_sees_digit (scanner) && zary_scanner_sees_only (scanner, "0123456789", 0);
  scanner->at = start;
  if (bare) {
    gboolean read = zary_scanner_read_big_integer (scanner, "", query->target);
    query->test = (ZaryDiceTest){ relation, zary_dice_clamp_target (query->target) };
    return read;
  }

  query->ending = zary_parse_test (&reader->parser, relation);
  if (query->ending == NULL)
    return FALSE;
  query->test = query->ending->test;
  const ZaryDiceNode *right = zary_dice_node_get_child (query->ending, 0);
  if (right->kind != ZARY_DICE_NODE_NUMBER)
    return oppose (reader, g_ptr_array_steal_index (query->ending->children, 0));
  query->test.value += right->number;
  mpz_set_si (query->target, query->test.value);
  return TRUE;
}

static gboolean wrap_in_names (Reader *reader)
{
  ZaryDiceQuery *query = reader->query;
  while (reader->lets->len > 0) {
    ZaryDiceNode *let = g_ptr_array_steal_index (reader->lets, reader->lets->len - 1);
    g_ptr_array_add (let->children, query->tree);
    zary_dice_node_measure (let);
    query->tree = let;
  }
  return query->tree->dice <= ZARY_DICE_MAX_DICE ||
         zary_scanner_refuse_limit (&reader->parser.scanner, query->tree->at,
                                    _ ("A roll is limited to %s dice."), ZARY_DICE_MAX_DICE);
}

static gboolean read_query (Reader *reader, guint step)
{
  ZaryScanner *scanner = &reader->parser.scanner;
  ZaryDiceQuery *query = reader->query;
  int start = zary_scanner_next (scanner);
  if (!zary_scanner_accept (scanner, "/roll"))
    zary_scanner_accept (scanner, "/r");
  int sweep = zary_scanner_next (scanner);
  if (!read_sweep (reader, step))
    return FALSE;
  int left = zary_scanner_next (scanner);
  query->sweep_text = zary_scanner_copy (scanner, sweep, left);
  while (sees_naming (scanner))
    if (!read_naming (reader))
      return FALSE;

  query->tree = zary_parser_need_whole (&reader->parser, zary_parse_roll (&reader->parser));
  if (query->tree == NULL)
    return FALSE;
  query->left = zary_scanner_copy (scanner, left, scanner->at);
  query->roll_varies = scanner->numbers_named > 0;
  ZaryRelation relation;
  query->tested = zary_scanner_accept_relation (scanner, &relation);
  if (query->tested) {
    int right = zary_scanner_next (scanner);
    if (!read_test (reader, relation))
      return FALSE;
    query->right = zary_scanner_copy (scanner, right, scanner->at);
  }
  query->body = zary_scanner_copy (scanner, left, scanner->at);
  query->text = zary_scanner_copy (scanner, start, scanner->at);
  return zary_scanner_peek (scanner) == 0 ? wrap_in_names (reader)
                                          : zary_refuse_leftover (scanner, FALSE);
}

gboolean zary_parse_query (ZaryDiceQuery *self, const char *text, guint step, guint least_depth,
                           GPtrArray **spellings, GError **error)
{
  mpz_init (self->target);
  self->sweep_values = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->notes = zary_dice_notes_new ();
  g_autoptr (GPtrArray) lets =
      g_ptr_array_new_with_free_func ((GDestroyNotify) zary_dice_node_free);
  g_autoptr (GPtrArray) numbers =
      g_ptr_array_new_with_free_func ((GDestroyNotify) zary_dice_node_free);
  Reader reader = { { .least_depth = least_depth, .notes = self->notes }, self, lets, numbers };

  gboolean read =
      zary_scanner_init (&reader.parser.scanner, text, error) && read_query (&reader, step);
  if (!read && spellings != NULL)
    *spellings = g_ptr_array_ref (reader.parser.scanner.spellings);
  zary_scanner_clear (&reader.parser.scanner);
  return read;
}

void zary_dice_query_clear (ZaryDiceQuery *self)
{
  g_free (self->sweep_name);
  g_array_unref (self->sweep_values);
  g_clear_pointer (&self->tree, zary_dice_node_free);
  g_clear_pointer (&self->ending, zary_dice_node_free);
  mpz_clear (self->target);
  g_free (self->text);
  g_free (self->body);
  g_free (self->sweep_text);
  g_free (self->left);
  g_free (self->right);
  g_ptr_array_unref (self->notes);
}
