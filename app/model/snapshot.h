/* Everything that it takes to bring a page back, after a restart or by undo. */
#pragma once

#include "app/model/session.h"

typedef struct {
  ZaryFields *question;
  ZaryFields *view;
  ZaryFields *memory;
  ZaryFields *lesson;   /* see zary_lesson_remember */
  ZaryFields *baseline; /* the question as last loaded or saved */
  ZaryFields *origin;   /* the flag "received" unless edited since a paste; the URI of its "file" */
} ZarySnapshot;

/* With no fields. */
ZarySnapshot *zary_snapshot_new (void);
ZarySnapshot *zary_snapshot_copy (const ZarySnapshot *self);
void zary_snapshot_free (ZarySnapshot *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZarySnapshot, zary_snapshot_free)

gboolean zary_snapshot_equal (const ZarySnapshot *self, const ZarySnapshot *other);
/* The bytes of text that it holds. */
gsize zary_snapshot_measure (const ZarySnapshot *self);

/* Has no fields if @session is NULL or holds nothing for @owner. */
ZarySnapshot *zary_snapshot_recall (ZarySession *session, const char *owner);
void zary_snapshot_remember (const ZarySnapshot *self, ZarySession *session, const char *owner);
