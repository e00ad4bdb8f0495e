/* A fuzz target is linked with libFuzzer by build-aux/fuzz, and with replay.c by the tests. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
