#include "app/pages/nardy/position/judging.h"

#include "app/model/job.h"

#define FIRST_GAMES 360
#define MORE_GAMES 10 /* times as many */

struct ZaryJudging {
  ZaryJudgedFunc judged;
  gpointer owner;
  ZaryJob *job;

  gboolean has_asked;
  ZaryJudgeQuestion asked;
  ZaryJudgement *latest; /* of this board, though perhaps of another roll */
  ZaryJudgement *known;  /* the last whole one, whose parts can be used again */
  ZaryContrast *contrast;
};

/* What goes to the worker, and what comes back. */
typedef struct {
  ZaryJudgeQuestion question;
  ZaryJudgement *judgement;
  ZaryContrast *contrast;
  gboolean only_compares; /* the judgement is ready */
} Report;

typedef struct {
  ZaryWork *work;
  gboolean skips; /* the first look, since a closer one is on show */
} Sender;

static void report_free (gpointer data)
{
  Report *report = data;

  g_clear_pointer (&report->judgement, zary_judgement_unref);
  g_clear_pointer (&report->contrast, g_atomic_rc_box_release);
  g_free (report);
}

/* Takes @judgement. */
static Report *report_new (ZaryJudgement *judgement)
{
  Report *report = g_new0 (Report, 1);

  report->judgement = judgement;
  return report;
}

static void send_early (ZaryJudgement *early, gpointer data)
{
  Sender *sender = data;

  if (sender->skips)
    zary_judgement_unref (early);
  else
    zary_work_send (sender->work, report_new (early), report_free);
  sender->skips = FALSE;
}

static gpointer run (gpointer input, ZaryWork *work, GError **error)
{
  const Report *request = input;
  const ZaryJudgeQuestion *question = &request->question;
  Sender sender = { work, question->games > 0 };
  ZaryJudgement *judgement =
      request->only_compares
          ? zary_judgement_ref (request->judgement)
          : zary_judgement_new (question, request->judgement, send_early, &sender, work, error);

  if (judgement == NULL)
    return NULL;

  Report *report = report_new (judgement);

  if (question->named.count > 0)
    report->contrast = zary_nardy_contrast_new (judgement, &question->named.after[0], work, NULL);
  return report;
}

static void keep (ZaryJudgement **kept, ZaryJudgement *judgement)
{
  if (judgement != NULL)
    zary_judgement_ref (judgement);
  g_clear_pointer (kept, zary_judgement_unref);
  *kept = judgement;
}

static void take_report (gpointer judging, gpointer result)
{
  ZaryJudging *self = judging;
  Report *report = result;

  keep (&self->latest, report->judgement);
  if (report->judgement->is_final)
    keep (&self->known, report->judgement);
  g_clear_pointer (&self->contrast, g_atomic_rc_box_release);
  self->contrast = g_steal_pointer (&report->contrast);
  report_free (report);
  self->judged (self->owner);
}

/* A board that the judge refuses says so itself. */
static void finish (gpointer judging, gpointer result, const GError *error)
{
  if (result != NULL)
    take_report (judging, result);
}

ZaryJudging *zary_judging_new (ZaryJudgedFunc judged, gpointer owner)
{
  static const ZaryJobFuncs funcs = { run, finish, NULL, report_free, report_free, take_report };
  ZaryJudging *self = g_new0 (ZaryJudging, 1);

  *self = (ZaryJudging){ judged, owner, zary_job_new (&funcs, self) };
  return self;
}

void zary_judging_free (ZaryJudging *self)
{
  zary_job_free (self->job);
  keep (&self->latest, NULL);
  keep (&self->known, NULL);
  g_clear_pointer (&self->contrast, g_atomic_rc_box_release);
  g_free (self);
}

static gboolean is_same_board (const ZaryJudgeQuestion *one, const ZaryJudgeQuestion *other)
{
  return zary_position_equal (&one->decision.position, &other->decision.position) &&
         one->decision.rules.block == other->decision.rules.block &&
         one->decision.rules.head == other->decision.rules.head && one->scoring == other->scoring;
}

static gboolean is_same_decision (const ZaryJudgeQuestion *one, const ZaryJudgeQuestion *other)
{
  return is_same_board (one, other) && zary_roll_equal (one->decision.roll, other->decision.roll);
}

static void start (ZaryJudging *self, gboolean only_compares)
{
  ZaryJudgement *basis = only_compares ? self->latest : self->known;
  Report *request = report_new (basis != NULL ? zary_judgement_ref (basis) : NULL);

  request->question = self->asked;
  request->only_compares = only_compares;
  self->has_asked = TRUE;
  g_clear_pointer (&self->contrast, g_atomic_rc_box_release);
  zary_job_start (self->job, request);
}

void zary_judging_expect (ZaryJudging *self, const ZaryJudgeQuestion *question)
{
  if (self->has_asked && is_same_decision (&self->asked, question))
    return;
  zary_job_cancel (self->job);
  self->has_asked = FALSE;
  g_clear_pointer (&self->contrast, g_atomic_rc_box_release);
  if (self->latest != NULL && !is_same_board (&self->latest->question, question))
    keep (&self->latest, NULL);
}

/* Whether the latest judgement can set the named play of @question against the best as it is. That
 * takes as close a look at both, but it is not worth losing a rollout for. */
static gboolean can_compare (const ZaryJudging *self, const ZaryJudgeQuestion *question)
{
  const ZaryJudgement *latest = self->latest;

  if (latest == NULL || latest->plays == NULL || !latest->has_rolls ||
      !is_same_decision (&latest->question, question))
    return FALSE;

  const ZaryEstimate *named =
      &zary_ranked_plays_find (latest->plays, &question->named.after[0])->estimate;

  return latest->question.games > 0 ||
         (latest->is_final && (named->depth == question->depth || !zary_estimate_is_open (named)));
}

void zary_judging_ask (ZaryJudging *self, const ZaryJudgeQuestion *question)
{
  zary_judging_expect (self, question);

  gboolean is_asked = self->has_asked && (self->asked.with_rolls || !question->with_rolls);

  if (is_asked && (question->named.count == 0 ||
                   zary_named_plays_contain (&self->asked.named, &question->named.after[0])))
    return;

  gboolean only_compares = is_asked && can_compare (self, question);

  self->asked = *question;
  start (self, only_compares);
}

ZaryNardyAnswer *zary_judging_complete (ZaryJudging *self, ZaryNardyAnswer *answer)
{
  if (self->latest == NULL || (self->latest == zary_nardy_answer_get_judgement (answer) &&
                               self->contrast == zary_nardy_answer_get_contrast (answer)))
    return NULL;
  return zary_nardy_answer_new_judged (answer, self->latest, self->contrast);
}

gboolean zary_judging_is_busy (const ZaryJudging *self)
{
  return zary_job_is_running (self->job);
}

/* The estimate that a rollout is about: the best play's, or without a roll the position's. */
static const ZaryEstimate *get_leading_estimate (const ZaryJudging *self)
{
  if (!self->has_asked || self->latest == NULL ||
      !is_same_decision (&self->latest->question, &self->asked))
    return NULL;
  return self->latest->plays != NULL
             ? &g_array_index (self->latest->plays, ZaryRankedPlay, 0).estimate
             : &self->latest->outlook;
}

int zary_judging_get_next_games (const ZaryJudging *self)
{
  const ZaryEstimate *estimate = get_leading_estimate (self);
  int games = FIRST_GAMES;

  if (estimate == NULL || !zary_estimate_is_open (estimate))
    return 0;
  while (games <= estimate->rollout.games)
    games *= MORE_GAMES;
  return games <= ZARY_JUDGE_MAX_GAMES ? games : 0;
}

void zary_judging_roll_out (ZaryJudging *self)
{
  int games = zary_judging_get_next_games (self);

  if (games == 0)
    return;
  self->asked.games = games;
  self->asked.named.count = 0;
  start (self, FALSE);
  self->judged (self->owner);
}

double zary_judging_get_progress (const ZaryJudging *self)
{
  if (!zary_judging_is_busy (self) || self->asked.games == 0)
    return -1;
  if (self->latest->question.games != self->asked.games)
    return 0;
  return (double) get_leading_estimate (self)->rollout.games / self->asked.games;
}

void zary_judging_stop (ZaryJudging *self)
{
  zary_job_cancel (self->job);
  self->judged (self->owner);
}
