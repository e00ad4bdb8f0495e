/* Finds the program's data, whether it runs from the build folder or installed. */
#pragma once

#include <glib.h>

/* The folder @built of the build tree if it holds the file @sample; otherwise @installed. */
char *zary_locate_folder (const char *built, const char *sample, const char *installed);
