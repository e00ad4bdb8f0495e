/* The dice page's question, how its answer is looked at, and the simulated rolls.
 *
 * Signal: "rolled", when the simulation has grown or gone. */
#pragma once

#include "app/model/page-model.h"
#include "app/pages/dice/draft.h"
#include "widgets/paint/dice/chart/scene.h"

#define ZARY_TYPE_DICE_MODEL (zary_dice_model_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceModel, zary_dice_model, ZARY, DICE_MODEL, ZaryPageModel)

/* Calls @show with @widget, while that lives, whenever the question or the answer changes. */
void zary_dice_model_watch (ZaryDiceModel *self, GCallback show, gpointer widget);

/* The question. Each edit does what draft.h says, and is a step of undo. */

const ZaryDiceDraft *zary_dice_model_get_draft (ZaryDiceModel *self);
/* Also selects @slot. */
void zary_dice_model_set_line (ZaryDiceModel *self, guint slot, const char *text, const char *name);
void zary_dice_model_select (ZaryDiceModel *self, guint slot);
void zary_dice_model_add_line (ZaryDiceModel *self);
void zary_dice_model_remove_line (ZaryDiceModel *self, guint slot);
/* These three edit the selected line. */
void zary_dice_model_set_opening (ZaryDiceModel *self, const char *dice, const char *faces);
void zary_dice_model_respell (ZaryDiceModel *self, const char *text);
void zary_dice_model_set_example (ZaryDiceModel *self, const char *text);
void zary_dice_model_set_condition (ZaryDiceModel *self, ZaryRelation relation, const char *target,
                                    const char *target_end);
/* These two do nothing while the condition is overruled. */
void zary_dice_model_set_band (ZaryDiceModel *self, ZaryDiceRange band);
void zary_dice_model_pick (ZaryDiceModel *self, gint64 total);

/* What is on show. */

/* Borrows from @self until its next signal. The answer is the last good one, which stays while the
 * question is retyped; it is NULL before the first. A tab that cannot be shown gives way to the
 * chart. */
ZaryDiceChart zary_dice_model_get_chart (ZaryDiceModel *self);
/* The selected entry, or NULL unless the question as it stands has an answer. Borrowed. */
const ZaryDiceEntry *zary_dice_model_get_entry (ZaryDiceModel *self);
/* FALSE, with the reason if one needs giving, where the answer has no such @tab. */
gboolean zary_dice_model_check_tab (ZaryDiceModel *self, ZaryDiceTab tab, GError **error);
void zary_dice_model_set_tab (ZaryDiceModel *self, ZaryDiceTab tab);
void zary_dice_model_set_scale (ZaryDiceModel *self, ZaryRelation relation, gboolean log);
/* Of a sweep: the one whose details are shown. */
void zary_dice_model_choose_value (ZaryDiceModel *self, gint64 value);
/* NULL undoes the zoom. */
void zary_dice_model_set_zoom (ZaryDiceModel *self, const ZaryDiceRange *zoom);
/* The table's row that Ctrl+C copies, as text; NULL for none. */
void zary_dice_model_set_marked_row (ZaryDiceModel *self, const char *text);

/* Adds @count rolls of the selected entry, a few at a time so that they can be watched. */
void zary_dice_model_roll (ZaryDiceModel *self, guint count);
void zary_dice_model_clear_rolls (ZaryDiceModel *self);
