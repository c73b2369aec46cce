#include "TIFFShim.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "OptionalLibrary.h"

#if USES_LIBRARY(<tiffio.h>)
#include <tiffio.h>

#if TIFFLIB_VERSION >= 20221213
#define VERSION "6"
#else
#define VERSION "5"
#endif

#define FUNCTIONS(F)                                                                                        \
  F(TIFFSetErrorHandler) F(TIFFSetWarningHandler) F(TIFFClientOpen) F(TIFFClose) F(TIFFReadDirectory)       \
  F(TIFFLastDirectory) F(TIFFSetSubDirectory) F(TIFFCurrentDirOffset) F(TIFFGetField) F(TIFFSetField)       \
  F(TIFFGetFieldDefaulted) F(TIFFIsTiled) F(TIFFIsByteSwapped) F(TIFFIsCODECConfigured) F(TIFFScanlineSize) \
  F(TIFFTileRowSize) F(TIFFGetStrileOffset) F(TIFFGetStrileByteCount) F(TIFFReadScanline)                   \
  F(TIFFReadEncodedStrip) F(TIFFReadEncodedTile) F(TIFFReadRGBAImageOriented)
OPTIONAL_LIBRARY(library, "libtiff.so", VERSION, FUNCTIONS)

struct imgdsl_tiff {
  TIFF *file;
  imgdsl_input input;
  uint64_t offset;
  char message[200];
};

// Before version 4.5, libtiff's handlers belong to the process. Its other users' reports are passed on.
static _Thread_local imgdsl_tiff *current;
static TIFFErrorHandler other_error_handler, other_warning_handler;

static void note_error(const char *module, const char *format, va_list arguments) {
  if (!current && other_error_handler) other_error_handler(module, format, arguments);
  if (current && !current->message[0]) vsnprintf(current->message, sizeof current->message, format, arguments);
}

// The JPEG and fax codecs only warn of damage.
static void note_warning(const char *module, const char *format, va_list arguments) {
  if (!current && other_warning_handler) other_warning_handler(module, format, arguments);
  if (current && module && (!strcmp(module, "JPEGLib") || !strncmp(module, "Fax", 3)))
    note_error(module, format, arguments);
}

static void install_handlers(void) {
  other_error_handler = library.TIFFSetErrorHandler(note_error);
  other_warning_handler = library.TIFFSetWarningHandler(note_warning);
}

static TIFF *begin(imgdsl_tiff *tiff) {
  current = tiff;
  tiff->message[0] = 0;
  return tiff->file;
}

static imgdsl_failure end(imgdsl_tiff *tiff, bool is_good) {
  current = NULL;
  return is_good ? NULL : tiff->message[0] ? tiff->message : imgdsl_cut_off;
}

static tmsize_t read_bytes(thandle_t handle, void *bytes, tmsize_t count) {
  imgdsl_tiff *tiff = handle;
  long done = imgdsl_input_read(tiff->input, (long)tiff->offset, bytes, count);
  if (done > 0) tiff->offset += done;
  return done;
}

static toff_t size(thandle_t handle) { return ((imgdsl_tiff *)handle)->input.size; }

static toff_t seek(thandle_t handle, toff_t offset, int origin) {
  imgdsl_tiff *tiff = handle;
  return tiff->offset = offset + (origin == SEEK_CUR ? tiff->offset : origin == SEEK_END ? size(handle) : 0);
}

static tmsize_t refuse_writing(thandle_t handle, void *bytes, tmsize_t count) { return -1; }
static int leave_open(thandle_t handle) { return 0; }

bool imgdsl_tiff_is_available(void) { return load_library(); }

imgdsl_tiff *imgdsl_tiff_create(imgdsl_input input) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  imgdsl_tiff *tiff = load_library() ? calloc(1, sizeof *tiff) : NULL;
  if (!tiff) return NULL;
  pthread_once(&once, install_handlers);
  tiff->input = input;
  return tiff;
}

void imgdsl_tiff_destroy(imgdsl_tiff *tiff) {
  if (begin(tiff)) library.TIFFClose(tiff->file);
  end(tiff, true);
  free(tiff);
}

static bool describe(TIFF *file, imgdsl_tiff_page *page) {
  __typeof__(TIFFGetField) *get = library.TIFFGetFieldDefaulted;
  uint16_t planes = PLANARCONFIG_CONTIG, extra_count = 0, *extras = NULL;
  *page = (imgdsl_tiff_page){.offset = library.TIFFCurrentDirOffset(file), .ink_set = INKSET_CMYK};
  get(file, TIFFTAG_IMAGEWIDTH, &page->width);
  get(file, TIFFTAG_IMAGELENGTH, &page->height);
  get(file, TIFFTAG_SUBFILETYPE, &page->subfile_type);
  get(file, TIFFTAG_BITSPERSAMPLE, &page->bits);
  get(file, TIFFTAG_SAMPLESPERPIXEL, &page->samples);
  get(file, TIFFTAG_SAMPLEFORMAT, &page->sample_format);
  get(file, TIFFTAG_COMPRESSION, &page->compression);
  get(file, TIFFTAG_INKSET, &page->ink_set);
  get(file, TIFFTAG_FILLORDER, &page->fill_order);
  get(file, TIFFTAG_PLANARCONFIG, &planes);
  if (!get(file, TIFFTAG_PHOTOMETRIC, &page->photometric))
    page->photometric = page->samples < 3 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB;
  get(file, TIFFTAG_EXTRASAMPLES, &extra_count, &extras);
  for (uint16_t index = 0; extras && index < extra_count && !page->alpha_kind; index++) {
    page->alpha_index = index;
    page->alpha_kind = extras[index];
  }
  library.TIFFGetField(file, TIFFTAG_COLORMAP, &page->palette_red, &page->palette_green, &page->palette_blue);
  page->is_planar = planes == PLANARCONFIG_SEPARATE && page->samples > 1;
  page->is_tiled = library.TIFFIsTiled(file);
  page->is_byte_swapped = library.TIFFIsByteSwapped(file);
  page->has_codec = library.TIFFIsCODECConfigured(page->compression);
  if (page->compression == COMPRESSION_JPEG && page->photometric == PHOTOMETRIC_YCBCR && !page->is_planar &&
      library.TIFFSetField(file, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB))
    page->photometric = PHOTOMETRIC_RGB;
  page->block_width = page->width;
  if (page->is_tiled) get(file, TIFFTAG_TILEWIDTH, &page->block_width);
  get(file, page->is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, &page->block_height);
  page->block_row_size = page->is_tiled ? library.TIFFTileRowSize(file) : library.TIFFScanlineSize(file);
  return true;
}

imgdsl_failure imgdsl_tiff_first_page(imgdsl_tiff *tiff, imgdsl_tiff_page *page) {
  begin(tiff);
  // "m" forbids mapping the file.
  tiff->file = library.TIFFClientOpen("TIFF", "rm", tiff, read_bytes, refuse_writing, seek, leave_open, size, 0, 0);
  return end(tiff, tiff->file && describe(tiff->file, page));
}

imgdsl_failure imgdsl_tiff_next_page(imgdsl_tiff *tiff, imgdsl_tiff_page *page) {
  TIFF *file = begin(tiff);
  page->offset = 0;
  return end(tiff, library.TIFFLastDirectory(file) || (library.TIFFReadDirectory(file) && describe(file, page)));
}

imgdsl_failure imgdsl_tiff_page_at(imgdsl_tiff *tiff, long offset, imgdsl_tiff_page *page) {
  return end(tiff, library.TIFFSetSubDirectory(begin(tiff), offset) && describe(tiff->file, page));
}

void imgdsl_tiff_locate_strip(imgdsl_tiff *tiff, uint32_t strip, uint64_t *offset, uint64_t *count) {
  *offset = library.TIFFGetStrileOffset(begin(tiff), strip);
  *count = library.TIFFGetStrileByteCount(tiff->file, strip);
  end(tiff, true);
}

imgdsl_failure imgdsl_tiff_read_row(imgdsl_tiff *tiff, uint32_t row, void *bytes, long count) {
  if (library.TIFFScanlineSize(begin(tiff)) != count) {
    end(tiff, true);
    return imgdsl_unexpected_size;
  }
  return end(tiff, library.TIFFReadScanline(tiff->file, bytes, row, 0) == 1 && !tiff->message[0]);
}

imgdsl_failure imgdsl_tiff_read_block(imgdsl_tiff *tiff, uint32_t index, void *bytes, long count) {
  TIFF *file = begin(tiff);
  long done = library.TIFFIsTiled(file) ? library.TIFFReadEncodedTile(file, index, bytes, count)
                                        : library.TIFFReadEncodedStrip(file, index, bytes, count);
  return end(tiff, done == count && !tiff->message[0]);
}

imgdsl_failure imgdsl_tiff_read_converted(imgdsl_tiff *tiff, uint32_t width, uint32_t height, void *pixels) {
  uint16_t orientation = ORIENTATION_TOPLEFT;
  library.TIFFGetField(begin(tiff), TIFFTAG_ORIENTATION, &orientation);
  bool is_good = library.TIFFReadRGBAImageOriented(tiff->file, width, height, pixels, orientation, 1);
  return end(tiff, is_good && !tiff->message[0]);
}
#else
bool imgdsl_tiff_is_available(void) { return false; }
imgdsl_tiff *imgdsl_tiff_create(imgdsl_input input) { return NULL; }
NEEDS_HANDLE(void imgdsl_tiff_destroy(imgdsl_tiff *tiff))
NEEDS_HANDLE(imgdsl_failure imgdsl_tiff_first_page(imgdsl_tiff *tiff, imgdsl_tiff_page *page))
NEEDS_HANDLE(imgdsl_failure imgdsl_tiff_next_page(imgdsl_tiff *tiff, imgdsl_tiff_page *page))
NEEDS_HANDLE(imgdsl_failure imgdsl_tiff_page_at(imgdsl_tiff *tiff, long offset, imgdsl_tiff_page *page))
NEEDS_HANDLE(void imgdsl_tiff_locate_strip(imgdsl_tiff *tiff, uint32_t strip, uint64_t *offset, uint64_t *count))
NEEDS_HANDLE(imgdsl_failure imgdsl_tiff_read_row(imgdsl_tiff *tiff, uint32_t row, void *bytes, long count))
NEEDS_HANDLE(imgdsl_failure imgdsl_tiff_read_block(imgdsl_tiff *tiff, uint32_t index, void *bytes, long count))
NEEDS_HANDLE(imgdsl_failure imgdsl_tiff_read_converted(imgdsl_tiff *tiff, uint32_t w, uint32_t h, void *pixels))
#endif
