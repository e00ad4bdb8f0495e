#include "app/pages/nardy/drill/model.h"

#include <glib/gi18n-lib.h>

#include "app/model/job.h"
#include "app/pages/nardy/drill/old-scores.h"
#include "core/base/str.h"
#include "core/nardy/drill/mistakes.h"
#include "core/nardy/formats/clipboard.h"
#include "core/nardy/topic.h"
#include "core/number/format.h"
#include "widgets/paint/nardy/game/scenes.h"

struct _ZaryDrillModel {
  ZaryPageModel parent_instance;

  ZaryDrillScore score;
  GArray *mistakes;
  ZaryDrillRound round;
  ZaryHand *hand;
  ZaryJob *judging;
};

typedef struct {
  ZaryTurn turn;
  ZaryRules rules;
} PlayToJudge;

G_DEFINE_FINAL_TYPE (ZaryDrillModel, zary_drill_model, ZARY_TYPE_PAGE_MODEL)

static void clear_round (ZaryDrillRound *round)
{
  g_clear_object (&round->dealt);
  g_clear_pointer (&round->typed, g_free);
  g_clear_error (&round->refusal);
}

static ZaryDecision get_decision (ZaryDrillModel *self)
{
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (self->round.dealt);
  return (ZaryDecision){ question->position, question->rules, question->roll };
}

static gboolean asks_mistake (ZaryDrillModel *self)
{
  return self->score.card.kind == ZARY_DRILL_MISTAKES && self->mistakes->len > 0;
}

static void deal (ZaryDrillModel *self)
{
  ZaryDrillCard card = self->score.card;

  zary_job_cancel (self->judging);
  clear_round (&self->round);
  self->round = (ZaryDrillRound){ card,
                                  asks_mistake (self) ? zary_drill_deal_decision (&g_array_index (
                                                            self->mistakes, ZaryDecision, 0))
                                                      : zary_drill_deal (card),
                                  .typed = g_strdup ("") };

  ZaryDecision decision = get_decision (self);
  zary_hand_start (self->hand, zary_drill_kind_asks_play (card.kind) ? &decision : NULL);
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

static void set_card (ZaryDrillModel *self, ZaryDrillKind kind, ZaryDrillLevel level)
{
  self->score.card.kind = kind;
  self->score.card.level = kind == ZARY_DRILL_MISTAKES ? ZARY_DRILL_EASY : level;
}

static gpointer judge_play (gpointer input, ZaryWork *work, GError **error)
{
  const PlayToJudge *play = input;
  ZaryTurnReview review;

  if (!zary_turn_review_compute (&review, &play->turn, play->rules, ZARY_JUDGE_DEFAULT_DEPTH,
                                 &(ZaryCrew){ .work = work }, error))
    return NULL;
  return g_memdup2 (&review, sizeof review);
}

static void mark_play (gpointer model, gpointer result, const GError *error)
{
  ZaryDrillModel *self = model;
  g_autofree ZaryTurnReview *review = result;
  ZaryDecision decision = get_decision (self);

  self->round.review = *review;
  self->round.is_marked = TRUE;
  self->round.mark.is_right = !zary_turn_review_is_mistake (review);
  if (self->round.mark.is_right)
    zary_mistakes_remove (self->mistakes, &decision);
  else
    zary_mistakes_add (self->mistakes, &decision);
  zary_drill_score_record (&self->score, self->round.mark.is_right);
  note_change (self);
}

static void submit_play (ZaryDrillModel *self, ZaryRoute route)
{
  ZaryDecision decision = get_decision (self);
  PlayToJudge play = { { ZARY_TURN_PLAYED,
                         { decision.position },
                         decision.roll,
                         { route, zary_route_apply (&route, &decision.position, route.n_steps) } },
                       decision.rules };

  self->round.turn = play.turn;
  zary_hand_start (self->hand, NULL);
  zary_job_start (self->judging, g_memdup2 (&play, sizeof play));
}

static void hand_finished_cb (ZaryDrillModel *self)
{
  submit_play (self, zary_hand_get_draft (self->hand)->made);
}

/* The card names the question, and comes with the memory. Only the Game page sends anything. */
static void zary_drill_model_load (ZaryPageModel *model, const ZaryFields *question,
                                   const ZaryFields *view)
{
  ZaryDrillModel *self = ZARY_DRILL_MODEL (model);

  if (zary_mistakes_read (self->mistakes, question) > 0) {
    set_card (self, ZARY_DRILL_MISTAKES, ZARY_DRILL_EASY);
    deal (self);
  }
}

static void zary_drill_model_save (ZaryPageModel *model, ZaryFields *question, ZaryFields *view)
{
  const ZaryDrillRound *round = &ZARY_DRILL_MODEL (model)->round;
  ZaryNardyQuestion dealt = *zary_nardy_answer_get_question (round->dealt);

  dealt.judge = zary_drill_kind_asks_play (round->card.kind);
  dealt.judged = zary_nardy_question_for_judge (&dealt);
  zary_nardy_question_write (&dealt, question);
  zary_fields_set (view, "view", dealt.judge ? "ranking" : "board");
}

static void zary_drill_model_save_memory (ZaryPageModel *model, ZaryFields *memory)
{
  zary_drill_score_write (&ZARY_DRILL_MODEL (model)->score, memory);
  zary_mistakes_write (ZARY_DRILL_MODEL (model)->mistakes, memory);
}

static void zary_drill_model_load_memory (ZaryPageModel *model, const ZaryFields *memory)
{
  ZaryDrillModel *self = ZARY_DRILL_MODEL (model);
  ZaryDrillScore score = zary_fields_get_count (memory) > 0 ? zary_drill_score_read (memory)
                                                            : zary_drill_read_old_scores ();

  if (self->round.dealt == NULL) {
    self->score = score;
    zary_mistakes_read (self->mistakes, memory);
  } else {
    /* Undo brings back a tally that was reset, and takes away no answer given since. */
    zary_drill_score_merge (&self->score, &score);
    set_card (self, score.card.kind, score.card.level);
  }
  deal (self);
}

static char *zary_drill_model_copy (ZaryPageModel *model, const char **message)
{
  const ZaryNardyQuestion *question =
      zary_nardy_answer_get_question (ZARY_DRILL_MODEL (model)->round.dealt);

  *message = _ ("Position copied");
  return zary_position_to_clipboard_text (&question->position, question->roll);
}

static void zary_drill_model_dispose (GObject *object)
{
  g_clear_pointer (&ZARY_DRILL_MODEL (object)->judging, zary_job_free);
  g_clear_object (&ZARY_DRILL_MODEL (object)->hand);
  G_OBJECT_CLASS (zary_drill_model_parent_class)->dispose (object);
}

static void zary_drill_model_finalize (GObject *object)
{
  g_array_unref (ZARY_DRILL_MODEL (object)->mistakes);
  clear_round (&ZARY_DRILL_MODEL (object)->round);
  G_OBJECT_CLASS (zary_drill_model_parent_class)->finalize (object);
}

static void zary_drill_model_class_init (ZaryDrillModelClass *klass)
{
  ZaryPageModelClass *model_class = ZARY_PAGE_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = zary_drill_model_dispose;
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
  static const ZaryJobFuncs judging = { judge_play, mark_play, NULL, g_free, g_free };

  self->mistakes = zary_mistakes_new ();
  self->judging = zary_job_new (&judging, self);
  self->hand = g_object_new (ZARY_TYPE_HAND, NULL);
  g_signal_connect_swapped (self->hand, "changed", G_CALLBACK (note_change), self);
  g_signal_connect_swapped (self->hand, "finished", G_CALLBACK (hand_finished_cb), self);
}

const ZaryDrillRound *zary_drill_model_get_round (ZaryDrillModel *self)
{
  return &self->round;
}

const ZaryDrillTally *zary_drill_model_get_tally (ZaryDrillModel *self)
{
  return zary_drill_score_get_tally (&self->score);
}

ZaryHand *zary_drill_model_get_hand (ZaryDrillModel *self)
{
  return self->hand;
}

guint zary_drill_model_count_mistakes (ZaryDrillModel *self)
{
  return self->mistakes->len;
}

static ZaryBoardScene get_play_scene (ZaryDrillModel *self)
{
  const ZaryDrillRound *round = &self->round;

  if (zary_hand_get_draft (self->hand) != NULL)
    return zary_board_scene_of_draft (zary_hand_get_draft (self->hand), (ZaryBoardLook){ 0 });
  return (ZaryBoardScene){ .position = round->turn.board.position,
                           .roll = round->turn.roll,
                           .route =
                               round->is_marked ? round->review.best : round->turn.play.route };
}

ZaryBoardScene zary_drill_model_get_scene (ZaryDrillModel *self)
{
  const ZaryDrillRound *round = &self->round;
  ZaryNardyQuestion question = *zary_nardy_answer_get_question (round->dealt);

  if (zary_drill_kind_asks_play (round->card.kind))
    return get_play_scene (self);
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

gboolean zary_drill_model_get_contrast (ZaryDrillModel *self, ZaryContrast *contrast)
{
  const ZaryDrillRound *round = &self->round;

  if (!round->is_marked || !zary_drill_kind_asks_play (round->card.kind) ||
      round->review.grade == ZARY_GRADE_BEST)
    return FALSE;

  const ZaryDecision decision = get_decision (self);
  const ZaryRoute *best = &round->review.best;

  zary_contrast_count (
      contrast, &decision, &(ZaryRankedPlay){ round->turn.play, round->review.after },
      &(ZaryRankedPlay){ { *best, zary_route_apply (best, &decision.position, best->n_steps) },
                         round->review.after_best });
  return TRUE;
}

gboolean zary_drill_model_choose (ZaryDrillModel *self, ZaryDrillKind kind, ZaryDrillLevel level)
{
  if (kind == self->score.card.kind && level == self->score.card.level)
    return FALSE;
  set_card (self, kind, level);
  deal_next (self);
  return TRUE;
}

/* Takes @typed. */
static void set_answer (ZaryDrillModel *self, ZaryRolls ticked, char *typed)
{
  g_clear_error (&self->round.refusal);
  zary_str_take (&self->round.typed, typed);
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

static void submit_typed_play (ZaryDrillModel *self)
{
  ZaryDecision decision = get_decision (self);
  ZaryPlay play;

  g_clear_error (&self->round.refusal);
  if (zary_attempt_text (&play, &decision, self->round.typed, &self->round.refusal))
    submit_play (self, play.route);
}

void zary_drill_model_go_on (ZaryDrillModel *self)
{
  if (self->round.is_marked) {
    deal_next (self);
    return;
  }
  if (zary_hand_get_draft (self->hand) != NULL) {
    submit_typed_play (self);
  } else if (!zary_drill_kind_asks_play (self->round.card.kind) && mark_answer (&self->round)) {
    self->round.is_marked = TRUE;
    zary_drill_score_record (&self->score, self->round.mark.is_right);
  }
  note_change (self);
}

void zary_drill_model_skip (ZaryDrillModel *self)
{
  ZaryDecision decision = get_decision (self);

  if (asks_mistake (self))
    zary_mistakes_add (self->mistakes, &decision);
  zary_drill_score_skip (&self->score);
  deal_next (self);
}

void zary_drill_model_reset (ZaryDrillModel *self)
{
  *zary_drill_score_get_tally (&self->score) = (ZaryDrillTally){ 0 };
  zary_page_model_note_replacement (ZARY_PAGE_MODEL (self), _ ("The score of this level is reset"));
}
