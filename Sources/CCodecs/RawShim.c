#include "RawShim.h"

#include "OptionalLibrary.h"

const imgdsl_failure imgdsl_raw_unsupported = "LibRaw does not know its camera or its compression";
const imgdsl_failure imgdsl_raw_out_of_memory = "there is not enough memory";

#if USES_LIBRARY(<libraw/libraw.h>)
#include <libraw/libraw.h>
#include <string.h>
#include <time.h>

#define QUOTED(text) #text
#define STRING(macro) QUOTED(macro)
#define FUNCTIONS(F)                                                                                          \
  F(libraw_versionNumber) F(libraw_init) F(libraw_close) F(libraw_set_dataerror_handler) F(libraw_strerror)   \
  F(libraw_open_buffer) F(libraw_adjust_sizes_info_only) F(libraw_get_decoder_info) F(libraw_unpack)          \
  F(libraw_dcraw_process)
OPTIONAL_LIBRARY(libraw, "libraw_r.so", STRING(LIBRAW_SHLIB_CURRENT), FUNCTIONS)

/// Keeps LibRaw 0.20 from printing that memory has run out. Later versions have no such message or name.
enum { NO_MEMORY_MESSAGE = 1 };

struct imgdsl_raw {
  libraw_data_t *data;
  bool is_damaged;
  char capture_time[32];
};

/// LibRaw goes on after most damage. It also passes a name and an offset, whose type depends on its version.
static void note_damage(void *raw) { ((imgdsl_raw *)raw)->is_damaged = true; }

static imgdsl_failure failure(const imgdsl_raw *raw, int status) {
  switch (status) {
  case LIBRAW_SUCCESS: return raw->is_damaged ? "its image data is invalid" : NULL;
  case LIBRAW_IO_ERROR: return "its image data is invalid or cut off";
  case LIBRAW_FILE_UNSUPPORTED: return imgdsl_raw_unsupported;
  case LIBRAW_UNSUFFICIENT_MEMORY:
  case LIBRAW_TOO_BIG: return imgdsl_raw_out_of_memory;
  default: return libraw.libraw_strerror(status);
  }
}

static bool has_camera_balance(const libraw_data_t *data) {
  return data->color.cam_mul[0] > 1e-5f && data->color.cam_mul[2] > 1e-5f;
}

/// The structures change with each minor version.
bool imgdsl_raw_is_available(void) { return load_libraw() && libraw.libraw_versionNumber() >> 8 == LIBRAW_VERSION >> 8; }

imgdsl_raw *imgdsl_raw_create(void) {
  imgdsl_raw *raw = imgdsl_raw_is_available() ? calloc(1, sizeof *raw) : NULL;
  if (!raw || !(raw->data = libraw.libraw_init(NO_MEMORY_MESSAGE))) {
    free(raw);
    return NULL;
  }
  libraw.libraw_set_dataerror_handler(raw->data, (data_callback)(void *)note_damage, raw);
  return raw;
}

void imgdsl_raw_destroy(imgdsl_raw *raw) {
  libraw.libraw_close(raw->data);
  free(raw);
}

imgdsl_failure imgdsl_raw_open(imgdsl_raw *raw, uint8_t *file, long count) {
  libraw_output_params_t *params = &raw->data->params;
  params->use_camera_wb = 1;
  imgdsl_failure outcome = failure(raw, libraw.libraw_open_buffer(raw->data, file, count));
  if (outcome) return outcome;
  // Without the camera's balance, LibRaw would guess one from the pixels.
  params->use_camera_wb = has_camera_balance(raw->data);
  params->user_flip = 0;
  // Otherwise the brightest pixel would set the exposure.
  params->adjust_maximum_thr = 0;
  params->highlight = raw->data->idata.colors == 3;
  params->output_color = raw->data->idata.colors == 4;
  libraw_decoder_info_t decoder = {0};
  outcome = failure(raw, libraw.libraw_get_decoder_info(raw->data, &decoder));
#if LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 21)
  if (decoder.decoder_flags & LIBRAW_DECODER_UNSUPPORTED_FORMAT) return imgdsl_raw_unsupported;
#endif
  return outcome;
}

/// LibRaw has dcraw's three bits, or for some cameras an angle.
static int orientation(int flip) {
  int angle = (flip % 360 + 360) % 360;
  return angle == 90 ? 6 : angle == 180 ? 3 : angle == 270 ? 8 : "12435867"[flip & 7] - '0';
}

imgdsl_failure imgdsl_raw_describe(imgdsl_raw *raw, imgdsl_raw_facts *facts) {
  libraw_data_t *data = raw->data;
  libraw_image_sizes_t sizes = data->sizes;
  // LibRaw took the camera's clock for local time.
  struct tm clock;
  if (data->other.timestamp > 0 && localtime_r(&data->other.timestamp, &clock))
    strftime(raw->capture_time, sizeof raw->capture_time, "%Y:%m:%d %H:%M:%S", &clock);
  *facts = (imgdsl_raw_facts){
      .sensor_width = sizes.raw_width, .sensor_height = sizes.raw_height, .left = sizes.left_margin,
      .top = sizes.top_margin, .is_bayer = data->idata.filters > 1000, .is_dng = data->idata.dng_version != 0,
      .colors = data->idata.colors, .bits = data->color.raw_bps, .orientation = orientation(sizes.flip),
      .has_camera_balance = has_camera_balance(data), .make = data->idata.make, .model = data->idata.model,
      .lens = data->lens.Lens, .artist = data->other.artist, .capture_time = raw->capture_time,
      .iso = data->other.iso_speed, .seconds = data->other.shutter, .f_number = data->other.aperture,
      .focal_length = data->other.focal_len};
  const float *balance = facts->has_camera_balance ? data->color.cam_mul : data->color.pre_mul;
  for (int color = 0; color < 4; color++) facts->balance[color] = data->color.as_shot_wb_applied ? 1 : balance[color];
  for (int index = 0; index < 9; index++) facts->to_srgb[index] = data->color.rgb_cam[index / 3][index % 3];

  imgdsl_failure outcome = failure(raw, libraw.libraw_adjust_sizes_info_only(data));
  facts->width = data->sizes.iwidth;
  facts->height = data->sizes.iheight;
  facts->is_on_sensor_grid = facts->width == sizes.width && facts->height == sizes.height;
  return outcome;
}

/// The level up to which the camera says that its sensor is linear, as a share of the nominal maximum.
static double linear_share(const libraw_colordata_t *color) {
  double black = (double)color->black + color->cblack[1];
  double share = (color->linear_max[1] - black) / (color->maximum - black);
  return share > 0.5 && share < 1 ? share : 1;
}

imgdsl_failure imgdsl_raw_develop(imgdsl_raw *raw, bool is_half_size, imgdsl_raw_pixels *pixels) {
  libraw_data_t *data = raw->data;
  imgdsl_failure outcome = failure(raw, libraw.libraw_unpack(data));
  if (outcome) return outcome;
  double saturation = linear_share(&data->color);
  data->params.half_size = is_half_size;
  if ((outcome = failure(raw, libraw.libraw_dcraw_process(data)))) return outcome;
  if (!data->image) return imgdsl_unexpected_size;

  // Many sensors stop short of their nominal maximum. As in LibRaw, a brightest sample near it is taken for their limit.
  double brightest = (double)data->color.data_maximum / data->color.maximum;
  if (!data->idata.dng_version && brightest > 0.75 && brightest < saturation) saturation = brightest;
  *pixels = (imgdsl_raw_pixels){
      .samples = data->image[0], .width = data->sizes.width, .height = data->sizes.height,
      .colors = data->idata.colors, .saturation = saturation};
  for (int color = 0; color < 3; color++)
    pixels->maximum[color] = 65535.0 * (data->params.highlight ? data->color.pre_mul[color] : 1);
  return NULL;
}
#else
bool imgdsl_raw_is_available(void) { return false; }
imgdsl_raw *imgdsl_raw_create(void) { return NULL; }
NEEDS_HANDLE(void imgdsl_raw_destroy(imgdsl_raw *raw))
NEEDS_HANDLE(imgdsl_failure imgdsl_raw_open(imgdsl_raw *raw, uint8_t *file, long count))
NEEDS_HANDLE(imgdsl_failure imgdsl_raw_describe(imgdsl_raw *raw, imgdsl_raw_facts *facts))
NEEDS_HANDLE(imgdsl_failure imgdsl_raw_develop(imgdsl_raw *raw, bool is_half_size, imgdsl_raw_pixels *pixels))
#endif
