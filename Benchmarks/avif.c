// libavif by itself, with every core. `avif FILE` decodes to RGB in memory, and
// `avif IN.ppm OUT.avif SPEED QUANTIZER` encodes.
#include <avif/avif.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int cores(void) { return sysconf(_SC_NPROCESSORS_ONLN); }

static avifRGBImage allocate_rgb(const avifImage *image) {
  avifRGBImage rgb;
  avifRGBImageSetDefaults(&rgb, image);
  rgb.format = AVIF_RGB_FORMAT_RGB;
  (void)avifRGBImageAllocatePixels(&rgb);
  return rgb;
}

static int decode(const char *path) {
  avifDecoder *decoder = avifDecoderCreate();
  decoder->maxThreads = cores();
  if (avifDecoderSetIOFile(decoder, path) || avifDecoderParse(decoder) || avifDecoderNextImage(decoder)) return 1;
  avifRGBImage rgb = allocate_rgb(decoder->image);
  return avifImageYUVToRGB(decoder->image, &rgb);
}

static int encode(const char *source, const char *target, int speed, int quantizer) {
  FILE *input = fopen(source, "rb"), *output = fopen(target, "wb");
  unsigned width, height;
  if (!input || !output || fscanf(input, "P6 %u %u 255%*c", &width, &height) != 2) return 1;
  avifImage *image = avifImageCreate(width, height, 8, AVIF_PIXEL_FORMAT_YUV420);
  image->colorPrimaries = AVIF_COLOR_PRIMARIES_BT709;
  image->transferCharacteristics = AVIF_TRANSFER_CHARACTERISTICS_SRGB;
  image->matrixCoefficients = AVIF_MATRIX_COEFFICIENTS_BT601;
  avifRGBImage rgb = allocate_rgb(image);
  if (fread(rgb.pixels, rgb.rowBytes, height, input) != height || avifImageRGBToYUV(image, &rgb)) return 1;
  avifEncoder *encoder = avifEncoderCreate();
  encoder->maxThreads = cores();
  encoder->speed = speed;
  encoder->autoTiling = AVIF_TRUE;
  encoder->minQuantizer = encoder->maxQuantizer = quantizer;
  (void)avifEncoderSetCodecSpecificOption(encoder, "color:tune", "ssim");
  avifRWData file = AVIF_DATA_EMPTY;
  return avifEncoderWrite(encoder, image, &file) || fwrite(file.data, file.size, 1, output) != 1 || fclose(output);
}

int main(int count, char **words) {
  if (count == 5) return encode(words[1], words[2], atoi(words[3]), atoi(words[4]));
  return count == 2 ? decode(words[1]) : 2;
}
