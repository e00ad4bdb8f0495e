/* Timing for the benchmarks. Machines are noisy, so each figure is the best of several runs, in
 * processor time. */
#pragma once

#include <glib.h>

typedef void (*BenchFunc) (gconstpointer data);

/* Seconds for one call of @func: the best of @runs. */
double bench_time (BenchFunc func, gconstpointer data, guint runs);

/* Figures whose mean is wanted. All zero before the first. */
typedef struct {
  int count;
  double sum, sum_of_squares;
} BenchSample;

void bench_sample_add (BenchSample *self, double value);
double bench_sample_get_mean (const BenchSample *self);
/* The standard error of the mean. */
double bench_sample_get_error (const BenchSample *self);

/* The processor time of the child processes that have ended. */
double bench_get_children_seconds (void);
