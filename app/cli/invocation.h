/* One run of zary-cli, as its arguments describe it. */
#pragma once

#include "app/cli/command.h"

typedef struct {
  GStrv arguments;
  ZaryFields *options; /* the command's own, and the common ones */
} ZaryInvocation;

/* Reads what follows the name of @command, which is @argv[0]. Prints the help and exits on --help.
 */
gboolean zary_invocation_parse (ZaryInvocation *self, const ZaryCommand *command, char **argv,
                                GError **error);
void zary_invocation_clear (ZaryInvocation *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryInvocation, zary_invocation_clear)
