/* The Fair dice? page: the record, the picture on show, and the collecting of throws.
 *
 * Signal: "needs-reading", with the ZaryFairDraft of a file or a paste that does not read by
 * itself. The page keeps its own record unless that draft is taken. */
#pragma once

#include "app/model/page-model.h"
#include "app/pages/fair/draft.h"
#include "core/fair/collector.h"
#include "widgets/paint/fair/views.h"

#define ZARY_TYPE_FAIR_MODEL (zary_fair_model_get_type ())
G_DECLARE_FINAL_TYPE (ZaryFairModel, zary_fair_model, ZARY, FAIR_MODEL, ZaryPageModel)

/* The record. Both are borrowed; the text is NULL where only the counts are kept. */
const char *zary_fair_model_get_text (ZaryFairModel *self);
const char *zary_fair_model_get_source (ZaryFairModel *self);
/* After typing. @text is at most ZARY_FAIR_MAX_EDITED_BYTES. */
void zary_fair_model_set_text (ZaryFairModel *self, const char *text);
void zary_fair_model_clear (ZaryFairModel *self);

/* Whether its text is still at hand, to be read in another way. */
gboolean zary_fair_model_can_draft (ZaryFairModel *self);
/* The caller owns the result. */
ZaryFairDraft *zary_fair_model_start_draft (ZaryFairModel *self);
/* Does nothing unless @draft has a question. */
void zary_fair_model_take_draft (ZaryFairModel *self, ZaryFairDraft *draft);

/* The picture. */
const ZaryView *zary_fair_model_get_view (ZaryFairModel *self);
/* An unknown @name gives the first view. */
void zary_fair_model_set_view (ZaryFairModel *self, const char *name);
const ZaryFairLook *zary_fair_model_get_look (ZaryFairModel *self);
void zary_fair_model_set_player (ZaryFairModel *self, guint player);

/* Collecting. Throws join a plain list, and replace any other record. */

/* Borrowed; NULL unless throws are being collected. */
const ZaryFairCollector *zary_fair_model_get_collector (ZaryFairModel *self);
void zary_fair_model_set_collecting (ZaryFairModel *self, gboolean collecting);
/* Begins a new record, of @dice. */
void zary_fair_model_collect (ZaryFairModel *self, const ZaryFairDice *dice);
void zary_fair_model_tap (ZaryFairModel *self, guint outcome);
/* See zary_fair_collector_press. */
gboolean zary_fair_model_press (ZaryFairModel *self, char key);
/* Drops an unfinished throw, or else undoes the last step. */
void zary_fair_model_take_back (ZaryFairModel *self);
