/* Finds the program's data, whether it runs from the build folder or from any prefix. */
#pragma once

#include <glib.h>

/* The folder that holds the file @sample: @built in the build tree, or else @installed under the
 * prefix that the program lies in or was configured for. */
char *zary_locate_folder (const char *built, const char *installed, const char *sample);
