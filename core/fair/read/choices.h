/* What the user has said about how to read a record. The reader fills in the rest where only one
 * reading fits. Otherwise its refusal is a question, blamed on one of these fields. */
#pragma once

#include "core/base/fields.h"

#define ZARY_FAIR_CHOICE_KEYS "dice", "as", "columns"

/* What the numbers are. */
typedef enum {
  ZARY_FAIR_AS_UNSAID,
  ZARY_FAIR_AS_ROLLS,  /* die by die where they can be, or else totals */
  ZARY_FAIR_AS_TOTALS, /* one to a throw */
  ZARY_FAIR_AS_COUNTS,
} ZaryFairForm;

/* What a column of a table holds. */
typedef enum {
  ZARY_FAIR_ROLE_NONE,
  ZARY_FAIR_ROLE_ROLLS,
  ZARY_FAIR_ROLE_COUNTS,
  ZARY_FAIR_ROLE_PLAYER,
  ZARY_FAIR_ROLE_SIZE, /* "d6", "d20": only the rows of one size are read */
} ZaryFairRole;

#define ZARY_FAIR_ROLE_COUNT 5

/* Borrows its strings, which are NULL if unsaid. */
typedef struct {
  const char *dice;
  ZaryFairForm form;
  /* Headings or letters, parted by commas: "Ann,Bob". Each may add its role: "A:player,C:counts".
   */
  const char *columns;
} ZaryFairChoices;

gboolean zary_fair_choices_read (ZaryFairChoices *self, const ZaryFields *fields, GError **error);
void zary_fair_choices_write (const ZaryFairChoices *self, ZaryFields *fields);
/* Whether @error asks for a choice, or faults one. */
gboolean zary_fair_error_is_about_choices (const GError *error);

const char *zary_fair_role_get_id (ZaryFairRole role);
/* "A" for column 0, as in a spreadsheet. The caller frees it. */
char *zary_fair_spell_column (guint column);
/* The field "columns" that gives each of @count columns its role. The caller frees it. */
char *zary_fair_spell_roles (const ZaryFairRole *roles, guint count);
