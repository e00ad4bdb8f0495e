/* Options whose value is one of a few words. */
#pragma once

#include "core/base/fields.h"

/* Sets @index to the place of @word in @names, which end with NULL. */
gboolean zary_word_choose (const char *word, const char *const *names, guint *index,
                           GError **error);
/* The same for the value of the option @name. If that was not given, @index stays as it is. */
gboolean zary_option_choose (const ZaryFields *options, const char *name, const char *const *names,
                             guint *index, GError **error);
