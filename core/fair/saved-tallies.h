/* A record as a few short fields, however many rolls it had. docs/fair.md lists them. */
#pragma once

#include "core/base/fields.h"
#include "core/fair/record/record.h"

/* Beside these, it uses the fields of the choices, to say how the record was read. */
#define ZARY_FAIR_TALLY_KEYS                                                                       \
  "tally", "players", "too-many-players", "layout", "unread-columns", "asides", "opening-rolls",   \
      "skipped-lines", "skipped-examples"

void zary_fair_tallies_write (const ZaryFairRecord *record, ZaryFields *fields);
/* Refuses figures that no record could have given. */
ZaryFairRecord *zary_fair_tallies_read (const ZaryFields *fields, ZaryWork *work, GError **error);
