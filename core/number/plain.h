/* Numbers for programs: the same in every language. The caller frees each string. */
#pragma once

#include <gmp.h>
#include <json-glib/json-glib.h>

char *zary_plain_count (mpz_srcptr value);    /* -1234 */
char *zary_plain_fraction (mpq_srcptr value); /* 5/12, or 7; @value is reduced */
/* 7.37896327973949e-18, correctly rounded to @digits. @value need not be reduced. */
char *zary_plain_scientific (mpq_srcptr value, guint digits);
/* 99.95, in full. @value is reduced and has a finite decimal form, as every typed number does. */
char *zary_plain_decimal (mpq_srcptr value);

/* The "exact" and "decimal" members of docs/cli.md. */
void zary_json_set_count (JsonObject *object, const char *member, mpz_srcptr value);
void zary_json_set_fraction (JsonObject *object, const char *member, mpq_srcptr value);
void zary_json_set_decimal (JsonObject *object, const char *member, mpq_srcptr value);
/* A JSON number. */
void zary_json_set_double (JsonObject *object, const char *member, double value);
