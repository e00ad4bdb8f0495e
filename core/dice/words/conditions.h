/* Tests in words, in the user's language. The caller frees each `char *`. */
#pragma once

#include "core/dice/tree/relation.h"

/* "Exactly", "At least", …: for a chooser or the name of a view. */
const char *zary_dice_describe_relation (ZaryRelation relation);
/* "at least 15", "7 to 9", "5, 6 or 9" */
char *zary_dice_describe_test (ZaryDiceTest test);
/* The same with @other, any text, in place of its numbers. */
char *zary_dice_describe_comparison (ZaryRelation relation, const char *other);
/* The same with its ends given at any size. */
char *zary_dice_describe_long_test (ZaryDiceTest test, mpz_srcptr target, mpz_srcptr end);
