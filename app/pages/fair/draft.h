/* A record whose reading is being chosen. It is read again, off the main thread, after each choice,
 * and touches no page until it is taken.
 *
 * Signal: "changed", when a reading has come. */
#pragma once

#include "core/fair/read/preview.h"

#define ZARY_TYPE_FAIR_DRAFT (zary_fair_draft_get_type ())
G_DECLARE_FINAL_TYPE (ZaryFairDraft, zary_fair_draft, ZARY, FAIR_DRAFT, GObject)

/* @given holds the whole text in "record", however long, and any source and choices. It is copied.
 * An @incoming record is one that the page does not hold yet. */
ZaryFairDraft *zary_fair_draft_new (const ZaryFields *given, gboolean incoming);

gboolean zary_fair_draft_is_incoming (ZaryFairDraft *self);
/* As it was given, with the choices made since. Borrowed. */
const ZaryFields *zary_fair_draft_get_given (ZaryFairDraft *self);

/* Each does nothing if the record is read that way already. */
void zary_fair_draft_set_dice (ZaryFairDraft *self, const char *dice);
void zary_fair_draft_set_form (ZaryFairDraft *self, ZaryFairForm form);
void zary_fair_draft_set_role (ZaryFairDraft *self, guint column, ZaryFairRole role);

gboolean zary_fair_draft_is_busy (ZaryFairDraft *self);
/* The rest tell of the last reading, and are borrowed. All are NULL before the first. */
const ZaryFairPreview *zary_fair_draft_get_preview (ZaryFairDraft *self);
ZaryFairForm zary_fair_draft_get_form (ZaryFairDraft *self);
/* Why it does not fit, or else NULL. */
const GError *zary_fair_draft_get_refusal (ZaryFairDraft *self);
/* What was read and what was skipped, if it fits. */
const char *zary_fair_draft_get_summary (ZaryFairDraft *self);
/* What the page may take: the record as read, or a short one with a mistake that is to be mended
 * there. NULL while it is busy, or a choice is missing. */
const ZaryFields *zary_fair_draft_get_question (ZaryFairDraft *self);
