#include "core/dice/words/headline.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "core/dice/words/figures.h"
#include "core/number/exact.h"

#define LARGE_COUNT_DIGITS 4
#define LARGEST_DENOMINATOR 1000000

static const ZaryDiceFigure *find_figure (const GPtrArray *figures, const char *id)
{
  for (guint i = 0; i < figures->len; i++) {
    const ZaryDiceFigure *figure = figures->pdata[i];

    if (g_strcmp0 (figure->id, id) == 0)
      return figure;
  }
  return NULL;
}

static char *ask_duel (ZaryDiceAnswer *answer, ZaryDuelEnd end)
{
  const guint higher = end == ZARY_DUEL_LOSES;
  g_autofree char *one = zary_dice_describe_entry (zary_dice_answer_get_entry (answer, higher));
  g_autofree char *other =
      zary_dice_describe_entry (zary_dice_answer_get_entry (answer, 1 - higher));

  return g_strdup_printf (end == ZARY_DUEL_TIES ? _ ("Chance that %s and %s are equal")
                                                : _ ("Chance that %s is higher than %s"),
                          one, other);
}

static char *ask_of_roll (const ZaryDiceEntry *entry, const ZaryDiceFigure *figure)
{
  g_autofree char *roll = zary_dice_describe_entry (entry);

  if (g_str_equal (figure->id, "favourable")) {
    g_autofree char *event = zary_dice_describe_event (entry);

    /* Translators: %s is an event, such as "3d6 gives exactly 10". */
    return g_strdup_printf (_ ("Number of outcomes in which %s"), event);
  }
  if (g_str_equal (figure->id, "outcomes"))
    return g_strdup_printf (_ ("Number of outcomes of %s"), roll);
  if (g_str_equal (figure->id, "mean"))
    return g_strdup_printf (_ ("Mean of %s"), roll);
  return g_strdup_printf ("%s: %s", figure->name, roll);
}

static char *ask (ZaryDiceAnswer *answer, const ZaryDiceEntry *entry, const ZaryDiceFigure *figure)
{
  static const char *const chances[] = { "percent", "decimal", "probability", "one-in", NULL };

  if (g_strv_contains (chances, figure->id))
    return zary_dice_describe_question (entry);
  for (ZaryDuelEnd end = 0; end < ZARY_DUEL_END_COUNT; end++)
    if (g_str_equal (figure->id, zary_duel_end_get_id (end)))
      return ask_duel (answer, end);
  g_autofree char *question = ask_of_roll (entry, figure);
  return zary_dice_describe_at_step (entry, question);
}

/* A count too long to take in gives way to its size. */
static char *describe_count (mpz_srcptr count)
{
  if (zary_count_is_readable (count))
    return zary_format_count (count, ZARY_LENGTH_FULL);
  g_auto (ZaryRatio) ratio;
  mpq_init (ratio);
  mpq_set_z (ratio, count);
  return zary_format_decimal (ratio, LARGE_COUNT_DIGITS);
}

static char *describe_value (const ZaryDiceEntry *entry, const ZaryDiceFigure *figure)
{
  if (g_str_equal (figure->id, "favourable"))
    return describe_count (entry->chance->favourable);
  if (g_str_equal (figure->id, "outcomes"))
    return describe_count (zary_sums_get_outcomes (entry->sums));
  return g_strdup (figure->value);
}

static void add_detail (ZaryDiceHeadline *self, const ZaryDiceEntry *entry)
{
  const gboolean is_fraction = g_str_equal (self->id, "probability");

  if (entry->chance == NULL || (!is_fraction && !g_str_equal (self->id, "percent")))
    return;
  self->gives_ways = entry->chance->error == 0 && zary_dice_has_readable_ways (entry->sums);
  /* A fraction in lowest terms says "229 of 400" already. */
  if (is_fraction && self->gives_ways &&
      mpz_cmp (mpq_denref (entry->chance->probability), zary_sums_get_outcomes (entry->sums)) == 0)
    self->detail = zary_dice_describe_percent (entry);
  else if (is_fraction)
    self->detail = zary_dice_describe_result (entry);
  else if (entry->chance->error > 0)
    self->detail = g_strdup (_ ("an estimate"));
  else if (self->gives_ways)
    self->detail = zary_dice_describe_ways (entry->chance->favourable,
                                            zary_sums_get_outcomes (entry->sums), ZARY_LENGTH_FULL);
}

static void add_duel_detail (ZaryDiceHeadline *self, const ZaryDiceDuel *duel)
{
  for (ZaryDuelEnd end = 0; duel != NULL && duel->error == 0 && end < ZARY_DUEL_END_COUNT; end++)
    if (g_str_equal (self->id, zary_duel_end_get_id (end)))
      self->detail = zary_format_helpful_fraction (duel->chances[end]);
}

static gboolean is_long_fraction (const ZaryDiceEntry *entry, const ZaryDiceFigure *figure)
{
  return g_str_equal (figure->id, "probability") &&
         mpz_cmp_ui (mpq_denref (entry->chance->probability), LARGEST_DENOMINATOR) > 0;
}

ZaryDiceHeadline zary_dice_headline_make (ZaryDiceAnswer *answer, const ZaryDiceEntry *entry,
                                          const char *focus)
{
  g_autoptr (GPtrArray) figures = zary_dice_describe_chance (entry);

  g_ptr_array_extend_and_steal (figures, zary_dice_describe_stats (entry));
  g_ptr_array_extend_and_steal (figures, zary_dice_describe_duel (answer));
  const ZaryDiceFigure *figure = find_figure (figures, focus);
  if (figure == NULL || is_long_fraction (entry, figure))
    figure = find_figure (figures, entry->chance != NULL ? "percent" : "mean");

  ZaryDiceHeadline self = { figure->id, ask (answer, entry, figure),
                            describe_value (entry, figure) };
  add_detail (&self, entry);
  add_duel_detail (&self, zary_dice_answer_get_duel (answer));
  return self;
}

void zary_dice_headline_clear (ZaryDiceHeadline *self)
{
  g_clear_pointer (&self->question, g_free);
  g_clear_pointer (&self->value, g_free);
  g_clear_pointer (&self->detail, g_free);
}
