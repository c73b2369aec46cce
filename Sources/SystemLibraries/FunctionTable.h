// Loads a shared library when it is first used. Linking them all would double the time that a small picture takes.
#pragma once

#include <dlfcn.h>
#include <stdbool.h>

#define DECLARE_FUNCTION(name) __typeof__(name) *name;
#define LOAD_FUNCTION(name) &&(*(void **)&table->name = dlsym(handle, #name))

/// Defines the struct `Table`, which holds the functions that `LIST` names, and `Table_load`, which fills one.
/// `file` is tried with its version, then as the development package's link.
#define FUNCTION_TABLE(Table, file, version, LIST) FUNCTION_TABLE_OF_FILES(Table, LIST, file "." version, file)

/// The same, from the first of several files that can be loaded.
#define FUNCTION_TABLE_OF_FILES(Table, LIST, ...)                                  \
  typedef struct { LIST(DECLARE_FUNCTION) } Table;                                 \
  static inline bool Table##_load(Table *table) {                                  \
    const char *files[] = {__VA_ARGS__};                                           \
    void *handle = 0;                                                              \
    for (unsigned index = 0; !handle && index < sizeof files / sizeof *files; index++) \
      handle = dlopen(files[index], RTLD_LAZY);                                    \
    return handle LIST(LOAD_FUNCTION);                                             \
  }
