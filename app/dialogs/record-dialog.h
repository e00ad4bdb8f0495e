/* Asks for a file, and writes to it the answer on show in its topic's own format. */
#pragma once

#include "app/pages/sheet.h"

/* The topic of @sheet has such a format. */
void zary_record_dialog_present (ZarySheet *sheet);
