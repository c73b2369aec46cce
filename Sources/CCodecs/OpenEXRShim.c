#include "OpenEXRShim.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "OptionalLibrary.h"

int imgdsl_exr_create_memory_file(void) {
  const int close_on_exec = 1;
  return syscall(SYS_memfd_create, "imgdsl", close_on_exec);
}

// Newer headers include others without their folders, which the manifest adds to the search path.
#if USES_LIBRARY(<OpenEXR/openexr.h>) && \
    (!__has_include(<OpenEXR/openexr_config.h>) || (__has_include(<IlmThreadConfig.h>) && __has_include(<ImathConfig.h>)))
#include <OpenEXR/ImfCRgbaFile.h>
#include <OpenEXR/openexr.h>

/// Structures change between versions, so only the soname of the headers' own will do.
static const char *soname(const char *stem, char name[static 64]) {
  snprintf(name, 64, "%s.so.%d", stem, atoi(OPENEXR_LIB_VERSION_STRING));
  return name;
}

#define TEXT(value) #value
#define SUFFIX(major, minor) "-" TEXT(major) "_" TEXT(minor)
/// Such as "libOpenEXRCore-3_1.so.30". Some distributions leave out the suffix.
#define SONAMES(stem) \
  soname(stem SUFFIX(OPENEXR_VERSION_MAJOR, OPENEXR_VERSION_MINOR), (char[64]){0}), soname(stem, (char[64]){0})

#define CORE_FUNCTIONS(F)                                                                              \
  F(exr_start_read) F(exr_finish) F(exr_read_scanline_chunk_info) F(exr_read_tile_chunk_info)          \
  F(exr_decoding_initialize) F(exr_decoding_update) F(exr_decoding_choose_default_routines)            \
  F(exr_decoding_run) F(exr_decoding_destroy)
FUNCTION_TABLE_OF_FILES(core_table, CORE_FUNCTIONS, SONAMES("libOpenEXRCore"))
LOAD_ON_FIRST_USE(core)

#define RGBA_FUNCTIONS(F)                                                                              \
  F(ImfOpenInputFile) F(ImfCloseInputFile) F(ImfInputHeader) F(ImfHeaderDataWindow)                    \
  F(ImfInputSetFrameBuffer) F(ImfInputReadPixels)
FUNCTION_TABLE_OF_FILES(rgba_table, RGBA_FUNCTIONS, SONAMES("libOpenEXR"))
LOAD_ON_FIRST_USE(rgba)

static const imgdsl_failure invalid = "its image data is invalid";

struct imgdsl_exr {
  imgdsl_input input;
  exr_context_t context;
  exr_decode_pipeline_t pipeline;
};

bool imgdsl_exr_is_available(void) { return load_core(); }

bool imgdsl_exr_core_decodes(int compression) {
  bool is_dwa = compression == EXR_COMPRESSION_DWAA || compression == EXR_COMPRESSION_DWAB;
  bool has_dwa = OPENEXR_VERSION_MAJOR > 3 || OPENEXR_VERSION_MINOR >= 2;
  return compression < EXR_COMPRESSION_LAST_TYPE && (has_dwa || !is_dwa);
}

static int64_t read_bytes(exr_const_context_t context, void *file, void *bytes, uint64_t count, uint64_t offset,
                          exr_stream_error_func_ptr_t report) {
  return imgdsl_input_read(((imgdsl_exr *)file)->input, offset, bytes, count);
}

static int64_t file_size(exr_const_context_t context, void *file) { return ((imgdsl_exr *)file)->input.size; }
static void stay_silent(exr_const_context_t context, exr_result_t code, const char *message) {}
/// What a damaged chunk leaves unwritten must not show older contents of memory.
static void *allocate_zeros(size_t count) { return calloc(count, 1); }

imgdsl_exr *imgdsl_exr_create(imgdsl_input input) {
  imgdsl_exr *file = calloc(1, sizeof *file);
  if (file) file->input = input;
  return file;
}

void imgdsl_exr_destroy(imgdsl_exr *file) {
  if (file->pipeline.channels) core.exr_decoding_destroy(file->context, &file->pipeline);
  if (file->context) core.exr_finish(&file->context);
  free(file);
}

imgdsl_failure imgdsl_exr_open(imgdsl_exr *file) {
  exr_context_initializer_t settings = EXR_DEFAULT_CONTEXT_INITIALIZER;
  settings.user_data = file;
  settings.read_fn = read_bytes;
  settings.size_fn = file_size;
  settings.error_handler_fn = stay_silent;
  settings.alloc_fn = allocate_zeros;
  settings.free_fn = free;
  return core.exr_start_read(&file->context, "input", &settings) ? "its header is invalid" : NULL;
}

/// Takes the place of the library's conversion of samples.
static exr_result_t copy_chunk(exr_decode_pipeline_t *pipeline) {
  if (!pipeline->unpacked_buffer) return EXR_ERR_CORRUPT_CHUNK;
  memcpy(pipeline->decoding_user_data, pipeline->unpacked_buffer, pipeline->chunk.unpacked_size);
  return EXR_ERR_SUCCESS;
}

imgdsl_failure imgdsl_exr_decompress(imgdsl_exr *file, imgdsl_exr_chunk chunk, uint8_t *bytes, long count) {
  exr_context_t context = file->context;
  exr_decode_pipeline_t *pipeline = &file->pipeline;
  exr_chunk_info_t info;
  if (chunk.is_tile ? core.exr_read_tile_chunk_info(context, chunk.part, chunk.x, chunk.y, 0, 0, &info)
                    : core.exr_read_scanline_chunk_info(context, chunk.part, chunk.y, &info))
    return invalid;
  if (info.unpacked_size != (uint64_t)count) return imgdsl_unexpected_size;
  if (info.packed_size == 0 || info.packed_size > info.unpacked_size) return invalid;
  // A chunk that compression would not shrink is stored as it is.
  if (info.packed_size == info.unpacked_size) return imgdsl_input_read_all(file->input, info.data_offset, bytes, count);
  if (info.compression == EXR_COMPRESSION_NONE) return invalid;
  if ((pipeline->channels ? core.exr_decoding_update : core.exr_decoding_initialize)(context, chunk.part, &info, pipeline) ||
      core.exr_decoding_choose_default_routines(context, chunk.part, pipeline))
    return invalid;
  pipeline->decoding_user_data = bytes;
  pipeline->unpack_and_convert_fn = copy_chunk;
  return core.exr_decoding_run(context, chunk.part, pipeline) ? invalid : NULL;
}

bool imgdsl_exr_rgba_is_available(void) { return load_rgba(); }

imgdsl_exr_rgba *imgdsl_exr_rgba_open(const char *path, uint8_t *row, int width) {
  ImfInputFile *file = rgba.ImfOpenInputFile(path);
  if (!file) return NULL;
  int left, top, right, bottom;
  rgba.ImfHeaderDataWindow(rgba.ImfInputHeader(file), &left, &top, &right, &bottom);
  if (left == 0 && right == width - 1 && rgba.ImfInputSetFrameBuffer(file, (ImfRgba *)row, 1, 0))
    return (imgdsl_exr_rgba *)file;
  rgba.ImfCloseInputFile(file);
  return NULL;
}

void imgdsl_exr_rgba_close(imgdsl_exr_rgba *file) { rgba.ImfCloseInputFile((ImfInputFile *)file); }

imgdsl_failure imgdsl_exr_rgba_read_row(imgdsl_exr_rgba *file, int y) {
  return rgba.ImfInputReadPixels((ImfInputFile *)file, y, y) ? NULL : invalid;
}
#else
bool imgdsl_exr_is_available(void) { return false; }
bool imgdsl_exr_core_decodes(int compression) { return false; }
imgdsl_exr *imgdsl_exr_create(imgdsl_input input) { return NULL; }
NEEDS_HANDLE(void imgdsl_exr_destroy(imgdsl_exr *file))
NEEDS_HANDLE(imgdsl_failure imgdsl_exr_open(imgdsl_exr *file))
NEEDS_HANDLE(imgdsl_failure imgdsl_exr_decompress(imgdsl_exr *file, imgdsl_exr_chunk chunk, uint8_t *bytes, long count))

bool imgdsl_exr_rgba_is_available(void) { return false; }
imgdsl_exr_rgba *imgdsl_exr_rgba_open(const char *path, uint8_t *row, int width) { return NULL; }
NEEDS_HANDLE(void imgdsl_exr_rgba_close(imgdsl_exr_rgba *file))
NEEDS_HANDLE(imgdsl_failure imgdsl_exr_rgba_read_row(imgdsl_exr_rgba *file, int y))
#endif
