/* A figure as a whole question, for a slide, a worksheet or the drill. */
#pragma once

#include "core/nardy/figure.h"

/* A new string. @figure is not the loss, whose question names two plays. */
char *zary_nardy_figure_ask (ZaryNardyFigure figure, const ZaryNardyQuestion *question,
                             ZaryPlayer on_roll);
