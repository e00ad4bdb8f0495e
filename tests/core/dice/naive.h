/* Makes up small rolls at random and works out their chances by listing every case. It shares no
 * code with the parser or the counting. */
#pragma once

#include <glib.h>
#include <gmp.h>

typedef struct {
  gint64 total;
  mpq_t chance;
} NaiveCase;

GArray *naive_cases_new (void);
void naive_cases_add (GArray *cases, gint64 total, mpq_srcptr chance);

typedef struct {
  GString *text;
  GArray *cases; /* of NaiveCase: distinct totals in rising order */
} NaiveRoll;

/* From the test's random seed, with operators nested at most @depth deep. */
NaiveRoll naive_roll_new (guint depth);
void naive_roll_clear (NaiveRoll *roll);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NaiveRoll, naive_roll_clear)
