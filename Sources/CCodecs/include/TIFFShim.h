#pragma once

#include "Input.h"

bool imgdsl_tiff_is_available(void);

typedef struct imgdsl_tiff imgdsl_tiff;

/// The fields of a directory that say how its pixels are stored.
typedef struct {
  long offset;
  uint32_t width, height, subfile_type;
  /// A tile, or a strip of the full width.
  uint32_t block_width, block_height;
  uint16_t bits, samples, sample_format, photometric, compression, ink_set, fill_order;
  /// Which of the extra samples is alpha, and its kind: 0 for none, 1 for premultiplied, 2 for straight.
  uint16_t alpha_index, alpha_kind;
  bool is_tiled, is_planar, is_byte_swapped, has_codec;
  /// The bytes in a decoded row of a block.
  long block_row_size;
  const uint16_t *palette_red, *palette_green, *palette_blue;
} imgdsl_tiff_page;

/// Returns NULL if there is no memory, or no library.
imgdsl_tiff *imgdsl_tiff_create(imgdsl_input input);
void imgdsl_tiff_destroy(imgdsl_tiff *tiff);

/// Each of these three reads a directory. At the end of the file, the next one has the offset 0.
imgdsl_failure imgdsl_tiff_first_page(imgdsl_tiff *tiff, imgdsl_tiff_page *page);
imgdsl_failure imgdsl_tiff_next_page(imgdsl_tiff *tiff, imgdsl_tiff_page *page);
imgdsl_failure imgdsl_tiff_page_at(imgdsl_tiff *tiff, long offset, imgdsl_tiff_page *page);

/// Where a strip lies in the file.
void imgdsl_tiff_locate_strip(imgdsl_tiff *tiff, uint32_t strip, uint64_t *offset, uint64_t *count);
imgdsl_failure imgdsl_tiff_read_row(imgdsl_tiff *tiff, uint32_t row, void *bytes, long count);
/// Decodes the first `count` bytes of a strip or tile.
imgdsl_failure imgdsl_tiff_read_block(imgdsl_tiff *tiff, uint32_t index, void *bytes, long count);
/// Has libtiff convert the whole page to opaque 8-bit RGBA, in the stored orientation.
imgdsl_failure imgdsl_tiff_read_converted(imgdsl_tiff *tiff, uint32_t width, uint32_t height, void *pixels);
