/* What counting costs. Each algorithm estimates its cost from shapes alone, and spends that
 * estimate on a meter as it runs, which is how progress is known and a cancellation noticed. */
#pragma once

#include "core/base/work.h"

typedef struct {
  double time;  /* nanoseconds on an ordinary desktop processor */
  double bytes; /* at the peak, with the result and without the inputs */
} ZaryCost;

/* Of adding counts this many limbs long, and of adding a product of two to a third. */
double zary_time_to_add (double limbs);
double zary_time_to_multiply (double a_limbs, double b_limbs);
/* How much slower work gets that keeps going over this many bytes, for missing the caches. */
double zary_time_factor (double bytes);

typedef struct {
  ZaryWork *work; /* may be NULL */
  double total;   /* the time estimated for everything that will be spent */
  double spent, next_report;
  GError *error; /* set once the work is cancelled, or must stop for another cause */
} ZaryMeter;

/* Only for zary_meter_spend. */
gboolean zary_meter_report (ZaryMeter *self);

/* FALSE when the work is cancelled; the algorithm then gives up and returns NULL. */
static inline gboolean zary_meter_spend (ZaryMeter *self, double time)
{
  self->spent += time;
  return self->spent < self->next_report || zary_meter_report (self);
}

/* FALSE if the work was cancelled, which moves the meter's error to @error. */
gboolean zary_meter_finish (ZaryMeter *self, GError **error);
