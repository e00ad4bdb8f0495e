/* The distributions behind the tests. Each p-value is the chance that fair dice do something at
 * least as odd. */
#pragma once

#include <glib.h>

/* A p-value that is smaller still is given as this, never as 0. */
#define ZARY_FAIR_LEAST_P 1e-300

double zary_fair_chi_square_p (double chi_square, guint freedom);
/* The noncentrality at which a χ² test at the @level rejects with the chance @power. */
double zary_fair_find_noncentrality (guint freedom, double level, double power);

/* The two-sided binomial test: the chance of any count that is no likelier than @doubles, in @rolls
 * of two dice with @sides. */
double zary_fair_doubles_p (guint sides, guint rolls, guint doubles);

/* The chance of @length doubles in a row somewhere among those rolls. */
double zary_fair_run_p (guint sides, guint rolls, guint length);
