#include "JPEGXLShim.h"

#include <stdlib.h>
#include <string.h>

#include "OptionalLibrary.h"

#if USES_LIBRARY(<jxl/version.h>)
#include <jxl/decode.h>
#include <jxl/encode.h>
#include <jxl/resizable_parallel_runner.h>
#include <jxl/version.h>

#define QUOTED(number) #number
#define DOTTED(major, minor) QUOTED(major) "." QUOTED(minor)
#define SONAME DOTTED(JPEGXL_MAJOR_VERSION, JPEGXL_MINOR_VERSION)

// Version 0.9 dropped an unused argument.
#if JPEGXL_MAJOR_VERSION == 0 && JPEGXL_MINOR_VERSION < 9
#define ORIGINAL_COLOR NULL, JXL_COLOR_PROFILE_TARGET_ORIGINAL
#else
#define ORIGINAL_COLOR JXL_COLOR_PROFILE_TARGET_ORIGINAL
#endif

#define FUNCTIONS(F)                                                                                            \
  F(JxlDecoderCreate) F(JxlDecoderDestroy) F(JxlDecoderSubscribeEvents) F(JxlDecoderSetKeepOrientation)         \
  F(JxlDecoderSetUnpremultiplyAlpha) F(JxlDecoderSetParallelRunner) F(JxlDecoderSetInput)                       \
  F(JxlDecoderProcessInput) F(JxlDecoderGetBasicInfo) F(JxlDecoderGetExtraChannelInfo)                          \
  F(JxlDecoderGetColorAsEncodedProfile) F(JxlDecoderGetICCProfileSize) F(JxlDecoderGetColorAsICCProfile)        \
  F(JxlDecoderSetPreferredColorProfile) F(JxlDecoderGetFrameHeader) F(JxlDecoderSkipFrames)                     \
  F(JxlDecoderImageOutBufferSize) F(JxlDecoderSetImageOutBuffer) F(JxlDecoderSetDecompressBoxes)                \
  F(JxlDecoderGetBoxType) F(JxlDecoderSetBoxBuffer) F(JxlDecoderReleaseBoxBuffer) F(JxlEncoderCreate)           \
  F(JxlEncoderDestroy) F(JxlEncoderSetParallelRunner) F(JxlEncoderInitBasicInfo) F(JxlEncoderSetBasicInfo)      \
  F(JxlEncoderSetColorEncoding) F(JxlEncoderSetICCProfile) F(JxlEncoderUseBoxes) F(JxlEncoderAddBox)            \
  F(JxlEncoderFrameSettingsCreate) F(JxlEncoderFrameSettingsSetOption) F(JxlEncoderSetFrameLossless)            \
  F(JxlEncoderSetFrameDistance) F(JxlEncoderAddImageFrame) F(JxlEncoderCloseInput) F(JxlEncoderProcessOutput)   \
  F(JxlDecoderReleaseInput)
OPTIONAL_LIBRARY(jxl, "libjxl.so", SONAME, FUNCTIONS)

#define THREAD_FUNCTIONS(F)                                                                       \
  F(JxlResizableParallelRunner) F(JxlResizableParallelRunnerCreate)                               \
  F(JxlResizableParallelRunnerSetThreads) F(JxlResizableParallelRunnerDestroy)
OPTIONAL_LIBRARY(jxl_threads, "libjxl_threads.so", SONAME, THREAD_FUNCTIONS)

static const imgdsl_failure invalid = "its image data is invalid";
static const imgdsl_failure no_memory = "there is not enough memory";

bool imgdsl_jxl_is_available(void) { return load_jxl() && load_jxl_threads(); }

static JxlPixelFormat format_of(imgdsl_samples pixels) {
  JxlDataType type = pixels.bits == 8 ? JXL_TYPE_UINT8 : pixels.bits == 16 ? JXL_TYPE_UINT16 : JXL_TYPE_FLOAT;
  return (JxlPixelFormat){pixels.channels, type, JXL_NATIVE_ENDIAN, 0};
}

static JxlColorEncoding encoding_of(const imgdsl_jxl_color *color, imgdsl_samples pixels) {
  const double *points = color->chromaticities;
  return (JxlColorEncoding){
      .color_space = pixels.channels < 3 ? JXL_COLOR_SPACE_GRAY : JXL_COLOR_SPACE_RGB,
      .white_point = JXL_WHITE_POINT_D65,
      .primaries = color->primaries,
      .primaries_red_xy = {points[0], points[1]},
      .primaries_green_xy = {points[2], points[3]},
      .primaries_blue_xy = {points[4], points[5]},
      .transfer_function = color->transfer,
      .gamma = color->gamma,
      .rendering_intent = JXL_RENDERING_INTENT_RELATIVE};
}

static void *create_runner(int threads) {
  void *runner = jxl_threads.JxlResizableParallelRunnerCreate(NULL);
  if (runner) jxl_threads.JxlResizableParallelRunnerSetThreads(runner, threads);
  return runner;
}

static JxlDecoder *create_decoder(const uint8_t *bytes, long count, int events) {
  JxlDecoder *decoder = jxl.JxlDecoderCreate(NULL);
  if (!decoder) return NULL;
  jxl.JxlDecoderSubscribeEvents(decoder, events);
  jxl.JxlDecoderSetKeepOrientation(decoder, JXL_TRUE);
  jxl.JxlDecoderSetUnpremultiplyAlpha(decoder, JXL_TRUE);
  jxl.JxlDecoderSetDecompressBoxes(decoder, JXL_TRUE);
  // The input is never closed, or a file that is cut off would give the same error as any other.
  jxl.JxlDecoderSetInput(decoder, bytes, count);
  return decoder;
}

static void read_basic_info(JxlDecoder *decoder, imgdsl_jxl_header *header) {
  JxlBasicInfo info = {0};
  jxl.JxlDecoderGetBasicInfo(decoder, &info);
  *header = (imgdsl_jxl_header){
      .width = info.xsize,
      .height = info.ysize,
      .bits = info.bits_per_sample,
      .orientation = info.orientation,
      .is_float = info.exponent_bits_per_sample > 0,
      .is_gray = info.num_color_channels == 1,
      .has_alpha = info.alpha_bits > 0,
      .is_xyb = !info.uses_original_profile,
      .ticks = info.have_animation ? info.animation.tps_numerator : 0,
      .seconds = info.animation.tps_denominator,
      .loop_count = info.animation.num_loops};
  JxlExtraChannelInfo channel;
  for (size_t index = 0; index < info.num_extra_channels; index++)
    if (!jxl.JxlDecoderGetExtraChannelInfo(decoder, index, &channel) && channel.type == JXL_CHANNEL_BLACK)
      header->is_cmyk = true;
}

/// Returns the size of the profile that it put in `room`.
static long read_color(JxlDecoder *decoder, imgdsl_jxl_header *header, imgdsl_block room) {
  JxlColorEncoding color = {0};
  header->has_numbers = !jxl.JxlDecoderGetColorAsEncodedProfile(decoder, ORIGINAL_COLOR, &color);
  if (header->has_numbers && color.white_point == JXL_WHITE_POINT_D65) {
    header->primaries = header->is_gray ? JXL_PRIMARIES_SRGB : color.primaries;
    header->transfer = color.transfer_function;
  }
  size_t size = 0;
  if (jxl.JxlDecoderGetICCProfileSize(decoder, ORIGINAL_COLOR, &size) || size > (size_t)room.count) return 0;
  return jxl.JxlDecoderGetColorAsICCProfile(decoder, ORIGINAL_COLOR, room.start, size) ? 0 : size;
}

imgdsl_failure imgdsl_jxl_read_header(
    const uint8_t *bytes, long count, long pixel_limit, imgdsl_jxl_header *header, imgdsl_attachments *attachments,
    imgdsl_jxl_frame_visitor visit, void *context) {
  JxlDecoder *decoder =
      create_decoder(bytes, count, JXL_DEC_BASIC_INFO | JXL_DEC_COLOR_ENCODING | JXL_DEC_FRAME | JXL_DEC_BOX);
  if (!decoder) return no_memory;
  imgdsl_block room = attachments->profile, *box = NULL;
  attachments->profile.count = attachments->exif.count = attachments->xmp.count = 0;
  JxlFrameHeader frame = {0};
  imgdsl_failure failure = NULL;
  for (bool is_done = false; !is_done;) {
    JxlDecoderStatus status = jxl.JxlDecoderProcessInput(decoder);
    if (box) box->count = room.count - jxl.JxlDecoderReleaseBoxBuffer(decoder);
    box = NULL;
    JxlBoxType type = {0};
    if (status == JXL_DEC_BASIC_INFO) {
      read_basic_info(decoder, header);
      is_done = header->width * header->height > pixel_limit;
    } else if (status == JXL_DEC_COLOR_ENCODING) {
      attachments->profile.count = read_color(decoder, header, room);
    } else if (status == JXL_DEC_FRAME) {
      jxl.JxlDecoderGetFrameHeader(decoder, &frame);
      header->frame_count++;
      visit(context, frame.duration);
    } else if (status == JXL_DEC_BOX) {
      jxl.JxlDecoderGetBoxType(decoder, type, JXL_TRUE);
      box = !memcmp(type, "Exif", 4) ? &attachments->exif : !memcmp(type, "xml ", 4) ? &attachments->xmp : NULL;
      if (box) jxl.JxlDecoderSetBoxBuffer(decoder, box->start, room.count);
    } else {
      is_done = true;
      if (status == JXL_DEC_BOX_NEED_MORE_OUTPUT) failure = "its metadata is too large";
      // Decoding tells whether the last frame is whole.
      else if (!frame.is_last) failure = status == JXL_DEC_NEED_MORE_INPUT ? imgdsl_cut_off : invalid;
    }
  }
  jxl.JxlDecoderDestroy(decoder);
  return failure;
}

struct imgdsl_jxl_player {
  JxlDecoder *decoder;
  void *runner;
};

imgdsl_jxl_player *imgdsl_jxl_player_open(const uint8_t *bytes, long count, bool converts, int threads) {
  imgdsl_jxl_player *player = malloc(sizeof *player);
  int events = JXL_DEC_FULL_IMAGE | (converts ? JXL_DEC_COLOR_ENCODING : 0);
  if (!player || !(player->decoder = create_decoder(bytes, count, events))) {
    free(player);
    return NULL;
  }
  player->runner = create_runner(threads);
  if (player->runner) jxl.JxlDecoderSetParallelRunner(player->decoder, jxl_threads.JxlResizableParallelRunner, player->runner);
  return player;
}

imgdsl_failure imgdsl_jxl_player_next(imgdsl_jxl_player *player, long skipped, imgdsl_jxl_color color, imgdsl_samples pixels) {
  JxlDecoder *decoder = player->decoder;
  if (skipped) jxl.JxlDecoderSkipFrames(decoder, skipped);
  JxlPixelFormat format = format_of(pixels);
  for (;;) {
    JxlDecoderStatus status = jxl.JxlDecoderProcessInput(decoder);
    size_t size = 0;
    if (status == JXL_DEC_COLOR_ENCODING) {
      JxlColorEncoding encoding = encoding_of(&color, pixels);
      if (jxl.JxlDecoderSetPreferredColorProfile(decoder, &encoding)) return "its colour space is invalid";
    } else if (status == JXL_DEC_NEED_IMAGE_OUT_BUFFER) {
      if (jxl.JxlDecoderImageOutBufferSize(decoder, &format, &size) || size != (size_t)(pixels.height * pixels.stride))
        return imgdsl_unexpected_size;
      if (jxl.JxlDecoderSetImageOutBuffer(decoder, &format, pixels.start, size)) return invalid;
    } else {
      return status == JXL_DEC_FULL_IMAGE ? NULL : status == JXL_DEC_NEED_MORE_INPUT ? imgdsl_cut_off : invalid;
    }
  }
}

long imgdsl_jxl_player_release(imgdsl_jxl_player *player) { return jxl.JxlDecoderReleaseInput(player->decoder); }

void imgdsl_jxl_player_close(imgdsl_jxl_player *player) {
  jxl.JxlDecoderDestroy(player->decoder);
  if (player->runner) jxl_threads.JxlResizableParallelRunnerDestroy(player->runner);
  free(player);
}

static bool add_box(JxlEncoder *encoder, const char *type, imgdsl_block content) {
  return !content.count || !jxl.JxlEncoderAddBox(encoder, type, content.start, content.count, JXL_FALSE);
}

static imgdsl_failure describe(JxlEncoder *encoder, imgdsl_samples pixels, imgdsl_jxl_settings settings) {
  imgdsl_attachments attachments = settings.attachments;
  if (attachments.exif.count || attachments.xmp.count) jxl.JxlEncoderUseBoxes(encoder);
  JxlBasicInfo info;
  jxl.JxlEncoderInitBasicInfo(&info);
  info.xsize = pixels.width;
  info.ysize = pixels.height;
  info.bits_per_sample = pixels.bits;
  info.exponent_bits_per_sample = pixels.bits == 32 ? 8 : 0;
  info.num_color_channels = pixels.channels < 3 ? 1 : 3;
  info.uses_original_profile = settings.is_lossless;
  if (pixels.channels % 2 == 0) {
    info.num_extra_channels = 1;
    info.alpha_bits = info.bits_per_sample;
    info.alpha_exponent_bits = info.exponent_bits_per_sample;
  }
  if (jxl.JxlEncoderSetBasicInfo(encoder, &info)) return "libjxl refuses its size or depth";
  JxlColorEncoding color = encoding_of(&settings.color, pixels);
  imgdsl_block profile = attachments.profile;
  if (profile.count ? jxl.JxlEncoderSetICCProfile(encoder, profile.start, profile.count)
                    : jxl.JxlEncoderSetColorEncoding(encoder, &color))
    return "libjxl refuses its colour profile";
  bool has_boxes = add_box(encoder, "Exif", attachments.exif) && add_box(encoder, "xml ", attachments.xmp);
  return has_boxes ? NULL : "libjxl refuses its metadata";
}

static imgdsl_failure encode(JxlEncoder *encoder, imgdsl_samples pixels, imgdsl_jxl_settings settings, imgdsl_block *result) {
  static const imgdsl_failure refused = "libjxl refuses its pixels";
  JxlEncoderFrameSettings *frame = jxl.JxlEncoderFrameSettingsCreate(encoder, NULL);
  JxlPixelFormat format = format_of(pixels);
  if (jxl.JxlEncoderFrameSettingsSetOption(frame, JXL_ENC_FRAME_SETTING_EFFORT, settings.effort) ||
      // Before 0.10, libjxl would otherwise blur alpha, where it now only rounds it.
      jxl.JxlEncoderFrameSettingsSetOption(frame, JXL_ENC_FRAME_SETTING_RESPONSIVE, 0) ||
      jxl.JxlEncoderSetFrameDistance(frame, settings.is_lossless ? 0 : settings.distance) ||
      jxl.JxlEncoderSetFrameLossless(frame, settings.is_lossless) ||
      jxl.JxlEncoderAddImageFrame(frame, &format, pixels.start, pixels.height * pixels.stride))
    return refused;
  jxl.JxlEncoderCloseInput(encoder);
  JxlEncoderStatus status = JXL_ENC_NEED_MORE_OUTPUT;
  for (size_t capacity = 1 << 20; status == JXL_ENC_NEED_MORE_OUTPUT; capacity *= 2) {
    uint8_t *larger = realloc(result->start, capacity);
    if (!larger) return no_memory;
    uint8_t *next = larger + result->count;
    size_t room = capacity - result->count;
    status = jxl.JxlEncoderProcessOutput(encoder, &next, &room);
    *result = (imgdsl_block){larger, next - larger};
  }
  return status == JXL_ENC_SUCCESS ? NULL : refused;
}

imgdsl_failure imgdsl_jxl_encode(imgdsl_samples pixels, imgdsl_jxl_settings settings, imgdsl_block *result) {
  JxlEncoder *encoder = jxl.JxlEncoderCreate(NULL);
  if (!encoder) return no_memory;
  void *runner = create_runner(settings.threads);
  if (runner) jxl.JxlEncoderSetParallelRunner(encoder, jxl_threads.JxlResizableParallelRunner, runner);
  imgdsl_failure failure = describe(encoder, pixels, settings);
  if (!failure) failure = encode(encoder, pixels, settings, result);
  jxl.JxlEncoderDestroy(encoder);
  if (runner) jxl_threads.JxlResizableParallelRunnerDestroy(runner);
  return failure;
}
#else
bool imgdsl_jxl_is_available(void) { return false; }
NEEDS_HANDLE(imgdsl_failure imgdsl_jxl_read_header(
    const uint8_t *bytes, long count, long pixel_limit, imgdsl_jxl_header *header, imgdsl_attachments *attachments,
    imgdsl_jxl_frame_visitor visit, void *context))
NEEDS_HANDLE(imgdsl_jxl_player *imgdsl_jxl_player_open(const uint8_t *bytes, long count, bool converts, int threads))
NEEDS_HANDLE(imgdsl_failure imgdsl_jxl_player_next(
    imgdsl_jxl_player *player, long skipped, imgdsl_jxl_color color, imgdsl_samples pixels))
NEEDS_HANDLE(long imgdsl_jxl_player_release(imgdsl_jxl_player *player))
NEEDS_HANDLE(void imgdsl_jxl_player_close(imgdsl_jxl_player *player))
NEEDS_HANDLE(imgdsl_failure imgdsl_jxl_encode(imgdsl_samples pixels, imgdsl_jxl_settings settings, imgdsl_block *result))
#endif
