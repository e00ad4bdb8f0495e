#include "core/dice/count/tally/meter.h"

#include <math.h>

#define TIME_BETWEEN_REPORTS 1e6
#define CALL_TIME 15
#define LIMB_TIME 0.7
#define SCHOOLBOOK_LIMBS 30
#define CACHE_BYTES 2e6

double zary_time_to_add (double limbs)
{
  return CALL_TIME + LIMB_TIME * limbs;
}

/* GMP multiplies in pieces as long as the shorter factor: by the schoolbook method, by Toom's or by
 * Fourier transform. */
double zary_time_to_multiply (double a_limbs, double b_limbs)
{
  double shorter = fmin (a_limbs, b_limbs);
  double toom = sqrt (SCHOOLBOOK_LIMBS * shorter);
  double fourier = 30 * log2 (shorter + 1);
  return CALL_TIME + LIMB_TIME * fmax (a_limbs, b_limbs) * fmin (shorter, fmin (toom, fourier));
}

double zary_time_factor (double bytes)
{
  return 1 + 0.5 * CLAMP (log2 (bytes / CACHE_BYTES), 0, 4);
}

gboolean zary_meter_report (ZaryMeter *self)
{
  if (self->error != NULL ||
      !zary_work_step (self->work, fmin (self->spent / fmax (self->total, 1), 1), &self->error))
    return FALSE;
  self->next_report = self->spent + TIME_BETWEEN_REPORTS;
  return TRUE;
}

gboolean zary_meter_finish (ZaryMeter *self, GError **error)
{
  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}
