/* A fuzz target is linked with libFuzzer by build-aux/fuzz, and with replay.c by the tests. */
#pragma once

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* The input as a new string, up to its first zero byte. */
static inline char *fuzz_dup_text (const uint8_t *data, size_t size)
{
  return g_strndup (size > 0 ? (const char *) data : "", size);
}
