#pragma once

#include "Samples.h"

bool imgdsl_avif_is_available(void);

typedef struct imgdsl_avif imgdsl_avif;

typedef struct {
  /// As stored, before any crop or turn.
  long width, height, frame_count;
  int bits;
  /// 444, 422, 420 or 400.
  int chroma;
  bool has_alpha;
  /// Code points, of which 2 means unspecified.
  int primaries, transfer;
  /// The numbers of the `clap` box, if `has_aperture`.
  bool has_aperture;
  int32_t aperture[8];
  /// Anticlockwise, after the crop.
  int quarter_turns;
  /// The mode of the `imir` box, which comes last, or -1.
  int mirror;
  /// The handle owns them.
  imgdsl_attachments attachments;
} imgdsl_avif_header;

typedef struct {
  bool is_lossless, ignores_alpha;
  /// 8 or 10.
  int bits;
  int chroma, primaries, transfer;
  /// From 0, the best, to 63.
  int quantizer;
  /// From 0, the slowest, to 10.
  int speed;
  int threads;
  imgdsl_attachments attachments;
} imgdsl_avif_settings;

imgdsl_avif *imgdsl_avif_create(void);
void imgdsl_avif_destroy(imgdsl_avif *file);

/// `bytes` must outlive the handle. No picture or tile in it may have more than `pixel_limit` pixels.
imgdsl_failure imgdsl_avif_open(
    imgdsl_avif *file, const uint8_t *bytes, long count, long pixel_limit, int threads, imgdsl_avif_header *header);
/// Gives the planes Y, U and V, of which a grey picture has only the first. The handle owns them.
imgdsl_failure imgdsl_avif_decode(imgdsl_avif *file, long frame, imgdsl_samples planes[3]);
/// Fills `pixels` with RGB or RGBA of 8 or 16 bits, with straight alpha.
///
/// `planes` is NULL for the decoded frame itself, or stands in for it, with every plane the size of `pixels`.
imgdsl_failure imgdsl_avif_convert(imgdsl_avif *file, const imgdsl_samples *planes, imgdsl_samples pixels);

/// Encodes RGB or RGBA as the next frame, which lasts `duration / timescale` seconds. A still has a timescale of 0.
imgdsl_failure imgdsl_avif_add(
    imgdsl_avif *file, imgdsl_samples pixels, imgdsl_avif_settings settings, long duration, long timescale);
/// Needs at least one frame to have been added. The handle owns the result.
imgdsl_failure imgdsl_avif_finish(imgdsl_avif *file, imgdsl_block *result);
