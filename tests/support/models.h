/* Drives a page's model with no display. */
#pragma once

#include "app/model/page-model.h"
#include "tests/support/support.h"

/* A model of @type with its first answer. @session may be NULL. The caller owns the result. */
gpointer test_model_start (GType type, ZarySession *session);
/* Runs the main loop until @model is not busy, and returns its answer, which may be NULL. */
ZaryAnswer *test_model_settle (gpointer model);
/* Each settles. */
void test_model_open_scenario (gpointer model, const char *id);
void test_model_paste (gpointer model, const char *text);

/* A field of the question as it is asked, or else a view setting, or NULL. Freed with @model. */
const char *test_model_get (gpointer model, const char *key);
