/* The interface language. Both languages work whichever locales are installed. */
#pragma once

#include <glib.h>

/* Call first in main. Sets up gettext, switches to the system's language and returns its code:
 * "ru", or "en" for every other. */
const char *zary_language_init (void);
/* Changes the environment, so no other thread may be translating. Strings already fetched keep
 * their language. */
void zary_language_set (const char *code);
