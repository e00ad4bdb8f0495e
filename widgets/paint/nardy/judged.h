/* What the judge's views share. */
#pragma once

#include "core/document/csv.h"
#include "core/nardy/judge/judgement.h"

/* How @estimate was made, and what it leaves out, as a new string. */
char *zary_judged_describe_method (const ZaryJudgement *judgement, const ZaryEstimate *estimate);
/* Adds @value, a figure of @estimate, with no more digits than the page gives an equity. */
void zary_judged_add_figure (ZaryCsv *csv, const ZaryEstimate *estimate, double value);
