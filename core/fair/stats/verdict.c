#include "core/fair/stats/verdict.h"

#include "core/fair/stats/statistics.h"

static gboolean is_long_enough (const ZaryFairSeries *series)
{
  return series->fit.freedom > 0 &&
         (series->tally->throws >= ZARY_FAIR_MIN_THROWS ||
          zary_fair_tally_count_numbers (series->tally) >= 2 * ZARY_FAIR_MIN_THROWS);
}

static ZaryFairSeries test_series (const ZaryFairRecord *record, const char *player,
                                   const ZaryFairTally *tally)
{
  ZaryFairSeries series = { .player = player, .tally = tally, .fit = zary_fair_fit (tally) };
  guint sides = record->dice.sides;

  series.p[series.test_count++] =
      zary_fair_chi_square_p (series.fit.chi_square, series.fit.freedom);
  if (zary_fair_dice_is_pair (&record->dice)) {
    series.p[series.test_count++] = zary_fair_doubles_p (sides, tally->throws, tally->doubles);
    if (!record->is_tallied)
      series.p[series.test_count++] =
          zary_fair_run_p (sides, tally->throws, tally->longest_doubles);
  }
  series.verdict = is_long_enough (&series) ? ZARY_FAIR_CONSISTENT : ZARY_FAIR_TOO_FEW;
  return series;
}

static void mark_unusual (ZaryFairSeries *series, double threshold)
{
  if (series->verdict == ZARY_FAIR_TOO_FEW)
    return;
  for (ZaryFairTest test = 0; test < series->test_count; test++) {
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
    .series_count = zary_fair_record_has_sole_player (record) ? 1 : 1 + record->player_count,
    .series[0] = test_series (record, NULL, &record->tally),
  };
  for (guint i = 1; i < self->series_count; i++) {
    const ZaryFairPlayer *player = record->players[i - 1];
    if (!zary_work_step (work, (double) i / self->series_count, error))
      return FALSE;
    self->series[i] = test_series (record, player->name, &player->tally);
  }

  for (guint i = 0; i < self->series_count; i++)
    if (self->series[i].verdict != ZARY_FAIR_TOO_FEW)
      self->tests += self->series[i].test_count;
  self->threshold = self->tests > 0 ? ZARY_FAIR_FALSE_ALARMS / self->tests : 0;

  for (guint i = 0; i < self->series_count; i++) {
    mark_unusual (&self->series[i], self->threshold);
    self->verdict = MAX (self->verdict, self->series[i].verdict);
  }
  return TRUE;
}

double zary_fair_find_detectable (const ZaryFairFindings *self)
{
  const ZaryFairSeries *whole = &self->series[0];
  if (self->verdict != ZARY_FAIR_CONSISTENT || whole->verdict != ZARY_FAIR_CONSISTENT)
    return 0;

  double chance = zary_fair_fit_find_detectable (&whole->fit, whole->tally, self->threshold);
  return chance < 1 ? chance : 0;
}
