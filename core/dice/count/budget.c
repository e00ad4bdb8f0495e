#include "core/dice/count/budget.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/number/format.h"

#define MAX_TIME 60e9
#define MAX_BYTES (1 << 30)
#define UNCHECKED_BYTES 4e6
#define MAX_DIGITS 1000000

/* GMP and GLib abort where memory runs out, so a cap on the process has to be found beforehand.
 * Pages that are never touched cost nothing. The margin is for the allocator and the words. */
static gboolean can_allocate (double bytes)
{
  if (bytes < UNCHECKED_BYTES)
    return TRUE;
  g_autofree void *room = g_try_malloc ((gsize) (1.2 * bytes + 4 * UNCHECKED_BYTES));
  return room != NULL;
}

ZaryCost zary_budget_get_rest (const ZaryBudget *self)
{
  return (ZaryCost){ MAX_TIME - self->time, MAX_BYTES - self->held_bytes };
}

gboolean zary_budget_add (ZaryBudget *self, ZaryCost cost, double kept_bytes, GError **error)
{
  /* An absurd estimate may be no number at all. */
  if (!(self->held_bytes + cost.bytes <= MAX_BYTES))
    return zary_refuse_limit (error, _ ("An exact answer would need more memory than the limit of "
                                        "1 GiB. Try fewer dice, faces or explosions."));
  if (!(self->time + cost.time <= MAX_TIME))
    return zary_refuse_limit (error, _ ("An exact answer would take longer than the limit of about "
                                        "a minute. Try fewer dice, faces or explosions."));
  if (!can_allocate (self->held_bytes + cost.bytes)) {
    g_autofree char *megabytes =
        zary_format_int ((gint64) ((self->held_bytes + cost.bytes) / 1e6) + 1);
    return zary_refuse_limit (
        error,
        _ ("An exact answer would need about %s MB of memory, which is more than this program is "
           "allowed here. Try fewer dice, faces or explosions."),
        megabytes);
  }
  self->time += cost.time;
  self->held_bytes += kept_bytes;
  return TRUE;
}

gboolean zary_budget_check_digits (const ZaryShape *shape, GError **error)
{
  if (shape->bits * G_LOG_2_BASE_10 <= MAX_DIGITS)
    return TRUE;
  g_autofree char *limit = zary_format_int (MAX_DIGITS);
  return zary_refuse_limit (
      error,
      _ ("The number of outcomes would be longer than the limit of %s digits. "
         "Try fewer dice or explosions."),
      limit);
}
