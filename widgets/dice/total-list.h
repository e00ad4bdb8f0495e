/* The totals that an answer can roll, as a list model that makes its items only when asked, so that
 * a long table costs no more than a short one. */
#pragma once

#include "core/dice/answer.h"

#define ZARY_TYPE_TOTAL_LIST (zary_total_list_get_type ())
G_DECLARE_FINAL_TYPE (ZaryTotalList, zary_total_list, ZARY, TOTAL_LIST, GObject)

ZaryTotalList *zary_total_list_new (ZaryDiceAnswer *answer);
gint64 zary_total_list_get (ZaryTotalList *self, guint position);
/* The position of the first total that is at least @total, or else the last. */
guint zary_total_list_find (ZaryTotalList *self, gint64 total);
