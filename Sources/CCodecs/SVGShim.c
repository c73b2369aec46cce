#include "SVGShim.h"

#include <stdio.h>
#include <stdlib.h>

#include "OptionalLibrary.h"

#if USES_LIBRARY(<librsvg-2.0/librsvg/rsvg.h>)
// The headers need GLib's include paths, which only pkg-config knows. So what is used is declared here, as it is in
// librsvg 2.52 and later. All three libraries have kept their binary interfaces for as long as their sonames.
typedef struct {
  uint32_t domain;
  int code;
  char *message;
} GError;
enum { RSVG_HANDLE_FLAG_UNLIMITED = 1, CAIRO_FORMAT_ARGB32 = 0 };

void *g_memory_input_stream_new_from_data(const void *data, long count, void (*destroy)(void *));
void g_object_unref(void *object);
void g_error_free(GError *error);
void *rsvg_handle_new_from_stream_sync(void *stream, void *base_file, int flags, void *cancellable, GError **error);
void rsvg_handle_set_dpi(void *handle, double dpi);
void rsvg_handle_get_intrinsic_dimensions(
    void *handle, int *has_width, imgdsl_svg_length *width, int *has_height, imgdsl_svg_length *height,
    int *has_view_box, imgdsl_svg_rectangle *view_box);
int rsvg_handle_get_geometry_for_layer(
    void *handle, const char *id, const imgdsl_svg_rectangle *viewport, imgdsl_svg_rectangle *ink,
    imgdsl_svg_rectangle *logical, GError **error);
int rsvg_handle_render_document(void *handle, void *context, const imgdsl_svg_rectangle *viewport, GError **error);
void *cairo_image_surface_create_for_data(uint8_t *data, int format, int width, int height, int stride);
void cairo_surface_flush(void *surface);
void cairo_surface_destroy(void *surface);
void *cairo_create(void *surface);
void cairo_destroy(void *context);
void cairo_scale(void *context, double x, double y);
void cairo_translate(void *context, double x, double y);
int cairo_status(void *context);
const char *cairo_status_to_string(int status);

// librsvg brings GLib and cairo with it.
#define FUNCTIONS(F)                                                                                               \
  F(g_memory_input_stream_new_from_data) F(g_object_unref) F(g_error_free) F(rsvg_handle_new_from_stream_sync)     \
  F(rsvg_handle_set_dpi) F(rsvg_handle_get_intrinsic_dimensions) F(rsvg_handle_get_geometry_for_layer)             \
  F(rsvg_handle_render_document) F(cairo_image_surface_create_for_data) F(cairo_surface_flush)                     \
  F(cairo_surface_destroy) F(cairo_create) F(cairo_destroy) F(cairo_scale) F(cairo_translate) F(cairo_status)      \
  F(cairo_status_to_string)
OPTIONAL_LIBRARY(rsvg, "librsvg-2.so", "2", FUNCTIONS)

struct imgdsl_svg {
  void *handle;
  char message[300];
};

static imgdsl_failure failure(imgdsl_svg *svg, GError *error) {
  snprintf(svg->message, sizeof svg->message, "%s", error ? error->message : "librsvg gives no reason");
  if (error) rsvg.g_error_free(error);
  return svg->message;
}

bool imgdsl_svg_is_available(void) { return load_rsvg(); }

imgdsl_svg *imgdsl_svg_create(void) { return load_rsvg() ? calloc(1, sizeof(imgdsl_svg)) : NULL; }

void imgdsl_svg_destroy(imgdsl_svg *svg) {
  if (svg->handle) rsvg.g_object_unref(svg->handle);
  free(svg);
}

imgdsl_failure imgdsl_svg_parse(imgdsl_svg *svg, const uint8_t *text, long count, bool is_unlimited) {
  GError *error = NULL;
  void *stream = rsvg.g_memory_input_stream_new_from_data(text, count, NULL);
  svg->handle =
      rsvg.rsvg_handle_new_from_stream_sync(stream, NULL, is_unlimited ? RSVG_HANDLE_FLAG_UNLIMITED : 0, NULL, &error);
  rsvg.g_object_unref(stream);
  if (!svg->handle) return failure(svg, error);
  rsvg.rsvg_handle_set_dpi(svg->handle, 96);
  return NULL;
}

imgdsl_svg_dimensions imgdsl_svg_get_dimensions(imgdsl_svg *svg) {
  imgdsl_svg_dimensions stated = {0};
  int has_width = 0, has_height = 0, has_view_box = 0;
  rsvg.rsvg_handle_get_intrinsic_dimensions(
      svg->handle, &has_width, &stated.width, &has_height, &stated.height, &has_view_box, &stated.view_box);
  if (!has_width) stated.width = (imgdsl_svg_length){1, 0};
  if (!has_height) stated.height = (imgdsl_svg_length){1, 0};
  if (!has_view_box) stated.view_box = (imgdsl_svg_rectangle){0};
  return stated;
}

imgdsl_failure imgdsl_svg_measure(imgdsl_svg *svg, imgdsl_svg_rectangle viewport, imgdsl_svg_rectangle *ink) {
  GError *error = NULL;
  imgdsl_svg_rectangle logical;
  bool is_good = rsvg.rsvg_handle_get_geometry_for_layer(svg->handle, NULL, &viewport, ink, &logical, &error);
  return is_good ? NULL : failure(svg, error);
}

imgdsl_failure imgdsl_svg_draw(imgdsl_svg *svg, imgdsl_svg_rectangle viewport, imgdsl_svg_canvas canvas) {
  void *surface = rsvg.cairo_image_surface_create_for_data(
      canvas.bytes, CAIRO_FORMAT_ARGB32, canvas.width, canvas.height, canvas.stride);
  void *context = rsvg.cairo_create(surface);
  rsvg.cairo_scale(context, 1 / canvas.pixel_width, 1 / canvas.pixel_height);
  rsvg.cairo_translate(context, -canvas.x, -canvas.y);
  // librsvg prints a warning if it is given a context that has failed.
  int status = rsvg.cairo_status(context);
  imgdsl_failure outcome = status ? rsvg.cairo_status_to_string(status) : NULL;
  GError *error = NULL;
  if (!outcome && !rsvg.rsvg_handle_render_document(svg->handle, context, &viewport, &error))
    outcome = failure(svg, error);
  rsvg.cairo_destroy(context);
  rsvg.cairo_surface_flush(surface);
  rsvg.cairo_surface_destroy(surface);
  return outcome;
}
#else
bool imgdsl_svg_is_available(void) { return false; }
imgdsl_svg *imgdsl_svg_create(void) { return NULL; }
NEEDS_HANDLE(void imgdsl_svg_destroy(imgdsl_svg *svg))
NEEDS_HANDLE(imgdsl_failure imgdsl_svg_parse(imgdsl_svg *svg, const uint8_t *text, long count, bool is_unlimited))
NEEDS_HANDLE(imgdsl_svg_dimensions imgdsl_svg_get_dimensions(imgdsl_svg *svg))
NEEDS_HANDLE(
    imgdsl_failure imgdsl_svg_measure(imgdsl_svg *svg, imgdsl_svg_rectangle viewport, imgdsl_svg_rectangle *ink))
NEEDS_HANDLE(imgdsl_failure imgdsl_svg_draw(imgdsl_svg *svg, imgdsl_svg_rectangle viewport, imgdsl_svg_canvas canvas))
#endif
