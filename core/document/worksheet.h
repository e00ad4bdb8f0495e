/* Questions for pupils to answer on paper: saved ones, and positions dealt for practice. */
#pragma once

#include "core/document/document.h"
#include "core/nardy/drill/drill.h"

#define ZARY_WORKSHEET_MAX_TASKS 200
#define ZARY_WORKSHEET_MAX_COPIES 50
#define ZARY_WORKSHEET_MAX_SEED 999999999

typedef struct {
  ZaryDrillKind kind;
  ZaryDrillLevel level;
  guint count;
} ZaryPractice;

typedef struct {
  GPtrArray *questions; /* each a GPtrArray of ZaryDocument: the original, then its variants */
  GArray *practice;     /* of ZaryPractice */
  guint32 seed;         /* 0 keeps the originals in order; any other picks variants and shuffles */
  guint copies;         /* each takes the next seed, so that no two pupils need have the same */
} ZaryWorksheetOrder;

/* A question with its answer. Immutable. */
typedef struct {
  const ZaryTopic *topic;
  char *title; /* may be empty, like the note */
  char *note;
  ZaryFields *view;
  ZaryAnswer *answer;
} ZaryTask;

/* What one pupil gets. */
typedef struct {
  guint32 seed;
  GPtrArray *tasks; /* of ZaryTask */
} ZaryWorksheet;

/* For one copy, with no questions. */
ZaryWorksheetOrder *zary_worksheet_order_new (void);
void zary_worksheet_order_free (ZaryWorksheetOrder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryWorksheetOrder, zary_worksheet_order_free)
/* Takes @document, which every pupil then gets as it is. */
void zary_worksheet_order_add_document (ZaryWorksheetOrder *self, ZaryDocument *document);
gboolean zary_worksheet_order_add_scenario (ZaryWorksheetOrder *self, const char *id,
                                            GError **error);

/* A new array with a ZaryWorksheet for each copy. The same seed always deals the same sheet.
 * Refuses an order with no questions, or too many. @work may be NULL. */
GPtrArray *zary_worksheets_deal (const ZaryWorksheetOrder *order, ZaryWork *work, GError **error);
