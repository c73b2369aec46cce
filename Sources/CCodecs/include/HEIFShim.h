#pragma once

#include "Samples.h"

bool imgdsl_heif_is_available(void);

typedef struct imgdsl_heif imgdsl_heif;

typedef struct {
  /// As stored, before any crop or turn.
  long width, height;
  int bits;
  bool has_alpha, is_premultiplied;
  /// Code points, of which 2 means unspecified.
  int primaries, transfer;
  /// The handle owns them.
  imgdsl_attachments attachments;
} imgdsl_heif_header;

imgdsl_heif *imgdsl_heif_create(void);
void imgdsl_heif_destroy(imgdsl_heif *file);
/// Whether the last failure was for a feature or a decoder that libheif lacks.
bool imgdsl_heif_is_unsupported(const imgdsl_heif *file);

/// `bytes` must outlive the handle.
imgdsl_failure imgdsl_heif_open(imgdsl_heif *file, const uint8_t *bytes, long count);
/// Lists the items that are no tile, thumbnail or auxiliary picture, and returns how many it listed.
int imgdsl_heif_list(imgdsl_heif *file, uint32_t *items, int capacity);
/// Chooses the picture to decode. It may be called once.
imgdsl_failure imgdsl_heif_select(imgdsl_heif *file, uint32_t item, imgdsl_heif_header *header);
/// Gives RGB or RGBA as stored. The handle owns the samples, whose size the caller must check.
imgdsl_failure imgdsl_heif_decode(imgdsl_heif *file, int threads, imgdsl_samples *samples);
