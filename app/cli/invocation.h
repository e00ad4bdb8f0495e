/* One run of zary-cli, as its arguments describe it. */
#pragma once

#include "app/cli/command.h"

/* Reads what follows the name of @command, which is @argv[0]. Prints the help and exits on --help.
 */
gboolean zary_invocation_parse (ZaryInvocation *self, const ZaryCommand *command, char **argv,
                                GError **error);
gboolean zary_invocation_is_batch (const ZaryInvocation *self);
/* Refuses an --export or --save that would replace a file named in the arguments. */
gboolean zary_invocation_check_outputs (const ZaryInvocation *self, GError **error);
/* Starts a refusal with the option or argument that it is about. @question may be NULL. */
void zary_invocation_name_culprit (const ZaryInvocation *self, const ZaryCommand *command,
                                   const ZaryFields *question, GError **error);
void zary_invocation_clear (ZaryInvocation *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryInvocation, zary_invocation_clear)
