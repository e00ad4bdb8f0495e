#include "widgets/paint/nardy/judged.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/nardy/judge/describe.h"

char *zary_judged_describe_method (const ZaryJudgement *judgement, const ZaryEstimate *estimate)
{
  g_autofree char *method = zary_judge_describe_method (estimate);

  return g_strjoin (
      " ", method, zary_judge_describe_limits (),
      judgement->question.scoring == ZARY_SCORING_WINS ? _ ("A mars counts as a plain win.") : NULL,
      NULL);
}

void zary_judged_add_figure (ZaryCsv *csv, const ZaryEstimate *estimate, double value)
{
  double rounded = round (1000 * value) / 1000;
  gboolean would_seem_certain = rounded != value && (rounded == 0 || rounded == 1);

  zary_csv_add_double (csv, estimate->method == ZARY_METHOD_EXACT || would_seem_certain ? value
                                                                                        : rounded);
}
