#pragma once

#include "Input.h"

bool imgdsl_webp_is_available(void);

/// Interleaved 8-bit RGB or RGBA.
typedef struct {
  uint8_t *bytes;
  int width, height;
  bool has_alpha;
} imgdsl_webp_pixels;

/// A still picture that is being decoded.
typedef struct imgdsl_webp imgdsl_webp;

/// Returns NULL unless the picture has the size of `pixels`.
imgdsl_webp *imgdsl_webp_open(const uint8_t *file, long count, bool uses_threads, imgdsl_webp_pixels pixels);
/// Goes on as far as the first `count` bytes allow. Returns how many rows are ready, or -1 if the data is invalid.
long imgdsl_webp_decode(imgdsl_webp *decoder, const uint8_t *file, long count, bool *is_done);
void imgdsl_webp_close(imgdsl_webp *decoder);

/// An animation that is being played.
typedef struct imgdsl_webp_player imgdsl_webp_player;

/// Returns NULL unless the canvas has this size. `file` must outlive the player.
imgdsl_webp_player *imgdsl_webp_player_open(const uint8_t *file, long count, int width, int height);
/// The next frame as RGBA, which is valid until the next call, or NULL if the data is invalid.
const uint8_t *imgdsl_webp_player_next(imgdsl_webp_player *player);
void imgdsl_webp_player_close(imgdsl_webp_player *player);

/// `effort` is from 0 to 9. On success, the caller frees `*file` with `imgdsl_webp_free`.
imgdsl_failure imgdsl_webp_encode(
    imgdsl_webp_pixels pixels, bool is_lossless, int quality, int effort, uint8_t **file, long *count);
void imgdsl_webp_free(uint8_t *file);
