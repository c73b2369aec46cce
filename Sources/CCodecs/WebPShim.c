#include "WebPShim.h"

#include <stdlib.h>
#include <string.h>

#include "OptionalLibrary.h"

#if USES_LIBRARY(<webp/demux.h>)
#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/encode.h>

// libwebpdemux brings libwebp with it.
#define FUNCTIONS(F)                                                                                       \
  F(WebPGetInfo) F(WebPInitDecoderConfigInternal) F(WebPIDecode) F(WebPIUpdate) F(WebPIDecGetRGB)          \
  F(WebPIDelete) F(WebPAnimDecoderNewInternal)                                                             \
  F(WebPAnimDecoderGetInfo) F(WebPAnimDecoderGetNext) F(WebPAnimDecoderDelete) F(WebPConfigInitInternal)   \
  F(WebPConfigLosslessPreset) F(WebPPictureInitInternal) F(WebPPictureImportRGB) F(WebPPictureImportRGBA)  \
  F(WebPMemoryWriterInit) F(WebPMemoryWrite) F(WebPEncode) F(WebPPictureFree) F(WebPFree)
OPTIONAL_LIBRARY(webp, "libwebpdemux.so", "2", FUNCTIONS)

bool imgdsl_webp_is_available(void) { return load_webp(); }

// libwebp keeps pointers into the configuration.
struct imgdsl_webp {
  WebPDecoderConfig config;
  WebPIDecoder *state;
};

imgdsl_webp *imgdsl_webp_open(const uint8_t *file, long count, bool uses_threads, imgdsl_webp_pixels pixels) {
  int width, height, stride = pixels.width * (pixels.has_alpha ? 4 : 3);
  if (!webp.WebPGetInfo(file, count, &width, &height) || width != pixels.width || height != pixels.height) return NULL;
  imgdsl_webp *decoder = calloc(1, sizeof *decoder);
  if (decoder && webp.WebPInitDecoderConfigInternal(&decoder->config, WEBP_DECODER_ABI_VERSION)) {
    decoder->config.options.use_threads = uses_threads;
    decoder->config.output.colorspace = pixels.has_alpha ? MODE_RGBA : MODE_RGB;
    decoder->config.output.is_external_memory = 1;
    decoder->config.output.u.RGBA = (WebPRGBABuffer){pixels.bytes, stride, (size_t)stride * height};
    decoder->state = webp.WebPIDecode(NULL, 0, &decoder->config);
    if (decoder->state) return decoder;
  }
  free(decoder);
  return NULL;
}

long imgdsl_webp_decode(imgdsl_webp *decoder, const uint8_t *file, long count, bool *is_done) {
  VP8StatusCode status = webp.WebPIUpdate(decoder->state, file, count);
  *is_done = status == VP8_STATUS_OK;
  if (*is_done) return decoder->config.output.height;
  int rows = 0;
  webp.WebPIDecGetRGB(decoder->state, &rows, NULL, NULL, NULL);
  return status == VP8_STATUS_SUSPENDED ? rows : -1;
}

void imgdsl_webp_close(imgdsl_webp *decoder) {
  webp.WebPIDelete(decoder->state);
  free(decoder);
}

imgdsl_webp_player *imgdsl_webp_player_open(const uint8_t *file, long count, int width, int height) {
  WebPData data = {file, count};
  WebPAnimDecoder *decoder = webp.WebPAnimDecoderNewInternal(&data, NULL, WEBP_DEMUX_ABI_VERSION);
  WebPAnimInfo info;
  if (decoder && webp.WebPAnimDecoderGetInfo(decoder, &info) && info.canvas_width == (uint32_t)width &&
      info.canvas_height == (uint32_t)height)
    return (imgdsl_webp_player *)decoder;
  webp.WebPAnimDecoderDelete(decoder);
  return NULL;
}

const uint8_t *imgdsl_webp_player_next(imgdsl_webp_player *player) {
  uint8_t *canvas;
  int time;
  return webp.WebPAnimDecoderGetNext((WebPAnimDecoder *)player, &canvas, &time) ? canvas : NULL;
}

void imgdsl_webp_player_close(imgdsl_webp_player *player) { webp.WebPAnimDecoderDelete((WebPAnimDecoder *)player); }

imgdsl_failure imgdsl_webp_encode(
    imgdsl_webp_pixels pixels, bool is_lossless, int quality, int effort, uint8_t **file, long *count) {
  WebPConfig config;
  WebPPicture picture;
  WebPMemoryWriter writer;
  if (!webp.WebPConfigInitInternal(&config, WEBP_PRESET_DEFAULT, quality, WEBP_ENCODER_ABI_VERSION) ||
      !webp.WebPPictureInitInternal(&picture, WEBP_ENCODER_ABI_VERSION))
    return "libwebp has changed since imgdsl was built";
  config.method = effort * 6 / 9;
  if (is_lossless) webp.WebPConfigLosslessPreset(&config, effort);
  config.exact = picture.use_argb = is_lossless;
  webp.WebPMemoryWriterInit(&writer);
  picture.width = pixels.width;
  picture.height = pixels.height;
  picture.writer = webp.WebPMemoryWrite;
  picture.custom_ptr = &writer;
  bool is_good = pixels.has_alpha ? webp.WebPPictureImportRGBA(&picture, pixels.bytes, 4 * pixels.width)
                                  : webp.WebPPictureImportRGB(&picture, pixels.bytes, 3 * pixels.width);
  is_good = is_good && webp.WebPEncode(&config, &picture);
  bool is_too_large = picture.error_code >= VP8_ENC_ERROR_PARTITION0_OVERFLOW;
  webp.WebPPictureFree(&picture);
  if (!is_good) {
    webp.WebPFree(writer.mem);
    return is_too_large ? "it has more detail than a WebP file can hold" : "there is not enough memory";
  }
  *file = writer.mem;
  *count = writer.size;
  return NULL;
}

void imgdsl_webp_free(uint8_t *file) { webp.WebPFree(file); }
#else
static const imgdsl_failure missing = "libwebp is not built in";

bool imgdsl_webp_is_available(void) { return false; }
imgdsl_webp *imgdsl_webp_open(const uint8_t *file, long count, bool uses_threads, imgdsl_webp_pixels pixels) {
  return NULL;
}
NEEDS_HANDLE(long imgdsl_webp_decode(imgdsl_webp *decoder, const uint8_t *file, long count, bool *is_done))
NEEDS_HANDLE(void imgdsl_webp_close(imgdsl_webp *decoder))
imgdsl_webp_player *imgdsl_webp_player_open(const uint8_t *file, long count, int width, int height) { return NULL; }
NEEDS_HANDLE(const uint8_t *imgdsl_webp_player_next(imgdsl_webp_player *player))
NEEDS_HANDLE(void imgdsl_webp_player_close(imgdsl_webp_player *player))
imgdsl_failure imgdsl_webp_encode(
    imgdsl_webp_pixels pixels, bool is_lossless, int quality, int effort, uint8_t **file, long *count) {
  return missing;
}
NEEDS_HANDLE(void imgdsl_webp_free(uint8_t *file))
#endif
