/* A zary-cli command only turns its arguments into a question. Answering, --json, --export, --view,
 * --size, --save, --help and the exit status are common to all. */
#pragma once

#include "core/base/topic.h"

typedef struct {
  const char *name;        /* without the dashes */
  const char *placeholder; /* for its value, marked with N_; NULL for a flag */
  const char *description; /* marked with N_ */
  gboolean may_repeat;     /* then its values are joined by ";" */
} ZaryOption;

typedef struct {
  GStrv arguments;
  ZaryFields *options; /* the command's own, and the common ones */
} ZaryInvocation;

typedef struct {
  const char *name;
  const char *parameters; /* marked with N_ */
  const char *summary;    /* marked with N_ */
  guint min_arguments, max_arguments;
  const ZaryOption *options; /* ended by an empty one; may be NULL */
  gboolean lacks_common_options;
  const ZaryTopic *topic;

  /* Fills @question and, if it has any, the @view settings. @arguments end with NULL. @options
   * holds those that were given, by name; a flag is read with zary_fields_get_flag. A ZARY_ERROR
   * exits with 2, any other with 1. */
  gboolean (*read) (const char *const *arguments, const ZaryFields *options, ZaryFields *question,
                    ZaryFields *view, GError **error);
  /* For many questions at once, as with --batch: does all the work, and returns what is
   * left to print, if anything. */
  char *(*run) (const ZaryInvocation *invocation, GError **error);
} ZaryCommand;

extern const ZaryCommand zary_dice_command;
extern const ZaryCommand zary_nardy_command;
extern const ZaryCommand zary_race_command;
extern const ZaryCommand zary_judge_command;
extern const ZaryCommand zary_game_command;
extern const ZaryCommand zary_rps_command;
extern const ZaryCommand zary_fair_command;
extern const ZaryCommand zary_worksheet_command;
