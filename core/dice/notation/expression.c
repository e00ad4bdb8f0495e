#include "core/dice/notation/expression.h"

#include "core/dice/notation/parse/query.h"
#include "core/number/format.h"

struct ZaryDiceExpr {
  ZaryDiceQuery query;
  guint step, least_depth;
  ZaryDiceSweep sweep;
  char *roll_text;
};

static char *spell_roll (const ZaryDiceQuery *query)
{
  if (!query->opposed)
    return g_strconcat (query->sweep_text, query->left, NULL);
  gboolean bracketed = strpbrk (query->right, "+-") != NULL || !g_str_is_ascii (query->right);
  return g_strdup_printf (bracketed ? "%s%s - (%s)" : "%s%s - %s", query->sweep_text, query->left,
                          query->right);
}

void zary_dice_expr_prefix_error (const ZaryDiceExpr *self, GError **error)
{
  if (self->query.sweep_name == NULL)
    return;
  g_autofree char *value = zary_format_int (zary_dice_expr_get_swept_value (self));
  g_prefix_error (error, "%s = %s: ", self->query.sweep_name, value);
}

static ZaryDiceExpr *parse_step (const char *text, guint step, guint least_depth,
                                 GPtrArray **spellings, GError **error)
{
  g_autoptr (ZaryDiceExpr) self = g_atomic_rc_box_new0 (ZaryDiceExpr);
  const ZaryDiceQuery *query = &self->query;
  self->step = step;
  self->least_depth = least_depth;
  if (!zary_parse_query (&self->query, text, step, least_depth, spellings, error)) {
    /* What the first value has passed is the fault of this one. */
    if (step > 0)
      zary_dice_expr_prefix_error (self, error);
    return NULL;
  }
  self->sweep = (ZaryDiceSweep){ query->sweep_name, (gconstpointer) query->sweep_values->data,
                                 query->sweep_values->len };
  self->roll_text = spell_roll (query);
  return g_steal_pointer (&self);
}

static ZaryDiceExpr *parse_every_step (const char *text, GPtrArray **spellings, GError **error)
{
  ZaryDiceExpr *self = parse_step (text, 0, 0, spellings, error);
  while (self != NULL && self->step + 1 < self->sweep.count) {
    g_autoptr (ZaryDiceExpr) earlier = self;
    self = parse_step (text, earlier->step + 1, 0, spellings, error);
  }
  return self;
}

ZaryDiceExpr *zary_dice_expr_parse (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);
  return parse_every_step (text, NULL, error);
}

GPtrArray *zary_dice_list_spellings (const char *text)
{
  GPtrArray *spellings = NULL;
  g_autoptr (ZaryDiceExpr) expr = parse_every_step (text, &spellings, NULL);
  return expr == NULL ? spellings : zary_dice_spellings_new ();
}

ZaryDiceExpr *zary_dice_expr_at_step (ZaryDiceExpr *self, guint step)
{
  if (self->sweep.count == 0 || step == self->step)
    return zary_dice_expr_ref (self);
  return parse_step (self->query.text, step, self->least_depth, NULL, NULL);
}

ZaryDiceExpr *zary_dice_expr_deepen (const ZaryDiceExpr *self, guint depth, GError **error)
{
  return parse_step (self->query.text, self->step, depth, NULL, error);
}

ZaryDiceExpr *zary_dice_expr_ref (ZaryDiceExpr *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void expr_clear (gpointer data)
{
  ZaryDiceExpr *self = data;
  zary_dice_query_clear (&self->query);
  g_free (self->roll_text);
}

void zary_dice_expr_unref (ZaryDiceExpr *self)
{
  g_atomic_rc_box_release_full (self, expr_clear);
}

const char *zary_dice_expr_get_text (const ZaryDiceExpr *self)
{
  return self->query.text;
}

const char *zary_dice_expr_get_body (const ZaryDiceExpr *self)
{
  return self->query.body;
}

const char *zary_dice_expr_get_roll_text (const ZaryDiceExpr *self)
{
  return self->roll_text;
}

const char *zary_dice_expr_get_label (const ZaryDiceExpr *self)
{
  return self->roll_text + strlen (self->query.sweep_text);
}

const GPtrArray *zary_dice_expr_get_notes (const ZaryDiceExpr *self)
{
  return self->query.notes;
}

const ZaryDiceNode *zary_dice_expr_get_tree (const ZaryDiceExpr *self)
{
  return self->query.tree;
}

gboolean zary_dice_expr_rolls_alike (const ZaryDiceExpr *self, const ZaryDiceExpr *other)
{
  return g_str_equal (self->roll_text, other->roll_text) &&
         self->least_depth == other->least_depth &&
         (self->step == other->step || !self->query.roll_varies);
}

const ZaryDiceTest *zary_dice_expr_get_test (const ZaryDiceExpr *self)
{
  return self->query.tested ? &self->query.test : NULL;
}

mpz_srcptr zary_dice_expr_get_target (const ZaryDiceExpr *self)
{
  return self->query.target;
}

mpz_srcptr zary_dice_expr_get_comparison (const ZaryDiceExpr *self, ZaryRelation *relation)
{
  const ZaryDiceQuery *query = &self->query;
  if (!query->tested || query->opposed || query->sweep_name != NULL ||
      query->test.relation >= ZARY_RELATION_COUNT)
    return NULL;
  if (relation != NULL)
    *relation = query->test.relation;
  return query->target;
}

gboolean zary_dice_expr_is_opposed (const ZaryDiceExpr *self)
{
  return self->query.opposed;
}

void zary_dice_expr_get_sides (const ZaryDiceExpr *self, const char **left, const char **right)
{
  *left = self->query.left;
  *right = self->query.right;
}

const ZaryDiceSweep *zary_dice_expr_get_sweep (const ZaryDiceExpr *self)
{
  return self->sweep.count > 0 ? &self->sweep : NULL;
}

gint64 zary_dice_expr_get_swept_value (const ZaryDiceExpr *self)
{
  return g_array_index (self->query.sweep_values, gint64, self->step);
}

char *zary_dice_spell_plain (guint dice, guint faces)
{
  return g_strdup_printf ("%ud%u", dice, faces);
}
