/* The link between a long computation and whoever waits for it: progress and early answers go out,
 * and a request to stop comes in. Safe to use from two threads. */
#pragma once

#include <gio/gio.h>

typedef struct ZaryWork ZaryWork;

/* Takes @answer, on the computation's thread. */
typedef void (*ZaryReceiveFunc) (gpointer data, gpointer answer);

ZaryWork *zary_work_new (void);
void zary_work_free (ZaryWork *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryWork, zary_work_free)

/* For the computation. @self may be NULL in all three. */

/* Called every few milliseconds, with the share done from 0 to 1. Returns FALSE and sets
 * G_IO_ERROR_CANCELLED when it should stop. Cheap. */
gboolean zary_work_step (ZaryWork *self, double done, GError **error);
/* Hands over an early @answer, of the same type as the last one, or frees it if nobody listens. */
void zary_work_send (ZaryWork *self, gpointer answer, GDestroyNotify free_answer);
/* For GIO. Borrowed; NULL without a @self. */
GCancellable *zary_work_get_cancellable (const ZaryWork *self);

/* For whoever waits. */

/* Call it before the computation starts. */
void zary_work_listen (ZaryWork *self, ZaryReceiveFunc receive, gpointer data);
void zary_work_cancel (ZaryWork *self);
double zary_work_get_done (const ZaryWork *self);
