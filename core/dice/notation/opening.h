/* The count and faces that an expression opens with, which simple controls can change while the
 * rest stays as it was typed. */
#pragma once

#include <glib.h>

/* If @text opens with numbered dice, as "4d6dl1" and "d20 + 5" do, returns what follows them,
 * borrowed from @text; otherwise NULL. The rest is not checked, nor are the limits. */
const char *zary_dice_read_opening (const char *text, guint *dice, guint *faces);
