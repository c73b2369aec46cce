#include "JPEGShim.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include "CSystem.h"
#include "OptionalLibrary.h"

#if USES_LIBRARY(<jpeglib.h>)
#include <jpeglib.h>
// This one depends on the former.
#include <jerror.h>

#if JPEG_LIB_VERSION >= 80
#define VERSION "8"
#else
#define VERSION "62"
#endif

#define FUNCTIONS(F)                                                                                      \
  F(jpeg_std_error) F(jpeg_destroy) F(jpeg_CreateDecompress) F(jpeg_resync_to_restart) \
  F(jpeg_read_header) F(jpeg_start_decompress) F(jpeg_read_scanlines) F(jpeg_finish_decompress)           \
  F(jpeg_CreateCompress) F(jpeg_set_defaults) F(jpeg_set_quality) F(jpeg_simple_progression)              \
  F(jpeg_start_compress) F(jpeg_write_scanlines) F(jpeg_finish_compress) F(jpeg_crop_scanline)
OPTIONAL_LIBRARY(library, "libjpeg.so", VERSION, FUNCTIONS)

// Real files have about ten scans. Each costs a pass over the picture, however few bytes it has.
enum { block_size = 1 << 16, scan_limit = 200, rows_at_once = 16 };

struct imgdsl_jpeg {
  union {
    struct jpeg_common_struct common;
    struct jpeg_decompress_struct decoder;
    struct jpeg_compress_struct encoder;
  };
  struct jpeg_error_mgr errors;
  struct jpeg_source_mgr source;
  struct jpeg_destination_mgr destination;
  struct jpeg_progress_mgr progress;
  /// libjpeg's own methods, and the coefficients that it has asked them for.
  struct jpeg_memory_mgr memory;
  struct {
    jvirt_barray_ptr array;
    long size;
  } coefficients[MAX_COMPONENTS];
  int coefficient_count;
  imgdsl_input input;
  long offset;
  /// How much higher the file's restart markers are numbered than libjpeg expects.
  int restart_shift;
  bool is_verified, is_streaming, has_run_out;
  uint8_t *buffer;
  size_t capacity;
  jmp_buf escape;
  char message[JMSG_LENGTH_MAX];
};

#define CATCH(jpeg)                           \
  if (jpeg->message[0]) return jpeg->message; \
  if (setjmp(jpeg->escape)) return jpeg->message

static _Noreturn void fail(imgdsl_jpeg *jpeg, const char *message) {
  snprintf(jpeg->message, sizeof jpeg->message, "%s", message);
  longjmp(jpeg->escape, 1);
}

static void fail_in_library(j_common_ptr common) {
  char message[JMSG_LENGTH_MAX];
  common->err->format_message(common, message);
  fail((imgdsl_jpeg *)common, message);
}

// libjpeg only warns of damage, and goes on with grey pixels.
static void warn(j_common_ptr common, int level) {
  imgdsl_jpeg *jpeg = (imgdsl_jpeg *)common;
  int code = common->err->msg_code;
  if (level >= 0 || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL) return;
  if (code == JWRN_EXTRANEOUS_DATA) {
    // After a scan, stray bytes may mean that decoding lost its place. Arithmetic scans cannot be verified.
    bool is_padding = jpeg->decoder.arith_code && jpeg->errors.msg_parm.i[0] <= 8;
    if (jpeg->is_verified || jpeg->decoder.input_scan_number == 0 || is_padding) return;
  }
  if (jpeg->has_run_out) fail(jpeg, imgdsl_cut_off);
  fail_in_library(common);
}

static void limit_scans(j_common_ptr common) {
  imgdsl_jpeg *jpeg = (imgdsl_jpeg *)common;
  if (jpeg->decoder.input_scan_number > scan_limit) fail(jpeg, "it has too many scans");
}

static void reserve(imgdsl_jpeg *jpeg, size_t capacity) {
  uint8_t *buffer = realloc(jpeg->buffer, capacity);
  if (!buffer) fail(jpeg, "there is not enough memory");
  jpeg->buffer = buffer;
  jpeg->capacity = capacity;
}

bool imgdsl_jpeg_is_available(void) { return load_library(); }

imgdsl_jpeg *imgdsl_jpeg_create(void) {
  imgdsl_jpeg *jpeg = load_library() ? calloc(1, sizeof *jpeg) : NULL;
  if (!jpeg) return NULL;
  jpeg->common.err = library.jpeg_std_error(&jpeg->errors);
  jpeg->errors.error_exit = fail_in_library;
  jpeg->errors.emit_message = warn;
  return jpeg;
}

void imgdsl_jpeg_destroy(imgdsl_jpeg *jpeg) {
  library.jpeg_destroy(&jpeg->common);
  free(jpeg->buffer);
  free(jpeg);
}

bool imgdsl_jpeg_is_unsupported(imgdsl_jpeg *jpeg) {
  int code = jpeg->errors.msg_code;
  return code == JERR_BAD_PRECISION || code == JERR_SOF_UNSUPPORTED || code == JERR_IMAGE_TOO_BIG;
}

static void do_nothing(j_decompress_ptr decoder) {}

static boolean fill_input(j_decompress_ptr decoder) {
  imgdsl_jpeg *jpeg = (imgdsl_jpeg *)decoder;
  long left = jpeg->input.size - jpeg->offset;
  // libjpeg reads ahead. Given an end marker, it complains only if it needs more bits.
  if (left < 1 && (jpeg->is_verified || jpeg->is_streaming)) {
    static const JOCTET end_marker[] = {0xFF, JPEG_EOI};
    jpeg->has_run_out = true;
    jpeg->source.next_input_byte = end_marker;
    jpeg->source.bytes_in_buffer = sizeof end_marker;
    return TRUE;
  }
  long count = left > block_size ? block_size : left < 1 ? 1 : left;
  imgdsl_failure failure = imgdsl_input_read_all(jpeg->input, jpeg->offset, jpeg->buffer, count);
  if (failure) fail(jpeg, failure);
  jpeg->offset += count;
  jpeg->source.next_input_byte = jpeg->buffer;
  jpeg->source.bytes_in_buffer = count;
  return TRUE;
}

static void skip_input(j_decompress_ptr decoder, long count) {
  if (count <= 0) return;
  long buffered = count < (long)decoder->src->bytes_in_buffer ? count : (long)decoder->src->bytes_in_buffer;
  decoder->src->next_input_byte += buffered;
  decoder->src->bytes_in_buffer -= buffered;
  ((imgdsl_jpeg *)decoder)->offset += count - buffered;
}

static boolean resynchronize(j_decompress_ptr decoder, int expected) {
  int shift = ((imgdsl_jpeg *)decoder)->restart_shift;
  if (decoder->unread_marker != JPEG_RST0 + (expected + shift) % 8) return library.jpeg_resync_to_restart(decoder, expected);
  decoder->unread_marker = 0;
  return TRUE;
}

void imgdsl_jpeg_enter(imgdsl_jpeg *jpeg, const uint8_t *start, long count, long offset, int restart_shift) {
  jpeg->source.next_input_byte = start;
  jpeg->source.bytes_in_buffer = count;
  jpeg->offset = offset;
  jpeg->restart_shift = restart_shift;
}

imgdsl_failure imgdsl_jpeg_read_header(
    imgdsl_jpeg *jpeg, imgdsl_input input, bool is_verified, imgdsl_jpeg_header *header) {
  CATCH(jpeg);
  j_decompress_ptr decoder = &jpeg->decoder;
  library.jpeg_create_decompress(decoder);
  reserve(jpeg, block_size);
  jpeg->input = input;
  jpeg->is_verified = is_verified;
  jpeg->source = (struct jpeg_source_mgr){
      jpeg->source.next_input_byte, jpeg->source.bytes_in_buffer, do_nothing, fill_input, skip_input, resynchronize,
      do_nothing};
  jpeg->progress.progress_monitor = limit_scans;
  decoder->src = &jpeg->source;
  decoder->progress = &jpeg->progress;
  library.jpeg_read_header(decoder, TRUE);
  *header = (imgdsl_jpeg_header){
      decoder->image_width, decoder->image_height, decoder->num_components, decoder->progressive_mode, 1, 1,
      decoder->density_unit, decoder->X_density, decoder->Y_density, 0};
  jpeg_component_info *parts = decoder->comp_info;
  if (decoder->num_components > 1) {
    header->subsampling_x = parts[0].h_samp_factor / parts[1].h_samp_factor;
    header->subsampling_y = parts[0].v_samp_factor / parts[1].v_samp_factor;
  }
  bool has_several_scans = decoder->progressive_mode || decoder->comps_in_scan < decoder->num_components;
  for (int index = 0; has_several_scans && index < decoder->num_components; index++)
    header->coefficient_bytes += (long)sizeof(JBLOCK) * parts[index].width_in_blocks * parts[index].height_in_blocks;
  jpeg->is_streaming = !has_several_scans && !decoder->arith_code;
  return NULL;
}

static jvirt_barray_ptr request_coefficients(
    j_common_ptr common, int pool, boolean is_zeroed, JDIMENSION width, JDIMENSION height, JDIMENSION rows) {
  imgdsl_jpeg *jpeg = (imgdsl_jpeg *)common;
  jvirt_barray_ptr array = jpeg->memory.request_virt_barray(common, pool, is_zeroed, width, height, rows);
  long size = (long)sizeof(JBLOCK) * width * height;
  // libjpeg cuts an array into pieces from this size on.
  if (size < common->mem->max_alloc_chunk / 2 && jpeg->coefficient_count < MAX_COMPONENTS) {
    jpeg->coefficients[jpeg->coefficient_count].array = array;
    jpeg->coefficients[jpeg->coefficient_count++].size = size;
  }
  return array;
}

// Page faults would otherwise take an eighth of a progressive file's time.
static void allocate_coefficients(j_common_ptr common) {
  imgdsl_jpeg *jpeg = (imgdsl_jpeg *)common;
  jpeg->memory.realize_virt_arrays(common);
  for (int index = 0; index < jpeg->coefficient_count; index++) {
    JBLOCKARRAY rows = jpeg->memory.access_virt_barray(common, jpeg->coefficients[index].array, 0, 1, FALSE);
    imgdsl_prefer_huge_pages(rows[0], jpeg->coefficients[index].size);
  }
}

imgdsl_failure imgdsl_jpeg_start_reading(imgdsl_jpeg *jpeg, int shrink, long width, long height, int channels) {
  CATCH(jpeg);
  j_decompress_ptr decoder = &jpeg->decoder;
  decoder->scale_num = 1;
  decoder->scale_denom = shrink;
  jpeg->memory = *decoder->mem;
  decoder->mem->request_virt_barray = request_coefficients;
  decoder->mem->realize_virt_arrays = allocate_coefficients;
  library.jpeg_start_decompress(decoder);
  if (decoder->output_width != width || decoder->output_height != height ||
      decoder->output_components != channels || decoder->data_precision != 8)
    fail(jpeg, imgdsl_unexpected_size);
  // A channel takes its table at its first scan. Lossless files have no tables.
  for (int index = 0; decoder->quant_tbl_ptrs[0] && index < decoder->num_components; index++)
    if (!decoder->comp_info[index].quant_table) fail(jpeg, "one of its channels is missing");
  return NULL;
}

imgdsl_failure imgdsl_jpeg_crop(imgdsl_jpeg *jpeg, long *left, long count) {
  CATCH(jpeg);
  JDIMENSION first = (JDIMENSION)*left, width = (JDIMENSION)count;
  // While it shrinks, libjpeg-turbo would fill only a part of each row of such sparse colour.
  bool is_safe = jpeg->decoder.scale_denom == 1 ||
                 (jpeg->decoder.max_h_samp_factor <= 2 && jpeg->decoder.max_v_samp_factor <= 2);
  if (is_safe) library.jpeg_crop_scanline(&jpeg->decoder, &first, &width);
  *left = is_safe ? first : 0;
  return NULL;
}

// Moves `count` rows in or out, several to a call.
static void transfer_rows(imgdsl_jpeg *jpeg, uint8_t *rows, long count, long row_size) {
  while (count > 0) {
    JSAMPROW pointers[rows_at_once];
    JDIMENSION wanted = count < rows_at_once ? (JDIMENSION)count : rows_at_once;
    for (JDIMENSION row = 0; row < wanted; row++) pointers[row] = rows + row * row_size;
    long done = jpeg->common.is_decompressor ? library.jpeg_read_scanlines(&jpeg->decoder, pointers, wanted)
                                             : library.jpeg_write_scanlines(&jpeg->encoder, pointers, wanted);
    if (done == 0 || done > wanted) fail(jpeg, imgdsl_cut_off);
    rows += done * row_size;
    count -= done;
  }
}

imgdsl_failure imgdsl_jpeg_read_rows(imgdsl_jpeg *jpeg, uint8_t *rows, long count, long row_size) {
  CATCH(jpeg);
  transfer_rows(jpeg, rows, count, row_size);
  return NULL;
}

imgdsl_failure imgdsl_jpeg_finish_reading(imgdsl_jpeg *jpeg) {
  CATCH(jpeg);
  library.jpeg_finish_decompress(&jpeg->decoder);
  if (jpeg->has_run_out && !jpeg->is_verified) fail(jpeg, imgdsl_cut_off);
  return NULL;
}

static boolean grow_output(j_compress_ptr encoder) {
  imgdsl_jpeg *jpeg = (imgdsl_jpeg *)encoder;
  size_t used = jpeg->capacity;
  reserve(jpeg, 2 * used + block_size);
  jpeg->destination.next_output_byte = jpeg->buffer + used;
  jpeg->destination.free_in_buffer = jpeg->capacity - used;
  return TRUE;
}

static void start_output(j_compress_ptr encoder) { grow_output(encoder); }
static void end_output(j_compress_ptr encoder) {}

imgdsl_failure imgdsl_jpeg_start_writing(imgdsl_jpeg *jpeg, imgdsl_jpeg_settings settings) {
  CATCH(jpeg);
  j_compress_ptr encoder = &jpeg->encoder;
  library.jpeg_create_compress(encoder);
  jpeg->destination = (struct jpeg_destination_mgr){NULL, 0, start_output, grow_output, end_output};
  encoder->dest = &jpeg->destination;
  encoder->image_width = (JDIMENSION)settings.width;
  encoder->image_height = (JDIMENSION)settings.height;
  encoder->input_components = settings.channels;
  encoder->in_color_space = settings.channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
  library.jpeg_set_defaults(encoder);
  library.jpeg_set_quality(encoder, settings.quality, TRUE);
  encoder->comp_info[0].h_samp_factor = encoder->comp_info[0].v_samp_factor = settings.subsamples ? 2 : 1;
  encoder->optimize_coding = settings.optimizes;
  encoder->restart_interval = settings.restart_interval;
  encoder->write_JFIF_header = FALSE;
  if (settings.is_progressive) library.jpeg_simple_progression(encoder);
  library.jpeg_start_compress(encoder, TRUE);
  return NULL;
}

imgdsl_failure imgdsl_jpeg_write_rows(imgdsl_jpeg *jpeg, uint8_t *rows, long count) {
  CATCH(jpeg);
  transfer_rows(jpeg, rows, count, (long)jpeg->encoder.image_width * jpeg->encoder.input_components);
  return NULL;
}

imgdsl_failure imgdsl_jpeg_finish_writing(imgdsl_jpeg *jpeg, uint8_t **bytes, long *count) {
  CATCH(jpeg);
  library.jpeg_finish_compress(&jpeg->encoder);
  *bytes = jpeg->buffer;
  *count = jpeg->capacity - jpeg->destination.free_in_buffer;
  return NULL;
}
#else
bool imgdsl_jpeg_is_available(void) { return false; }
imgdsl_jpeg *imgdsl_jpeg_create(void) { return NULL; }
NEEDS_HANDLE(void imgdsl_jpeg_destroy(imgdsl_jpeg *jpeg))
NEEDS_HANDLE(bool imgdsl_jpeg_is_unsupported(imgdsl_jpeg *jpeg))
NEEDS_HANDLE(imgdsl_failure imgdsl_jpeg_read_header(imgdsl_jpeg *jpeg, imgdsl_input in, bool is, imgdsl_jpeg_header *out))
NEEDS_HANDLE(imgdsl_failure imgdsl_jpeg_start_reading(imgdsl_jpeg *jpeg, int shrink, long w, long h, int channels))
NEEDS_HANDLE(void imgdsl_jpeg_enter(imgdsl_jpeg *jpeg, const uint8_t *start, long count, long offset, int shift))
NEEDS_HANDLE(imgdsl_failure imgdsl_jpeg_crop(imgdsl_jpeg *jpeg, long *left, long count))
NEEDS_HANDLE(imgdsl_failure imgdsl_jpeg_read_rows(imgdsl_jpeg *jpeg, uint8_t *rows, long count, long row_size))
NEEDS_HANDLE(imgdsl_failure imgdsl_jpeg_finish_reading(imgdsl_jpeg *jpeg))
NEEDS_HANDLE(imgdsl_failure imgdsl_jpeg_start_writing(imgdsl_jpeg *jpeg, imgdsl_jpeg_settings settings))
NEEDS_HANDLE(imgdsl_failure imgdsl_jpeg_write_rows(imgdsl_jpeg *jpeg, uint8_t *rows, long count))
NEEDS_HANDLE(imgdsl_failure imgdsl_jpeg_finish_writing(imgdsl_jpeg *jpeg, uint8_t **bytes, long *count))
#endif
