/* The three tests. Each p-value is the chance that fair dice do something at least as odd. */
#pragma once

#include "core/fair/record/tally.h"

/* A p-value that is smaller still is given as this, never as 0. */
#define ZARY_FAIR_LEAST_P 1e-300

/* Pearson's statistic for the six faces, and its p-value at five degrees of freedom. */
double zary_fair_chi_square (const ZaryFairTally *tally);
double zary_fair_chi_square_p (double chi_square);

/* The two-sided binomial test: the chance of any count that is no likelier than @doubles. */
double zary_fair_doubles_p (guint rolls, guint doubles);

/* The chance of @length doubles in a row somewhere among @rolls rolls. */
double zary_fair_run_p (guint rolls, guint length);
