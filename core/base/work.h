/* The link between a long computation and whoever waits for it: progress goes out, and a request
 * to stop comes in. Safe to use from two threads. */
#pragma once

#include <gio/gio.h>

typedef struct ZaryWork ZaryWork;

ZaryWork *zary_work_new (void);
void zary_work_free (ZaryWork *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryWork, zary_work_free)

/* Called by the computation every few milliseconds, with the share done from 0 to 1. Returns FALSE
 * and sets G_IO_ERROR_CANCELLED when it should stop. Cheap; @self may be NULL. */
gboolean zary_work_step (ZaryWork *self, double done, GError **error);

void zary_work_cancel (ZaryWork *self);
double zary_work_get_done (const ZaryWork *self);
