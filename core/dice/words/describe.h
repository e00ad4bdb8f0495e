/* The words that the window, the command line and exports share, in the user's language. All are
 * plain text, never markup. The caller frees each `char *`. */
#pragma once

#include "core/dice/answer.h"
#include "core/dice/simulation.h"
#include "core/dice/words/conditions.h"
#include "core/dice/words/estimates.h"
#include "core/number/format.h"

/* "Total", "Successes", …: for an axis or a column. */
const char *zary_dice_describe_unit (ZaryDiceAnswer *answer);
/* "Chance of each total or more", for a chart of exactly, at least or at most. */
const char *zary_dice_describe_chart (ZaryDiceAnswer *answer, ZaryRelation relation);

/* "at least 15"; NULL without a condition. */
char *zary_dice_describe_condition (const ZaryDiceEntry *entry);
/* "Strength (4d6dl1)", or without a name "4d6dl1". */
char *zary_dice_describe_entry (const ZaryDiceEntry *entry);
/* "4d6dl1 gives at least 15", for an entry with a condition. */
char *zary_dice_describe_event (const ZaryDiceEntry *entry);
/* "n = 4" */
char *zary_dice_describe_step (const ZaryDiceSweep *sweep, guint step);
/* @question, with ", for n = 4" if @entry is a step of a sweep. */
char *zary_dice_describe_at_step (const ZaryDiceEntry *entry, const char *question);
/* "Chance that 4d6dl1 gives at least 15"; without a condition, "Totals of 4d6dl1". */
char *zary_dice_describe_question (const ZaryDiceEntry *entry);
/* Whether its outcomes mean something to a reader, and are few enough for a sentence. */
gboolean zary_dice_has_readable_ways (const ZarySums *sums);
/* "300 of 1,296 outcomes" */
char *zary_dice_describe_ways (mpz_srcptr ways, mpz_srcptr outcomes, ZaryLength length);
/* "23.15 %, 300 of 1,296 outcomes"; without a condition, "From 3 to 18, mean 12.24". */
char *zary_dice_describe_result (const ZaryDiceEntry *entry);
/* "23.15 %" or "about 23.15 %", for an entry with a condition. */
char *zary_dice_describe_percent (const ZaryDiceEntry *entry);
/* That, or without a condition the mean; and which of the two a sweep plots. */
char *zary_dice_describe_figure (const ZaryDiceEntry *entry);
const char *zary_dice_describe_figure_name (ZaryDiceAnswer *answer);
/* For a read-out under the pointer: "Exactly 7: 16.67 %, 6 of 36 outcomes". */
char *zary_dice_describe_readout (const ZarySums *sums, ZaryDiceTest test);

/* "3d6 is higher", for an answer that has a duel. */
char *zary_dice_describe_duel_end (ZaryDiceAnswer *answer, ZaryDuelEnd end);

/* For the caption of a picture of all the entries. */
char *zary_dice_describe_whole_question (ZaryDiceAnswer *answer);
char *zary_dice_describe_whole_result (ZaryDiceAnswer *answer);

/* "Last roll: 6, 5, 3, (1) → 14", with dropped dice in brackets; NULL before the first. */
char *zary_dice_describe_last_roll (const ZarySimulation *simulation);
/* "100 rolls: 27 gave at least 15 (27 %)"; without a condition, "100 simulated rolls". */
char *zary_dice_describe_simulation (const ZarySimulation *simulation, const ZaryDiceEntry *entry);
/* Both lines for a contest of @entry that has at least one roll. */
char *zary_dice_describe_contest (const ZarySimulation *contest, const ZaryDiceEntry *entry);
