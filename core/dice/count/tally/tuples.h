/* Gives each distinct tuple of numbers an index, from 0, so that it can stand as a total. */
#pragma once

#include <glib.h>

typedef struct ZaryTuples ZaryTuples;

/* For tuples of @width numbers, at least one. */
ZaryTuples *zary_tuples_new (gsize width);
void zary_tuples_free (ZaryTuples *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryTuples, zary_tuples_free)

/* The memory that each takes, at the worst. */
double zary_tuples_estimate_bytes (double width);

gsize zary_tuples_add (ZaryTuples *self, const gint64 *tuple);
/* Borrowed until the next one is added. */
const gint64 *zary_tuples_get (const ZaryTuples *self, gsize index);
