#pragma once

#include "Input.h"

// The library's core, which decompresses chunks.

typedef struct imgdsl_exr imgdsl_exr;

/// A tile of the full resolution by its column and row, or else a band by the coordinate `y` of its first row.
typedef struct {
  int part;
  bool is_tile;
  int x, y;
} imgdsl_exr_chunk;

bool imgdsl_exr_is_available(void);
/// `compression` is the number in a file's header.
bool imgdsl_exr_core_decodes(int compression);

imgdsl_exr *imgdsl_exr_create(imgdsl_input input);
void imgdsl_exr_destroy(imgdsl_exr *file);
imgdsl_failure imgdsl_exr_open(imgdsl_exr *file);
/// Gives a chunk as an uncompressed file would have it, which must be exactly `count` bytes.
imgdsl_failure imgdsl_exr_decompress(imgdsl_exr *file, imgdsl_exr_chunk chunk, uint8_t *bytes, long count);

// The older RGBA interface, which is in a larger library.

typedef struct imgdsl_exr_rgba imgdsl_exr_rgba;

bool imgdsl_exr_rgba_is_available(void);
/// Returns a descriptor, or -1 with `errno` set.
int imgdsl_exr_create_memory_file(void);

/// `row` has room for `width` pixels of four halves. NULL unless the file's rows start at zero and have that width.
imgdsl_exr_rgba *imgdsl_exr_rgba_open(const char *path, uint8_t *row, int width);
void imgdsl_exr_rgba_close(imgdsl_exr_rgba *file);
imgdsl_failure imgdsl_exr_rgba_read_row(imgdsl_exr_rgba *file, int y);
