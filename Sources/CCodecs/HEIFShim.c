#include "HEIFShim.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "OptionalLibrary.h"

#if USES_LIBRARY(<libheif/heif.h>)
#include <libheif/heif.h>
#endif

// 1.13 is the first that can be told how many threads to use.
#if LIBHEIF_NUMERIC_VERSION >= 0x010D0000
#define FUNCTIONS(F)                                                                                           \
  F(heif_init) F(heif_context_alloc) F(heif_context_free) F(heif_context_read_from_memory_without_copy)        \
  F(heif_context_set_maximum_image_size_limit) F(heif_context_set_max_decoding_threads)                        \
  F(heif_context_get_list_of_top_level_image_IDs) F(heif_context_get_image_handle)                             \
  F(heif_image_handle_release) F(heif_image_handle_get_ispe_width) F(heif_image_handle_get_ispe_height)        \
  F(heif_image_handle_get_luma_bits_per_pixel) F(heif_image_handle_has_alpha_channel)                          \
  F(heif_image_handle_is_premultiplied_alpha) F(heif_image_handle_get_nclx_color_profile)                      \
  F(heif_nclx_color_profile_free) F(heif_image_handle_get_raw_color_profile_size)                              \
  F(heif_image_handle_get_raw_color_profile) F(heif_image_handle_get_list_of_metadata_block_IDs)               \
  F(heif_image_handle_get_metadata_content_type) F(heif_image_handle_get_metadata_size)                        \
  F(heif_image_handle_get_metadata) F(heif_decoding_options_alloc) F(heif_decoding_options_free)               \
  F(heif_decode_image) F(heif_image_release) F(heif_image_get_width) F(heif_image_get_height)                  \
  F(heif_image_get_bits_per_pixel_range) F(heif_image_get_plane_readonly)
OPTIONAL_LIBRARY(heif, "libheif.so", "1", FUNCTIONS)

struct imgdsl_heif {
  struct heif_context *context;
  struct heif_image_handle *handle;
  struct heif_image *image;
  imgdsl_heif_header header;
  bool is_unsupported;
  char message[256];
};

static imgdsl_failure check(imgdsl_heif *file, struct heif_error error) {
  if (error.code == heif_error_Ok) return NULL;
  if (error.subcode == heif_suberror_End_of_data) return imgdsl_cut_off;
  file->is_unsupported = error.code == heif_error_Unsupported_feature || error.code == heif_error_Unsupported_filetype;
  snprintf(file->message, sizeof file->message, "%s", error.message);
  return file->message;
}

// Newer versions find their decoders only now.
static void initialize(void) { heif.heif_init(NULL); }

bool imgdsl_heif_is_available(void) { return load_heif(); }

imgdsl_heif *imgdsl_heif_create(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (!load_heif()) return NULL;
  pthread_once(&once, initialize);
  imgdsl_heif *file = calloc(1, sizeof *file);
  if (file) file->context = heif.heif_context_alloc();
  return file;
}

void imgdsl_heif_destroy(imgdsl_heif *file) {
  if (file->image) heif.heif_image_release(file->image);
  if (file->handle) heif.heif_image_handle_release(file->handle);
  heif.heif_context_free(file->context);
  free(file->header.attachments.profile.start);
  free(file->header.attachments.exif.start);
  free(file->header.attachments.xmp.start);
  free(file);
}

bool imgdsl_heif_is_unsupported(const imgdsl_heif *file) { return file->is_unsupported; }

imgdsl_failure imgdsl_heif_open(imgdsl_heif *file, const uint8_t *bytes, long count) {
  // The caller has a limit of its own, with a better message.
  heif.heif_context_set_maximum_image_size_limit(file->context, 1 << 30);
  return check(file, heif.heif_context_read_from_memory_without_copy(file->context, bytes, count, NULL));
}

int imgdsl_heif_list(imgdsl_heif *file, uint32_t *items, int capacity) {
  return heif.heif_context_get_list_of_top_level_image_IDs(file->context, items, capacity);
}

static bool allocate(imgdsl_block *block, size_t count) {
  if (count > 0 && (block->start = calloc(count, 1))) block->count = count;
  return block->start;
}

/// Copies the first block of a type, and of a content type unless that is NULL.
static void copy_metadata(struct heif_image_handle *handle, const char *type, const char *content, imgdsl_block *block) {
  heif_item_id items[16];
  int count = heif.heif_image_handle_get_list_of_metadata_block_IDs(handle, type, items, 16);
  for (int index = 0; index < count && !block->start; index++) {
    if (content && strcmp(heif.heif_image_handle_get_metadata_content_type(handle, items[index]), content)) continue;
    if (allocate(block, heif.heif_image_handle_get_metadata_size(handle, items[index])))
      heif.heif_image_handle_get_metadata(handle, items[index], block->start);
  }
}

imgdsl_failure imgdsl_heif_select(imgdsl_heif *file, uint32_t item, imgdsl_heif_header *header) {
  imgdsl_failure failure = check(file, heif.heif_context_get_image_handle(file->context, item, &file->handle));
  if (failure) return failure;
  struct heif_image_handle *handle = file->handle;
  file->header = (imgdsl_heif_header){
      .width = heif.heif_image_handle_get_ispe_width(handle),
      .height = heif.heif_image_handle_get_ispe_height(handle),
      .bits = heif.heif_image_handle_get_luma_bits_per_pixel(handle),
      .has_alpha = heif.heif_image_handle_has_alpha_channel(handle),
      .is_premultiplied = heif.heif_image_handle_is_premultiplied_alpha(handle),
      .primaries = 2,
      .transfer = 2};
  struct heif_color_profile_nclx *numbers = NULL;
  if (heif.heif_image_handle_get_nclx_color_profile(handle, &numbers).code == heif_error_Ok && numbers) {
    file->header.primaries = numbers->color_primaries;
    file->header.transfer = numbers->transfer_characteristics;
    heif.heif_nclx_color_profile_free(numbers);
  }
  imgdsl_attachments *attachments = &file->header.attachments;
  if (allocate(&attachments->profile, heif.heif_image_handle_get_raw_color_profile_size(handle)))
    heif.heif_image_handle_get_raw_color_profile(handle, attachments->profile.start);
  copy_metadata(handle, "Exif", NULL, &attachments->exif);
  copy_metadata(handle, "mime", "application/rdf+xml", &attachments->xmp);
  *header = file->header;
  return NULL;
}

imgdsl_failure imgdsl_heif_decode(imgdsl_heif *file, int threads, imgdsl_samples *samples) {
  imgdsl_heif_header header = file->header;
  // A grid states its size a second time, and is allocated by that.
  long side = header.width > header.height ? header.width : header.height;
  heif.heif_context_set_maximum_image_size_limit(file->context, side + 1024);
  heif.heif_context_set_max_decoding_threads(file->context, threads > 1 ? threads : 0);
  enum heif_chroma shallow = header.has_alpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB;
  enum heif_chroma deep = header.has_alpha ? heif_chroma_interleaved_RRGGBBAA_LE : heif_chroma_interleaved_RRGGBB_LE;
  struct heif_decoding_options *options = heif.heif_decoding_options_alloc();
  options->ignore_transformations = true;
  struct heif_error error =
      heif.heif_decode_image(file->handle, &file->image, heif_colorspace_RGB, header.bits > 8 ? deep : shallow, options);
  heif.heif_decoding_options_free(options);
  if (error.code != heif_error_Ok) return check(file, error);
  int stride = 0;
  const uint8_t *start = heif.heif_image_get_plane_readonly(file->image, heif_channel_interleaved, &stride);
  *samples = (imgdsl_samples){
      .start = (uint8_t *)start,
      .width = heif.heif_image_get_width(file->image, heif_channel_interleaved),
      .height = heif.heif_image_get_height(file->image, heif_channel_interleaved),
      .stride = stride,
      .channels = header.has_alpha ? 4 : 3,
      .bits = heif.heif_image_get_bits_per_pixel_range(file->image, heif_channel_interleaved)};
  return NULL;
}
#else
bool imgdsl_heif_is_available(void) { return false; }
imgdsl_heif *imgdsl_heif_create(void) { return NULL; }
NEEDS_HANDLE(void imgdsl_heif_destroy(imgdsl_heif *file))
NEEDS_HANDLE(bool imgdsl_heif_is_unsupported(const imgdsl_heif *file))
NEEDS_HANDLE(imgdsl_failure imgdsl_heif_open(imgdsl_heif *file, const uint8_t *bytes, long count))
NEEDS_HANDLE(int imgdsl_heif_list(imgdsl_heif *file, uint32_t *items, int capacity))
NEEDS_HANDLE(imgdsl_failure imgdsl_heif_select(imgdsl_heif *file, uint32_t item, imgdsl_heif_header *header))
NEEDS_HANDLE(imgdsl_failure imgdsl_heif_decode(imgdsl_heif *file, int threads, imgdsl_samples *samples))
#endif
