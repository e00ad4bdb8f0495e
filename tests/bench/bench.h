/* Timing for the benchmarks. Machines are noisy, so each figure is the best of several runs, in
 * processor time. */
#pragma once

#include <glib.h>

typedef void (*BenchFunc) (gconstpointer data);

/* Seconds for one call of @func: the best of @runs. */
double bench_time (BenchFunc func, gconstpointer data, guint runs);
