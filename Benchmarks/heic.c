// libheif by itself, with every core. `heic FILE` decodes to upright RGB in memory.
#include <libheif/heif.h>
#include <unistd.h>

int main(int count, char **words) {
  struct heif_context *context = heif_context_alloc();
  struct heif_image_handle *handle;
  struct heif_image *image;
  heif_context_set_max_decoding_threads(context, sysconf(_SC_NPROCESSORS_ONLN));
  return count != 2 || heif_init(NULL).code || heif_context_read_from_file(context, words[1], NULL).code ||
         heif_context_get_primary_image_handle(context, &handle).code ||
         heif_decode_image(handle, &image, heif_colorspace_RGB, heif_chroma_interleaved_RGB, NULL).code;
}
