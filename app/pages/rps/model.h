/* The rock-paper-scissors page's question, as it was typed, and the picture on show. */
#pragma once

#include "app/model/page-model.h"
#include "widgets/paint/rps/views.h"

#define ZARY_TYPE_RPS_MODEL (zary_rps_model_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRpsModel, zary_rps_model, ZARY, RPS_MODEL, ZaryPageModel)

typedef enum {
  ZARY_RPS_INPUT_PLAYERS,
  ZARY_RPS_INPUT_ROUNDS,
  ZARY_RPS_INPUT_CONFIDENCE,
  ZARY_RPS_INPUT_SIGNS,
  ZARY_RPS_INPUT_COUNT,
} ZaryRpsInput;

const char *zary_rps_model_get_text (ZaryRpsModel *self, ZaryRpsInput input);
void zary_rps_model_set_text (ZaryRpsModel *self, ZaryRpsInput input, const char *text);

/* While this is off the signs are equally likely, and their text plays no part. */
gboolean zary_rps_model_has_signs (ZaryRpsModel *self);
void zary_rps_model_set_has_signs (ZaryRpsModel *self, gboolean has_signs);

const ZaryView *zary_rps_model_get_view (ZaryRpsModel *self);
/* An unknown @name gives the first view. */
void zary_rps_model_set_view (ZaryRpsModel *self, const char *name);
