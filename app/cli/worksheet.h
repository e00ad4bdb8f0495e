/* zary-cli worksheet, which has many questions and so no topic. */
#pragma once

#include "app/cli/invocation.h"

extern const ZaryCommand zary_worksheet_command;

/* Writes the PDF, and returns the text for standard output. */
char *zary_respond_with_worksheet (const ZaryInvocation *invocation, GError **error);
