#pragma once

#include "Samples.h"

/// The other functions need it to be true.
bool imgdsl_jxl_is_available(void);

/// A colour space with the white of D65, in JPEG XL's own numbers.
typedef struct {
  int primaries, transfer;
  /// Red, green and blue, if `primaries` is 2.
  double chromaticities[6];
  /// From light to values, if `transfer` is 65535.
  double gamma;
} imgdsl_jxl_color;

typedef struct {
  long width, height, frame_count;
  int bits, orientation;
  bool is_float, is_gray, has_alpha, is_cmyk;
  /// Whether the pixels are stored in JPEG XL's own colour space, as lossy ones are.
  bool is_xyb;
  /// Whether the file gives its colour space by numbers. The profile is then made from them.
  bool has_numbers;
  /// Zero unless the white is D65.
  int primaries, transfer;
  /// An animation has `ticks` in `seconds`. Any other file has no ticks.
  long ticks, seconds, loop_count;
} imgdsl_jxl_header;

typedef struct {
  bool is_lossless;
  float distance;
  /// From 1 to 9.
  int effort;
  int threads;
  /// Unless there is a profile.
  imgdsl_jxl_color color;
  /// EXIF data is in its box's form.
  imgdsl_attachments attachments;
} imgdsl_jxl_settings;

/// Is told the ticks that each frame lasts.
typedef void (*imgdsl_jxl_frame_visitor)(void *context, long duration);

/// Stops after the size if there are more than `pixel_limit` pixels.
/// `attachments` offers three blocks of one size, which are cut to what is put in them.
imgdsl_failure imgdsl_jxl_read_header(
    const uint8_t *bytes, long count, long pixel_limit, imgdsl_jxl_header *header, imgdsl_attachments *attachments,
    imgdsl_jxl_frame_visitor visit, void *context);

typedef struct imgdsl_jxl_player imgdsl_jxl_player;

/// `bytes` must outlive the player. `converts` says whether XYB is turned into a colour space that the caller names.
imgdsl_jxl_player *imgdsl_jxl_player_open(const uint8_t *bytes, long count, bool converts, int threads);
/// Skips some frames, and gives the next as stored, with straight alpha and no padding.
imgdsl_failure imgdsl_jxl_player_next(imgdsl_jxl_player *player, long skipped, imgdsl_jxl_color color, imgdsl_samples pixels);
/// Stops reading, and returns how many bytes were not read.
long imgdsl_jxl_player_release(imgdsl_jxl_player *player);
void imgdsl_jxl_player_close(imgdsl_jxl_player *player);

/// `pixels` has no padding. The caller frees the result, also after a failure.
imgdsl_failure imgdsl_jxl_encode(imgdsl_samples pixels, imgdsl_jxl_settings settings, imgdsl_block *result);
