#pragma once

#include "Input.h"

bool imgdsl_jpeg_is_available(void);

/// A decoder or an encoder.
typedef struct imgdsl_jpeg imgdsl_jpeg;

/// Returns NULL if there is no memory, or no library.
imgdsl_jpeg *imgdsl_jpeg_create(void);
void imgdsl_jpeg_destroy(imgdsl_jpeg *jpeg);

typedef struct {
  long width, height;
  /// 1 for grey, 3 for RGB and 4 for CMYK.
  int channels;
  bool is_progressive;
  /// How many samples of the first channel there are to one of the second.
  int subsampling_x, subsampling_y;
  /// JFIF's density: per inch if the unit is 1, and per centimetre if it is 2.
  int density_unit, density_x, density_y;
  /// What the library holds for a file of several scans, which it must read whole.
  long coefficient_bytes;
} imgdsl_jpeg_header;

/// Whether the last failure is a kind of file that the library does not read, and not damage.
bool imgdsl_jpeg_is_unsupported(imgdsl_jpeg *jpeg);

/// Makes the decoder read `count` bytes at `start`, which must stay valid, and then its input from `offset` on.
/// The first restart marker there has the number `restart_shift`. To be called before the header is read.
void imgdsl_jpeg_enter(imgdsl_jpeg *jpeg, const uint8_t *start, long count, long offset, int restart_shift);

/// `is_verified` says that the scans are known to be whole, so that stray bytes and a missing end marker pass.
imgdsl_failure imgdsl_jpeg_read_header(
    imgdsl_jpeg *jpeg, imgdsl_input input, bool is_verified, imgdsl_jpeg_header *header);
/// Fails unless the library is going to give rows of exactly this shape.
imgdsl_failure imgdsl_jpeg_start_reading(imgdsl_jpeg *jpeg, int shrink, long width, long height, int channels);
/// Leaves out the columns around `count` from `left` on, which is moved back to the first that rows will hold.
imgdsl_failure imgdsl_jpeg_crop(imgdsl_jpeg *jpeg, long *left, long count);
imgdsl_failure imgdsl_jpeg_read_rows(imgdsl_jpeg *jpeg, uint8_t *rows, long count, long row_size);
imgdsl_failure imgdsl_jpeg_finish_reading(imgdsl_jpeg *jpeg);

typedef struct {
  long width, height;
  int channels, quality;
  bool subsamples, optimizes, is_progressive;
  /// In minimum coded units; 0 for none.
  int restart_interval;
} imgdsl_jpeg_settings;

imgdsl_failure imgdsl_jpeg_start_writing(imgdsl_jpeg *jpeg, imgdsl_jpeg_settings settings);
imgdsl_failure imgdsl_jpeg_write_rows(imgdsl_jpeg *jpeg, uint8_t *rows, long count);
/// The file, which has no application segments, belongs to the handle.
imgdsl_failure imgdsl_jpeg_finish_writing(imgdsl_jpeg *jpeg, uint8_t **bytes, long *count);
