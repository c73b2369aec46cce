#pragma once

#include "Input.h"

bool imgdsl_raw_is_available(void);

/// A file open in LibRaw.
typedef struct imgdsl_raw imgdsl_raw;

extern const imgdsl_failure imgdsl_raw_unsupported, imgdsl_raw_out_of_memory;

typedef struct {
  /// All that is stored, the corner of the part that sees light, and the size that this part is developed to.
  int sensor_width, sensor_height, left, top, width, height;
  /// Whether each developed pixel is one of the sensor's, and not turned by 45 degrees or stretched.
  bool is_on_sensor_grid;
  bool is_bayer, is_dng;
  int colors, bits;
  /// As in EXIF.
  int orientation;
  /// What white balance multiplies each colour by: the camera's choice, or else daylight's.
  bool has_camera_balance;
  double balance[4];
  /// From balanced camera colours to linear sRGB, by rows.
  double to_srgb[9];
  /// The handle owns the texts. What is unknown is empty or 0.
  const char *make, *model, *lens, *artist, *capture_time;
  double iso, seconds, f_number, focal_length;
} imgdsl_raw_facts;

typedef struct {
  /// Four samples to a pixel, of which `colors` are used. The handle owns them.
  const uint16_t *samples;
  int width, height, colors;
  /// For each colour, the sample that stands for the sensor's nominal maximum.
  double maximum[3];
  /// The share of that maximum at which the sensor really stopped responding.
  double saturation;
} imgdsl_raw_pixels;

/// NULL if there is no memory or no library.
imgdsl_raw *imgdsl_raw_create(void);
void imgdsl_raw_destroy(imgdsl_raw *raw);

/// `file` must outlive the handle.
imgdsl_failure imgdsl_raw_open(imgdsl_raw *raw, uint8_t *file, long count);
/// Nothing can be developed afterwards.
imgdsl_failure imgdsl_raw_describe(imgdsl_raw *raw, imgdsl_raw_facts *facts);
/// Unpacks, balances and demosaics, without turning. Three colours stay the camera's, and none is clipped.
/// Four become linear sRGB, clipped at white.
imgdsl_failure imgdsl_raw_develop(imgdsl_raw *raw, bool is_half_size, imgdsl_raw_pixels *pixels);
