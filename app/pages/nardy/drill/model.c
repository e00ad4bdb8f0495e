#include "app/pages/nardy/drill/model.h"

#include <glib/gi18n-lib.h>

#include "app/pages/nardy/drill/old-scores.h"
#include "core/nardy/formats/clipboard.h"
#include "core/nardy/topic.h"
#include "core/number/format.h"

struct _ZaryDrillModel {
  ZaryPageModel parent_instance;

  ZaryDrillScore score;
  ZaryDrillRound round;
};

G_DEFINE_FINAL_TYPE (ZaryDrillModel, zary_drill_model, ZARY_TYPE_PAGE_MODEL)

static void clear_round (ZaryDrillRound *round)
{
  g_clear_object (&round->dealt);
  g_clear_pointer (&round->typed, g_free);
  g_clear_error (&round->refusal);
}

static void deal (ZaryDrillModel *self)
{
  clear_round (&self->round);
  self->round = (ZaryDrillRound){ self->score.card, zary_drill_deal (self->score.card),
                                  .typed = g_strdup ("") };
}

/* An answer is no step of undo, and a tick is not even kept. */
static void note_change (ZaryDrillModel *self)
{
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
  g_signal_emit_by_name (self, "changed");
}

static void deal_next (ZaryDrillModel *self)
{
  ZaryPageModel *model = ZARY_PAGE_MODEL (self);

  /* The title that the last position was saved under is not this one's. */
  if (zary_page_model_get_lesson (model) != NULL)
    zary_page_model_close_lesson (model);
  deal (self);
  note_change (self);
}

/* The card names the question, and comes with the memory. */
static void zary_drill_model_load (ZaryPageModel *model, const ZaryFields *question,
                                   const ZaryFields *view)
{
}

static void zary_drill_model_save (ZaryPageModel *model, ZaryFields *question, ZaryFields *view)
{
  const ZaryDrillRound *round = &ZARY_DRILL_MODEL (model)->round;

  zary_nardy_question_write (zary_nardy_answer_get_question (round->dealt), question);
  zary_fields_set (view, "view", "board");
}

static void zary_drill_model_save_memory (ZaryPageModel *model, ZaryFields *memory)
{
  zary_drill_score_write (&ZARY_DRILL_MODEL (model)->score, memory);
}

static void zary_drill_model_load_memory (ZaryPageModel *model, const ZaryFields *memory)
{
  ZaryDrillModel *self = ZARY_DRILL_MODEL (model);
  ZaryDrillScore score = zary_fields_get_count (memory) > 0 ? zary_drill_score_read (memory)
                                                            : zary_drill_read_old_scores ();

  /* Undo brings back a tally that was reset, and takes away no answer given since. */
  if (self->round.dealt != NULL) {
    zary_drill_score_merge (&self->score, &score);
    return;
  }
  self->score = score;
  deal (self);
}

static char *zary_drill_model_copy (ZaryPageModel *model, const char **message)
{
  const ZaryNardyQuestion *question =
      zary_nardy_answer_get_question (ZARY_DRILL_MODEL (model)->round.dealt);

  *message = _ ("Position copied");
  return zary_position_to_clipboard_text (&question->position, question->roll);
}

static void zary_drill_model_finalize (GObject *object)
{
  clear_round (&ZARY_DRILL_MODEL (object)->round);
  G_OBJECT_CLASS (zary_drill_model_parent_class)->finalize (object);
}

static void zary_drill_model_class_init (ZaryDrillModelClass *klass)
{
  ZaryPageModelClass *model_class = ZARY_PAGE_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = zary_drill_model_finalize;
  model_class->topic = &zary_nardy_topic;
  model_class->load = zary_drill_model_load;
  model_class->save = zary_drill_model_save;
  model_class->save_memory = zary_drill_model_save_memory;
  model_class->load_memory = zary_drill_model_load_memory;
  model_class->copy = zary_drill_model_copy;
}

static void zary_drill_model_init (ZaryDrillModel *self)
{
}

const ZaryDrillRound *zary_drill_model_get_round (ZaryDrillModel *self)
{
  return &self->round;
}

const ZaryDrillTally *zary_drill_model_get_tally (ZaryDrillModel *self)
{
  return zary_drill_score_get_tally (&self->score);
}

ZaryBoardScene zary_drill_model_get_scene (ZaryDrillModel *self)
{
  const ZaryDrillRound *round = &self->round;
  ZaryNardyQuestion question = *zary_nardy_answer_get_question (round->dealt);

  question.roll = round->selected;

  ZaryBoardScene scene = zary_board_scene_of_question (&question, (ZaryBoardLook){ 0 });
  if (zary_roll_is_set (round->selected)) {
    g_autoptr (ZaryNardyAnswer) answer = zary_nardy_answer_new (&question, NULL, NULL, NULL);
    zary_board_scene_add_play (
        &scene, answer, zary_nardy_answer_get_verdict (answer)->reason == ZARY_REASON_OK ? 0 : -1);
  }
  scene.hides_pips = round->card.kind == ZARY_DRILL_PIPS && !round->is_marked;
  return scene;
}

void zary_drill_model_choose (ZaryDrillModel *self, ZaryDrillKind kind, ZaryDrillLevel level)
{
  if (kind == self->score.card.kind && level == self->score.card.level)
    return;
  self->score.card.kind = kind;
  self->score.card.level = level;
  deal_next (self);
}

/* Takes @typed. */
static void set_answer (ZaryDrillModel *self, ZaryRolls ticked, char *typed)
{
  g_clear_error (&self->round.refusal);
  g_free (self->round.typed);
  self->round.typed = typed;
  self->round.ticked = ticked;
  note_change (self);
}

void zary_drill_model_touch_roll (ZaryDrillModel *self, ZaryRoll roll)
{
  ZaryRolls ticked = self->round.ticked ^ ZARY_ROLL_BIT (zary_roll_get_index (roll));

  if (self->round.is_marked) {
    self->round.selected = roll;
    note_change (self);
    return;
  }
  /* The number follows the ticks, so there is only ever one answer. */
  set_answer (self, ticked,
              ticked != 0 ? zary_format_int (zary_rolls_count_cells (ticked)) : g_strdup (""));
}

void zary_drill_model_type (ZaryDrillModel *self, const char *text)
{
  set_answer (self, 0, g_strdup (text));
}

static gboolean mark_answer (ZaryDrillRound *round)
{
  g_clear_error (&round->refusal);
  if (round->ticked == 0)
    return zary_drill_mark_number (&round->mark, round->card.kind, round->dealt, round->typed,
                                   &round->refusal);
  round->mark = zary_drill_mark_ticks (round->dealt, round->ticked);
  return TRUE;
}

void zary_drill_model_go_on (ZaryDrillModel *self)
{
  if (self->round.is_marked) {
    deal_next (self);
    return;
  }
  self->round.is_marked = mark_answer (&self->round);
  if (self->round.is_marked)
    zary_drill_score_record (&self->score, self->round.mark.is_right);
  note_change (self);
}

void zary_drill_model_skip (ZaryDrillModel *self)
{
  zary_drill_score_skip (&self->score);
  deal_next (self);
}

void zary_drill_model_reset (ZaryDrillModel *self)
{
  *zary_drill_score_get_tally (&self->score) = (ZaryDrillTally){ 0 };
  zary_page_model_note_replacement (ZARY_PAGE_MODEL (self), _ ("The score of this level is reset"));
}
