/* What the commands about a nardy position share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "app/cli/command.h"
#include "core/nardy/question.h"

#define ZARY_BLOCK_RULE_OPTION                                                                     \
  {                                                                                                \
    ZARY_NARDY_KEY_BLOCK_RULE, "end|move",                                                         \
        N_ ("Test for a forbidden block at the end of the play, or after every move (long nardy)") \
  }
#define ZARY_HEAD_RULE_OPTION                                                                      \
  {                                                                                                \
    ZARY_NARDY_KEY_HEAD_RULE, "doubles|any",                                                       \
        N_ ("Let two checkers leave a full head on 3-3, 4-4 and 6-6, or on any roll (long nardy)") \
  }

/* A position that was not quoted arrives as several arguments. */
static inline void zary_command_read_position (const char *const *arguments, ZaryFields *question)
{
  zary_fields_take (question, ZARY_NARDY_KEY_POSITION, g_strjoinv (" ", (char **) arguments));
}
