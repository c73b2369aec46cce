#include "AVIFShim.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "OptionalLibrary.h"

#if USES_LIBRARY(<avif/avif.h>)
#include <avif/avif.h>
#endif

#if AVIF_VERSION >= 110000
// Its structures change with its soname.
#if AVIF_VERSION_MAJOR == 0
#define SONAME "15"
#else
#define SONAME "16"
#endif

#define FUNCTIONS(F)                                                                                        \
  F(avifResultToString) F(avifDecoderCreate) F(avifDecoderDestroy) F(avifDecoderSetIOMemory)                \
  F(avifDecoderParse) F(avifDecoderNthImage) F(avifGetPixelFormatInfo) F(avifRGBImageSetDefaults)           \
  F(avifImageYUVToRGB) F(avifImageRGBToYUV) F(avifImageCreate) F(avifImageDestroy) F(avifRWDataSet)         \
  F(avifRWDataFree) F(avifEncoderCreate) F(avifEncoderDestroy) F(avifEncoderSetCodecSpecificOption)         \
  F(avifEncoderAddImage) F(avifEncoderFinish) F(avifCodecName)
OPTIONAL_LIBRARY(avif, "libavif.so", SONAME, FUNCTIONS)

struct imgdsl_avif {
  avifDecoder *decoder;
  avifEncoder *encoder;
  avifImage *image;
  avifRWData result;
};

static const imgdsl_failure no_memory = "there is not enough memory";

static imgdsl_failure check(avifResult result, const avifDiagnostics *diagnostics) {
  if (result == AVIF_RESULT_OK) return NULL;
  if (result == AVIF_RESULT_TRUNCATED_DATA) return imgdsl_cut_off;
  if (result == AVIF_RESULT_DECODE_COLOR_FAILED || result == AVIF_RESULT_DECODE_ALPHA_FAILED)
    return "its image data is invalid";
  return diagnostics && diagnostics->error[0] ? diagnostics->error : avif.avifResultToString(result);
}

static imgdsl_block block_of(avifRWData data) { return (imgdsl_block){data.data, data.size}; }

static avifRGBImage rgb_image(const avifImage *image, imgdsl_samples pixels) {
  avifRGBImage rgb;
  avif.avifRGBImageSetDefaults(&rgb, image);
  rgb.depth = pixels.bits;
  rgb.format = pixels.channels == 4 ? AVIF_RGB_FORMAT_RGBA : AVIF_RGB_FORMAT_RGB;
  rgb.pixels = pixels.start;
  rgb.rowBytes = pixels.stride;
  return rgb;
}

bool imgdsl_avif_is_available(void) { return load_avif(); }
imgdsl_avif *imgdsl_avif_create(void) { return load_avif() ? calloc(1, sizeof(imgdsl_avif)) : NULL; }

void imgdsl_avif_destroy(imgdsl_avif *file) {
  if (file->decoder) avif.avifDecoderDestroy(file->decoder);
  if (file->encoder) avif.avifEncoderDestroy(file->encoder);
  if (file->image) avif.avifImageDestroy(file->image);
  avif.avifRWDataFree(&file->result);
  free(file);
}

imgdsl_failure imgdsl_avif_open(
    imgdsl_avif *file, const uint8_t *bytes, long count, long pixel_limit, int threads, imgdsl_avif_header *header) {
  avifDecoder *decoder = file->decoder = avif.avifDecoderCreate();
  if (!decoder) return no_memory;
  decoder->maxThreads = threads;
  // Widely used encoders break each of these rules, and browsers show their files.
  decoder->strictFlags = AVIF_STRICT_DISABLED;
  decoder->imageDimensionLimit = 0;
  if (pixel_limit < decoder->imageSizeLimit) decoder->imageSizeLimit = pixel_limit;
  avifResult result = avif.avifDecoderSetIOMemory(decoder, bytes, count);
  if (result == AVIF_RESULT_OK) result = avif.avifDecoderParse(decoder);
  if (result != AVIF_RESULT_OK) return check(result, &decoder->diag);
  const avifImage *image = decoder->image;
  avifPixelFormatInfo format;
  avif.avifGetPixelFormatInfo(image->yuvFormat, &format);
  *header = (imgdsl_avif_header){
      .width = image->width,
      .height = image->height,
      .frame_count = decoder->imageCount,
      .bits = image->depth,
      .chroma = format.monochrome ? 400 : format.chromaShiftY ? 420 : format.chromaShiftX ? 422 : 444,
      .has_alpha = decoder->alphaPresent,
      .primaries = image->colorPrimaries,
      .transfer = image->transferCharacteristics,
      .has_aperture = image->transformFlags & AVIF_TRANSFORM_CLAP,
      .quarter_turns = image->transformFlags & AVIF_TRANSFORM_IROT ? image->irot.angle : 0,
      // The only field of `imir` has changed its name between versions.
      .mirror = image->transformFlags & AVIF_TRANSFORM_IMIR ? *(const uint8_t *)&image->imir : -1,
      .attachments = {block_of(image->icc), block_of(image->exif), block_of(image->xmp)}};
  memcpy(header->aperture, &image->clap, sizeof header->aperture);
  return NULL;
}

imgdsl_failure imgdsl_avif_decode(imgdsl_avif *file, long frame, imgdsl_samples planes[3]) {
  imgdsl_failure failure = check(avif.avifDecoderNthImage(file->decoder, frame), &file->decoder->diag);
  if (failure) return failure;
  const avifImage *image = file->decoder->image;
  avifPixelFormatInfo format;
  avif.avifGetPixelFormatInfo(image->yuvFormat, &format);
  for (int index = 0; index < (format.monochrome ? 1 : 3); index++) {
    int x = index ? format.chromaShiftX : 0, y = index ? format.chromaShiftY : 0;
    planes[index] = (imgdsl_samples){
        image->yuvPlanes[index], (image->width + x) >> x, (image->height + y) >> y, image->yuvRowBytes[index], 1,
        image->depth};
  }
  return NULL;
}

imgdsl_failure imgdsl_avif_convert(imgdsl_avif *file, const imgdsl_samples *planes, imgdsl_samples pixels) {
  const avifImage *image = file->decoder->image;
  if (planes) {
    avifPixelFormat format = planes[1].start ? AVIF_PIXEL_FORMAT_YUV444 : AVIF_PIXEL_FORMAT_YUV400;
    avifImage *view = file->image = avif.avifImageCreate(planes->width, planes->height, planes->bits, format);
    if (!view) return no_memory;
    view->yuvRange = image->yuvRange;
    view->colorPrimaries = image->colorPrimaries;
    view->matrixCoefficients = image->matrixCoefficients;
    for (int index = 0; index < 3; index++) {
      view->yuvPlanes[index] = planes[index].start;
      view->yuvRowBytes[index] = planes[index].stride;
    }
    image = view;
  }
  if (image->width != pixels.width || image->height != pixels.height) return imgdsl_unexpected_size;
  avifRGBImage rgb = rgb_image(image, pixels);
  return check(avif.avifImageYUVToRGB(image, &rgb), NULL);
}

static void attach(avifRWData *data, imgdsl_block block) { (void)avif.avifRWDataSet(data, block.start, block.count); }

static avifEncoder *create_encoder(imgdsl_avif_settings settings, long timescale) {
  avifEncoder *encoder = avif.avifEncoderCreate();
  if (!encoder) return NULL;
  if (timescale) encoder->timescale = timescale;
  encoder->maxThreads = settings.threads;
  encoder->speed = settings.speed;
  encoder->autoTiling = AVIF_TRUE;
  encoder->minQuantizer = encoder->maxQuantizer = settings.quantizer;
  encoder->minQuantizerAlpha = encoder->maxQuantizerAlpha = AVIF_QUANTIZER_LOSSLESS;
  const char *codec = avif.avifCodecName(AVIF_CODEC_CHOICE_AUTO, AVIF_CODEC_FLAG_CAN_ENCODE);
  // By default aom smooths fine texture away, which raises the PSNR and looks worse.
  bool is_aom = codec && !strcmp(codec, "aom");
  if (is_aom) (void)avif.avifEncoderSetCodecSpecificOption(encoder, "color:tune", "ssim");
  // At its higher speeds aom would aim at a bit rate, and fails an assertion if the quantizer leaves it no choice.
  if (is_aom && timescale) {
    char level[16];
    snprintf(level, sizeof level, "%d", settings.quantizer);
    (void)avif.avifEncoderSetCodecSpecificOption(encoder, "end-usage", "q");
    (void)avif.avifEncoderSetCodecSpecificOption(encoder, "color:cq-level", level);
    (void)avif.avifEncoderSetCodecSpecificOption(encoder, "alpha:cq-level", "0");
  }
  return encoder;
}

imgdsl_failure imgdsl_avif_add(
    imgdsl_avif *file, imgdsl_samples pixels, imgdsl_avif_settings settings, long duration, long timescale) {
  if (file->image) avif.avifImageDestroy(file->image);
  if (!file->encoder) file->encoder = create_encoder(settings, timescale);
  avifPixelFormat color = settings.chroma == 420 ? AVIF_PIXEL_FORMAT_YUV420 : AVIF_PIXEL_FORMAT_YUV444;
  avifPixelFormat format = settings.chroma == 400 ? AVIF_PIXEL_FORMAT_YUV400 : color;
  avifImage *image = file->image = avif.avifImageCreate(pixels.width, pixels.height, settings.bits, format);
  if (!image || !file->encoder) return no_memory;
  image->colorPrimaries = settings.primaries;
  image->transferCharacteristics = settings.transfer;
  bool is_wide = settings.primaries == AVIF_COLOR_PRIMARIES_BT2020;
  image->matrixCoefficients = is_wide ? AVIF_MATRIX_COEFFICIENTS_BT2020_NCL : AVIF_MATRIX_COEFFICIENTS_BT601;
  if (settings.is_lossless && settings.chroma == 444) image->matrixCoefficients = AVIF_MATRIX_COEFFICIENTS_IDENTITY;
  attach(&image->icc, settings.attachments.profile);
  attach(&image->exif, settings.attachments.exif);
  attach(&image->xmp, settings.attachments.xmp);
  avifRGBImage rgb = rgb_image(image, pixels);
  rgb.avoidLibYUV = settings.is_lossless;
  rgb.ignoreAlpha = settings.ignores_alpha;
  imgdsl_failure failure = check(avif.avifImageRGBToYUV(image, &rgb), NULL);
  if (failure) return failure;
  avifAddImageFlags flags = timescale ? AVIF_ADD_IMAGE_FLAG_NONE : AVIF_ADD_IMAGE_FLAG_SINGLE;
  return check(avif.avifEncoderAddImage(file->encoder, image, timescale ? duration : 1, flags), &file->encoder->diag);
}

imgdsl_failure imgdsl_avif_finish(imgdsl_avif *file, imgdsl_block *result) {
  imgdsl_failure failure = check(avif.avifEncoderFinish(file->encoder, &file->result), &file->encoder->diag);
  *result = block_of(file->result);
  return failure;
}
#else
bool imgdsl_avif_is_available(void) { return false; }
imgdsl_avif *imgdsl_avif_create(void) { return NULL; }
NEEDS_HANDLE(void imgdsl_avif_destroy(imgdsl_avif *file))
NEEDS_HANDLE(imgdsl_failure imgdsl_avif_open(
    imgdsl_avif *file, const uint8_t *bytes, long count, long pixel_limit, int threads, imgdsl_avif_header *header))
NEEDS_HANDLE(imgdsl_failure imgdsl_avif_decode(imgdsl_avif *file, long frame, imgdsl_samples planes[3]))
NEEDS_HANDLE(imgdsl_failure imgdsl_avif_convert(imgdsl_avif *file, const imgdsl_samples *planes, imgdsl_samples pixels))
NEEDS_HANDLE(imgdsl_failure imgdsl_avif_add(
    imgdsl_avif *file, imgdsl_samples pixels, imgdsl_avif_settings settings, long duration, long timescale))
NEEDS_HANDLE(imgdsl_failure imgdsl_avif_finish(imgdsl_avif *file, imgdsl_block *result))
#endif
