#include "app/model/snapshot.h"

static const struct {
  const char *name; /* in the session */
  glong offset;
} parts[] = {
  { "question", G_STRUCT_OFFSET (ZarySnapshot, question) },
  { "view", G_STRUCT_OFFSET (ZarySnapshot, view) },
  { "memory", G_STRUCT_OFFSET (ZarySnapshot, memory) },
  { "lesson", G_STRUCT_OFFSET (ZarySnapshot, lesson) },
  { "baseline", G_STRUCT_OFFSET (ZarySnapshot, baseline) },
  { "origin", G_STRUCT_OFFSET (ZarySnapshot, origin) },
};

#define PART(snapshot, index) G_STRUCT_MEMBER (ZaryFields *, snapshot, parts[index].offset)

ZarySnapshot *zary_snapshot_new (void)
{
  ZarySnapshot *self = g_new0 (ZarySnapshot, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    PART (self, i) = zary_fields_new ();
  return self;
}

ZarySnapshot *zary_snapshot_copy (const ZarySnapshot *self)
{
  ZarySnapshot *copy = g_new0 (ZarySnapshot, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    PART (copy, i) = zary_fields_copy (PART (self, i));
  return copy;
}

void zary_snapshot_free (ZarySnapshot *self)
{
  for (gsize i = 0; self != NULL && i < G_N_ELEMENTS (parts); i++)
    zary_fields_free (PART (self, i));
  g_free (self);
}

gboolean zary_snapshot_equal (const ZarySnapshot *self, const ZarySnapshot *other)
{
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (!zary_fields_equal (PART (self, i), PART (other, i)))
      return FALSE;
  return TRUE;
}

gsize zary_snapshot_measure (const ZarySnapshot *self)
{
  gsize size = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    const ZaryFields *part = PART (self, i);
    for (guint field = 0; field < zary_fields_get_count (part); field++)
      size += strlen (zary_fields_get (part, zary_fields_get_key (part, field), ""));
  }
  return size;
}

ZarySnapshot *zary_snapshot_recall (ZarySession *session, const char *owner)
{
  ZarySnapshot *self = g_new0 (ZarySnapshot, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    PART (self, i) =
        session != NULL ? zary_session_get (session, owner, parts[i].name) : zary_fields_new ();
  return self;
}

void zary_snapshot_remember (const ZarySnapshot *self, ZarySession *session, const char *owner)
{
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    zary_session_set (session, owner, parts[i].name, PART (self, i));
}
