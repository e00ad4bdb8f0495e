/* The players of a record. "Ann", "ann." and "Ａｎｎ" are one person, under the first spelling. */
#pragma once

#include "core/fair/record/record.h"
#include "core/fair/text/span.h"

/* Names are told apart by their beginnings, so that a huge one costs no more than any other. */
#define ZARY_ROSTER_MAX_NAME_BYTES 160

typedef struct ZaryRoster ZaryRoster;

/* Borrows @record. */
ZaryRoster *zary_roster_new (ZaryFairRecord *record);
void zary_roster_free (ZaryRoster *self);

/* The player called @name, who is added to the record if new. NULL once there are too many. */
ZaryFairPlayer *zary_roster_find (ZaryRoster *self, ZarySpan name);
gboolean zary_roster_has (const ZaryRoster *self, ZarySpan name);

/* The same for every way to write one name. The caller frees it. */
char *zary_roster_make_key (ZarySpan name);
