#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef const char *imgdsl_failure;

/// `size` bytes: at `bytes` if that is set, and otherwise from `start` in the open file.
typedef struct {
  const uint8_t *bytes;
  int descriptor;
  long start;
  long size;
} imgdsl_input;

/// Returns how many bytes were read, which is fewer only at the end, or -1 with `errno` set.
long imgdsl_input_read(imgdsl_input input, long offset, void *destination, long count);

/// The same, but anything short of `count` bytes is a failure.
imgdsl_failure imgdsl_input_read_all(imgdsl_input input, long offset, void *destination, long count);

extern const imgdsl_failure imgdsl_cut_off;
extern const imgdsl_failure imgdsl_unexpected_size;
