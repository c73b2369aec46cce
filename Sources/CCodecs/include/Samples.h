#pragma once

#include "Input.h"

typedef struct {
  uint8_t *start;
  long count;
} imgdsl_block;

/// Rows of interleaved samples. Those of more than 8 bits take 2 bytes, and 32 bits mean floats.
typedef struct {
  uint8_t *start;
  long width, height, stride;
  int channels, bits;
} imgdsl_samples;

/// A colour profile and metadata. What a file lacks is empty.
typedef struct {
  imgdsl_block profile, exif, xmp;
} imgdsl_attachments;
