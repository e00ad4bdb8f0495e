#include "core/dice/count/budget.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/number/format.h"

#define MAX_TIME 60e9
#define MAX_BYTES (1 << 30)
#define MAX_DIGITS 1000000

gboolean zary_budget_add (ZaryBudget *self, ZaryCost cost, double kept_bytes, GError **error)
{
  if (self->held_bytes + cost.bytes > MAX_BYTES)
    return zary_refuse_limit (error, _ ("An exact answer would need more memory than the limit of "
                                        "1 GiB. Try fewer dice, faces or explosions."));
  if (self->time + cost.time > MAX_TIME)
    return zary_refuse_limit (error, _ ("An exact answer would take longer than the limit of about "
                                        "a minute. Try fewer dice, faces or explosions."));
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
