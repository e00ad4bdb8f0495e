/* What the window remembers across a restart, a kill or a change of language: named groups of
 * fields, written to the user's state folder shortly after each change. */
#pragma once

#include "core/base/fields.h"

typedef struct ZarySession ZarySession;

typedef void (*ZarySessionFailedFunc) (gpointer data, const GError *error);

/* Starts with every line that can be read of what was remembered. */
ZarySession *zary_session_open (void);
/* Writes what is still unwritten. */
void zary_session_free (ZarySession *self);

/* Calls @failed the first time that the session cannot be written. */
void zary_session_watch (ZarySession *self, ZarySessionFailedFunc failed, gpointer data);

/* New fields; none if the group is absent. */
ZaryFields *zary_session_get (ZarySession *self, const char *owner, const char *part);
void zary_session_set (ZarySession *self, const char *owner, const char *part,
                       const ZaryFields *fields);
