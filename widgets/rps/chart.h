/* Shows the picture by rounds or by players, with a read-out under the pointer.
 *
 * Signal: "picked", with the number of rounds or players that was clicked, as text. */
#pragma once

#include "widgets/picture-view.h"

#define ZARY_TYPE_RPS_CHART (zary_rps_chart_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRpsChart, zary_rps_chart, ZARY, RPS_CHART, ZaryPictureView)
