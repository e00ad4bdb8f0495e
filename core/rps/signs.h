/* How often each player shows rock, paper and scissors. */
#pragma once

#include <glib.h>
#include <gmp.h>

#define ZARY_RPS_SIGN_COUNT 3
#define ZARY_RPS_MAX_TOTAL_WEIGHT 1000000

/* Weights in lowest terms, at least two of them above 0. Each sign is beaten by the next. */
typedef struct {
  guint weights[ZARY_RPS_SIGN_COUNT];
} ZaryRpsSigns;

#define ZARY_RPS_EQUAL_SIGNS ((ZaryRpsSigns){ { 1, 1, 1 } })

/* Reads "50,30,20", "0,5 : 0,3 : 0,2" and the like. Sets @spelling, which the caller frees, to the
 * same numbers as a file holds them. */
gboolean zary_rps_signs_read (ZaryRpsSigns *self, const char *text, char **spelling,
                              GError **error);

gboolean zary_rps_signs_equal (ZaryRpsSigns self, ZaryRpsSigns other);
guint zary_rps_signs_get_total (ZaryRpsSigns self);
/* The weight of the sign that beats @sign. */
guint zary_rps_signs_get_beater (ZaryRpsSigns self, guint sign);
