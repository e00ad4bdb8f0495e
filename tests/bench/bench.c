#include "tests/bench/bench.h"

#include <math.h>
#include <sys/resource.h>
#include <time.h>

static double processor_seconds (void)
{
  struct timespec now;
  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

double bench_time (BenchFunc func, gconstpointer data, guint runs)
{
  double best = G_MAXDOUBLE;
  for (guint run = 0; run < runs; run++) {
    const double start = processor_seconds ();
    func (data);
    const double taken = processor_seconds () - start;
    best = MIN (best, taken);
  }
  return best;
}

void bench_sample_add (BenchSample *self, double value)
{
  self->count++;
  self->sum += value;
  self->sum_of_squares += value * value;
}

double bench_sample_get_mean (const BenchSample *self)
{
  return self->sum / self->count;
}

double bench_sample_get_error (const BenchSample *self)
{
  const double mean = bench_sample_get_mean (self);

  return sqrt ((self->sum_of_squares / self->count - mean * mean) / (self->count - 1));
}

double bench_get_children_seconds (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}
