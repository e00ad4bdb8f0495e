/* What a topic says to a question. Immutable, so it can cross threads. */
#pragma once

#include <json-glib/json-glib.h>

#define ZARY_TYPE_ANSWER (zary_answer_get_type ())
G_DECLARE_DERIVABLE_TYPE (ZaryAnswer, zary_answer, ZARY, ANSWER, GObject)

struct _ZaryAnswerClass {
  GObjectClass parent_class;

  /* Adds the members that docs/cli.md promises. */
  void (*write_json) (ZaryAnswer *self, JsonObject *object);
  /* Appends lines for a terminal, in the user's language. */
  void (*write_text) (ZaryAnswer *self, GString *text);
};

/* The caller owns both results. */
JsonObject *zary_answer_to_json (ZaryAnswer *self);
char *zary_answer_to_text (ZaryAnswer *self);
