#include "tests/bench/bench.h"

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
