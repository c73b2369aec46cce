#pragma once
#include <stdbool.h>

/// Whether the processor and the kernel support everything that the AVX2 loops are compiled with.
bool imgdsl_supports_avx2(void);

/// The same for the AVX-512 loops.
bool imgdsl_supports_avx512(void);
