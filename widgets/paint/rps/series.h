/* Each wait has the same colour, mark and dashes in both charts. */
#pragma once

#include "core/rps/describe.h"

static inline guint zary_rps_wait_get_series (ZaryRpsWait wait)
{
  /* Series 1 looks like the line of the confidence. */
  return wait == ZARY_RPS_TO_WINNER ? 2 : 0;
}
