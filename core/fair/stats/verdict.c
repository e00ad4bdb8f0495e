#include "core/fair/stats/verdict.h"

#include "core/fair/stats/statistics.h"

static ZaryFairSeries test_series (const char *player, const ZaryFairTally *tally)
{
  guint rolls = zary_fair_tally_count_rolls (tally);
  double chi_square = zary_fair_chi_square (tally);

  return (ZaryFairSeries){
    .player = player,
    .tally = tally,
    .rolls = rolls,
    .chi_square = chi_square,
    .p[ZARY_FAIR_TEST_FACES] = zary_fair_chi_square_p (chi_square),
    .p[ZARY_FAIR_TEST_DOUBLES] = zary_fair_doubles_p (rolls, zary_fair_tally_count_doubles (tally)),
    .p[ZARY_FAIR_TEST_RUN] = zary_fair_run_p (rolls, tally->longest_doubles),
    .verdict = rolls < ZARY_FAIR_MIN_ROLLS ? ZARY_FAIR_TOO_FEW : ZARY_FAIR_CONSISTENT,
  };
}

static void mark_unusual (ZaryFairSeries *series, double threshold)
{
  if (series->verdict == ZARY_FAIR_TOO_FEW)
    return;
  for (ZaryFairTest test = 0; test < ZARY_FAIR_TEST_COUNT; test++) {
    series->is_unusual[test] = series->p[test] < threshold;
    if (series->is_unusual[test])
      series->verdict = ZARY_FAIR_UNUSUAL;
  }
}

gboolean zary_fair_judge (ZaryFairFindings *self, const ZaryFairRecord *record, ZaryWork *work,
                          GError **error)
{
  *self = (ZaryFairFindings){
    .record = record,
    .folded = zary_fair_tally_is_ordered (&record->tally),
    .series_count = 1 + record->player_count,
    .series[0] = test_series (NULL, &record->tally),
  };
  for (guint i = 0; i < record->player_count; i++) {
    if (!zary_work_step (work, (i + 1.0) / self->series_count, error))
      return FALSE;
    self->series[i + 1] = test_series (record->players[i].name, &record->players[i].tally);
  }

  for (guint i = 0; i < self->series_count; i++)
    if (self->series[i].verdict != ZARY_FAIR_TOO_FEW)
      self->tests += ZARY_FAIR_TEST_COUNT;
  self->threshold = self->tests > 0 ? ZARY_FAIR_FALSE_ALARMS / self->tests : 0;

  for (guint i = 0; i < self->series_count; i++) {
    mark_unusual (&self->series[i], self->threshold);
    self->verdict = MAX (self->verdict, self->series[i].verdict);
  }
  return TRUE;
}
