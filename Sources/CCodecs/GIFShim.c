#include "GIFShim.h"

#include <stdlib.h>
#include <string.h>

#include "OptionalLibrary.h"

#if USES_LIBRARY(<gif_lib.h>)
#include <gif_lib.h>

#define FUNCTIONS(F)                                                                                      \
  F(DGifOpen) F(DGifGetRecordType) F(DGifGetImageDesc) F(DGifGetLine) F(DGifCloseFile) F(EGifOpen)        \
  F(EGifSetGifVersion) F(EGifPutScreenDesc) F(EGifPutImageDesc) F(EGifPutLine) F(EGifCloseFile)
OPTIONAL_LIBRARY(gif, "libgif.so", "7", FUNCTIONS)

static const imgdsl_failure no_memory = "there is not enough memory";

bool imgdsl_gif_is_available(void) { return load_gif(); }

struct imgdsl_gif_reader {
  GifFileType *file;
  imgdsl_input input;
  /// Of the byte that follows those in `buffer`.
  long offset;
  long used, count;
  uint8_t buffer[1 << 13];
};

static int read_bytes(GifFileType *file, GifByteType *bytes, int wanted) {
  imgdsl_gif_reader *reader = file->UserData;
  int done = 0;
  while (done < wanted) {
    if (reader->used >= reader->count) {
      reader->used = 0;
      reader->count = imgdsl_input_read(reader->input, reader->offset, reader->buffer, sizeof reader->buffer);
      if (reader->count <= 0) break;
      reader->offset += reader->count;
    }
    long step = reader->count - reader->used < wanted - done ? reader->count - reader->used : wanted - done;
    memcpy(bytes + done, reader->buffer + reader->used, step);
    reader->used += step;
    done += step;
  }
  return done;
}

static imgdsl_failure reading_failure(int error) {
  switch (error) {
    case D_GIF_ERR_NOT_ENOUGH_MEM: return no_memory;
    case D_GIF_ERR_EOF_TOO_SOON: return "its image data ends before the last pixel";
    default: return "its image data is invalid";
  }
}

imgdsl_failure imgdsl_gif_reader_open(imgdsl_input input, long offset, int width, int height, imgdsl_gif_reader **result) {
  // giflib cannot seek, so it is shown a file that starts with this header and goes on with the frame.
  static const uint8_t header[13] = "GIF89a\xFF\xFF\xFF\xFF";
  imgdsl_gif_reader *reader = *result = malloc(sizeof *reader);
  if (!reader) return no_memory;
  reader->input = input;
  reader->offset = offset;
  reader->used = 0;
  reader->count = sizeof header;
  memcpy(reader->buffer, header, sizeof header);
  int error = 0;
  GifFileType *file = reader->file = gif.DGifOpen(reader, read_bytes, &error);
  if (!file) return reading_failure(error);
  GifRecordType type;
  if (!gif.DGifGetRecordType(file, &type) || type != IMAGE_DESC_RECORD_TYPE || !gif.DGifGetImageDesc(file))
    return reading_failure(file->Error);
  return file->Image.Width == width && file->Image.Height == height ? NULL : imgdsl_unexpected_size;
}

imgdsl_failure imgdsl_gif_read_row(imgdsl_gif_reader *reader, uint8_t *indices) {
  GifFileType *file = reader->file;
  return gif.DGifGetLine(file, indices, file->Image.Width) ? NULL : reading_failure(file->Error);
}

void imgdsl_gif_reader_destroy(imgdsl_gif_reader *reader) {
  int error;
  if (reader->file) gif.DGifCloseFile(reader->file, &error);
  free(reader);
}

struct imgdsl_gif_writer {
  GifFileType *file;
  imgdsl_gif_output output;
  void *context;
};

static const imgdsl_failure refused = "giflib refuses it";

static int write_bytes(GifFileType *file, const GifByteType *bytes, int count) {
  imgdsl_gif_writer *writer = file->UserData;
  writer->output(writer->context, bytes, count);
  return count;
}

imgdsl_failure imgdsl_gif_writer_open(
    int width, int height, const uint8_t *colors, int depth, imgdsl_gif_output output, void *context,
    imgdsl_gif_writer **result) {
  imgdsl_gif_writer *writer = *result = malloc(sizeof *writer);
  if (!writer) return no_memory;
  *writer = (imgdsl_gif_writer){.output = output, .context = context};
  int error;
  if (!(writer->file = gif.EGifOpen(writer, write_bytes, &error))) return no_memory;
  gif.EGifSetGifVersion(writer->file, true);
  ColorMapObject palette = {.ColorCount = 1 << depth, .BitsPerPixel = depth, .Colors = (GifColorType *)colors};
  return gif.EGifPutScreenDesc(writer->file, width, height, 8, 0, &palette) ? NULL : refused;
}

imgdsl_failure imgdsl_gif_start_frame(imgdsl_gif_writer *writer) {
  GifFileType *file = writer->file;
  return gif.EGifPutImageDesc(file, 0, 0, file->SWidth, file->SHeight, false, NULL) ? NULL : refused;
}

imgdsl_failure imgdsl_gif_write_row(imgdsl_gif_writer *writer, uint8_t *indices) {
  return gif.EGifPutLine(writer->file, indices, writer->file->SWidth) ? NULL : refused;
}

void imgdsl_gif_writer_close(imgdsl_gif_writer *writer) {
  int error;
  if (writer->file) gif.EGifCloseFile(writer->file, &error);
  free(writer);
}
#else
static const imgdsl_failure missing = "giflib is not built in";

bool imgdsl_gif_is_available(void) { return false; }
imgdsl_failure imgdsl_gif_reader_open(imgdsl_input input, long offset, int width, int height, imgdsl_gif_reader **reader) {
  return missing;
}
NEEDS_HANDLE(imgdsl_failure imgdsl_gif_read_row(imgdsl_gif_reader *reader, uint8_t *indices))
NEEDS_HANDLE(void imgdsl_gif_reader_destroy(imgdsl_gif_reader *reader))
imgdsl_failure imgdsl_gif_writer_open(
    int width, int height, const uint8_t *colors, int depth, imgdsl_gif_output output, void *context,
    imgdsl_gif_writer **writer) {
  return missing;
}
NEEDS_HANDLE(imgdsl_failure imgdsl_gif_start_frame(imgdsl_gif_writer *writer))
NEEDS_HANDLE(imgdsl_failure imgdsl_gif_write_row(imgdsl_gif_writer *writer, uint8_t *indices))
NEEDS_HANDLE(void imgdsl_gif_writer_close(imgdsl_gif_writer *writer))
#endif
