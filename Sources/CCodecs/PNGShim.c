#include "PNGShim.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct imgdsl_png {
  png_structp png;
  png_infop info;
  imgdsl_input input;
  long offset;
  char message[200];
};

#define CATCH(decoder) \
  if (decoder->message[0]) return decoder->message; \
  if (setjmp(png_jmpbuf(decoder->png))) return decoder->message

static void fail(png_structp png, const char *message) {
  imgdsl_png *decoder = png_get_error_ptr(png);
  snprintf(decoder->message, sizeof decoder->message, "%s", message);
  png_longjmp(png, 1);
}

// libpng only warns of a wrong Adler-32 sum. Surplus data, on the other hand, harms no pixel.
static void warn(png_structp png, const char *message) {
  bool is_surplus = strstr(message, "Too much") || strstr(message, "Extra") || strstr(message, "Too many");
  if (strncmp(message, "IDAT", 4) == 0 && !is_surplus) fail(png, message);
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count) {
  imgdsl_png *decoder = png_get_io_ptr(png);
  static const png_byte end_chunk[] = {0, 0, 0, 0, 'I', 'E', 'N', 'D', 0xAE, 0x42, 0x60, 0x82};
  long beyond = decoder->offset - decoder->input.size;
  if (beyond >= 0 && beyond + count <= sizeof end_chunk) {
    memcpy(bytes, end_chunk + beyond, count);
  } else {
    imgdsl_failure failure = imgdsl_input_read_all(decoder->input, decoder->offset, bytes, count);
    if (failure) fail(png, failure);
  }
  decoder->offset += count;
}

imgdsl_png *imgdsl_png_create(imgdsl_input input) {
  imgdsl_png *decoder = calloc(1, sizeof *decoder);
  if (!decoder) return NULL;
  decoder->input = input;
  decoder->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, decoder, fail, warn);
  decoder->info = png_create_info_struct(decoder->png);
  if (decoder->info) return decoder;
  imgdsl_png_destroy(decoder);
  return NULL;
}

void imgdsl_png_destroy(imgdsl_png *decoder) {
  png_destroy_read_struct(&decoder->png, &decoder->info, NULL);
  free(decoder);
}

imgdsl_failure imgdsl_png_start(imgdsl_png *decoder, long width, long height, imgdsl_png_shape *shape) {
  CATCH(decoder);
  png_structp png = decoder->png;
  png_set_read_fn(png, decoder, read_bytes);
  // Skips every ancillary chunk but tRNS: colour and metadata are read in Swift.
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_set_chunk_malloc_max(png, 0);
  png_read_info(png, decoder->info);
  if (png_get_image_width(png, decoder->info) != width || png_get_image_height(png, decoder->info) != height)
    fail(png, "it changed while it was being read");
  png_set_expand(png);
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  png_set_swap(png);
#endif
  shape->passes = png_set_interlace_handling(png);
  png_read_update_info(png, decoder->info);
  shape->channels = png_get_channels(png, decoder->info);
  shape->bytes_per_sample = png_get_bit_depth(png, decoder->info) / 8;
  if (shape->channels < 1 || shape->channels > 4 || shape->bytes_per_sample < 1 || shape->bytes_per_sample > 2 ||
      png_get_rowbytes(png, decoder->info) != (size_t)width * shape->channels * shape->bytes_per_sample)
    fail(png, imgdsl_unexpected_size);
  return NULL;
}

imgdsl_failure imgdsl_png_read_rows(imgdsl_png *decoder, void *rows, long count) {
  CATCH(decoder);
  size_t row_size = png_get_rowbytes(decoder->png, decoder->info);
  for (long row = 0; row < count; row++) png_read_row(decoder->png, (png_bytep)rows + row * row_size, NULL);
  return NULL;
}

imgdsl_failure imgdsl_png_finish(imgdsl_png *decoder) {
  CATCH(decoder);
  png_read_end(decoder->png, NULL);
  return NULL;
}
