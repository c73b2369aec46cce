#pragma once

#include "Input.h"

typedef struct imgdsl_png imgdsl_png;

/// The rows that libpng will give: palettes, low depths and `tRNS` expanded, in the machine's byte order.
typedef struct {
  int channels;
  int bytes_per_sample;
  int passes;
} imgdsl_png_shape;

/// The library is given an `IEND` chunk after `input`, so that need not have one.
imgdsl_png *imgdsl_png_create(imgdsl_input input);
void imgdsl_png_destroy(imgdsl_png *decoder);
imgdsl_failure imgdsl_png_start(imgdsl_png *decoder, long width, long height, imgdsl_png_shape *shape);
imgdsl_failure imgdsl_png_read_rows(imgdsl_png *decoder, void *rows, long count);
imgdsl_failure imgdsl_png_finish(imgdsl_png *decoder);
