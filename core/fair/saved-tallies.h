/* A record as a few short fields, however many rolls it had. docs/fair.md lists them. */
#pragma once

#include "core/base/fields.h"
#include "core/fair/record/record.h"

#define ZARY_FAIR_TALLY_KEYS                                                                       \
  "tally", "players", "too-many-players", "layout", "columns", "opening-rolls", "skipped-lines",   \
      "skipped-examples"

void zary_fair_tallies_write (const ZaryFairRecord *record, ZaryFields *fields);
/* Refuses figures that no record could have given. */
ZaryFairRecord *zary_fair_tallies_read (const ZaryFields *fields, GError **error);
