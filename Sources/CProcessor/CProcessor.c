#include "CProcessor.h"

#if defined(__x86_64__)
bool imgdsl_supports_avx2(void) {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
         __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
}

bool imgdsl_supports_avx512(void) {
  return imgdsl_supports_avx2() && __builtin_cpu_supports("avx512f") &&
         __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd") &&
         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
}
#else
bool imgdsl_supports_avx2(void) { return false; }
bool imgdsl_supports_avx512(void) { return false; }
#endif
