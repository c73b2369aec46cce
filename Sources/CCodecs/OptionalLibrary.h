// An optional library is built in if the compiler finds its header, and is loaded on first use.
//
// The manifest cannot decide this: SwiftPM caches its result, and would never notice a library installed later.
#pragma once

#include <pthread.h>

#include "../SystemLibraries/FunctionTable.h"

// The compiler lists these files as inputs, so that installing a package makes the next build look again.
#if __has_include("/var/lib/dpkg/status") + __has_include("/etc/ld.so.cache")
#endif

#ifdef IMGDSL_PNG_ONLY
#define USES_LIBRARY(header) 0
#else
#define USES_LIBRARY(header) __has_include(header)
#endif

/// Defines the struct `library`, which holds the functions that `LIST` names, and `load_library()`, which fills it.
#define OPTIONAL_LIBRARY(library, file, version, LIST)                                        \
  FUNCTION_TABLE(library##_table, file, version, LIST)                                        \
  LOAD_ON_FIRST_USE(library)

/// The same, for a table `library_table` that is already defined.
#define LOAD_ON_FIRST_USE(library)                                                            \
  static library##_table library;                                                             \
  static bool library##_is_loaded;                                                            \
  static void library##_once(void) { library##_is_loaded = library##_table_load(&library); }  \
  static bool load_##library(void) {                                                          \
    static pthread_once_t once = PTHREAD_ONCE_INIT;                                           \
    pthread_once(&once, library##_once);                                                      \
    return library##_is_loaded;                                                               \
  }

/// Defines a function for a build without the library. Nothing can call it, because no handle can be made.
#define NEEDS_HANDLE(signature) signature { __builtin_trap(); }
