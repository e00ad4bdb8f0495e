#include "core/dice/notation/expression.h"

#include <glib/gi18n-lib.h>

#include "core/dice/notation/parse.h"

/* Totals go to GMP as long. */
G_STATIC_ASSERT (sizeof (long) == sizeof (gint64));

struct ZaryDiceExpr {
  char *text;
  char *roll_text;
  ZaryDiceNode *tree;
  gboolean compares;
  ZaryRelation relation;
  mpz_t target;
};

static gboolean parse_comparison (ZaryDiceExpr *self, ZaryScanner *scanner)
{
  self->compares = zary_scanner_accept_relation (scanner, &self->relation);
  const char *expected = _ ("A comparison ends with one whole number, as in “2d6 >= 7”. "
                            "To set one roll against another, subtract it: “d20 - d12 > 0”.");
  if (self->compares && !zary_scanner_read_big_integer (scanner, expected, self->target))
    return FALSE;
  if (zary_scanner_peek (scanner) == 0)
    return TRUE;
  if (self->compares && !zary_scanner_sees_relation (scanner))
    return zary_scanner_refuse (scanner, zary_scanner_next (scanner), "%s", expected);
  return zary_refuse_leftover (scanner);
}

ZaryDiceExpr *zary_dice_expr_parse (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  ZaryScanner scanner;
  if (!zary_scanner_init (&scanner, text, error))
    return NULL;

  g_autoptr (ZaryDiceExpr) self = g_atomic_rc_box_new0 (ZaryDiceExpr);
  mpz_init (self->target);
  int start = zary_scanner_next (&scanner);
  self->tree = zary_parse_roll (&scanner);
  if (self->tree == NULL)
    return NULL;
  self->roll_text = zary_scanner_copy (&scanner, start, scanner.at);
  if (!parse_comparison (self, &scanner))
    return NULL;
  self->text = zary_scanner_copy (&scanner, start, scanner.at);
  return g_steal_pointer (&self);
}

ZaryDiceExpr *zary_dice_expr_ref (ZaryDiceExpr *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void expr_clear (gpointer data)
{
  ZaryDiceExpr *self = data;
  g_free (self->text);
  g_free (self->roll_text);
  g_clear_pointer (&self->tree, zary_dice_node_free);
  mpz_clear (self->target);
}

void zary_dice_expr_unref (ZaryDiceExpr *self)
{
  g_atomic_rc_box_release_full (self, expr_clear);
}

const char *zary_dice_expr_get_text (const ZaryDiceExpr *self)
{
  return self->text;
}

const char *zary_dice_expr_get_roll_text (const ZaryDiceExpr *self)
{
  return self->roll_text;
}

const ZaryDiceNode *zary_dice_expr_get_tree (const ZaryDiceExpr *self)
{
  return self->tree;
}

mpz_srcptr zary_dice_expr_get_comparison (const ZaryDiceExpr *self, ZaryRelation *relation)
{
  if (!self->compares)
    return NULL;
  if (relation != NULL)
    *relation = self->relation;
  return self->target;
}

char *zary_dice_spell_plain (guint dice, guint faces)
{
  /* Translators: the letter in "3d6". Only d, к and д are understood. */
  return g_strdup_printf ("%u%s%u", dice, C_ ("die letter", "d"), faces);
}
