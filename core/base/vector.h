/* Vector instructions, chosen at run time. */
#pragma once

/* Compiles a function, with all that it inlines, for each kind of processor; the loader picks one.
 * Every arm64 has the vector instructions that the compiler assumes. */
#ifdef __x86_64__
#define ZARY_VECTORIZED __attribute__ ((target_clones ("avx2", "default")))
#else
#define ZARY_VECTORIZED
#endif
#define ZARY_INLINE static inline __attribute__ ((always_inline))
