/* Shares tasks out among threads. */
#pragma once

#include "core/base/work.h"

typedef struct {
  int n_threads; /* 0 for one on every core */
  ZaryWork *work;
  double from, to; /* the share of the work that is done before and after the tasks */
} ZaryCrew;

typedef void (*ZaryTaskFunc) (int index, gpointer data);

/* Calls @func for each index below @n_tasks, in no set order. Fails only when cancelled. */
gboolean zary_crew_run (const ZaryCrew *self, int n_tasks, ZaryTaskFunc func, gpointer data,
                        GError **error);
