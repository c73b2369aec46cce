#pragma once

#include "Input.h"

bool imgdsl_svg_is_available(void);

/// A document that librsvg has parsed. It has no address of its own, so librsvg loads nothing for it but `data:`.
typedef struct imgdsl_svg imgdsl_svg;

typedef struct {
  double x, y, width, height;
} imgdsl_svg_rectangle;

/// A percentage is a fraction here. The units are numbered as in librsvg: %, px, em, ex, in, cm, mm, pt, pc.
typedef struct {
  double length;
  int unit;
} imgdsl_svg_length;

/// What the root element says. A width or height that it lacks is 100%, and a view box that it lacks is empty.
typedef struct {
  imgdsl_svg_length width, height;
  imgdsl_svg_rectangle view_box;
} imgdsl_svg_dimensions;

/// Cairo's pixels: 32 bits in the machine's order, with alpha on top and colours multiplied by it.
typedef struct {
  uint8_t *bytes;
  int width, height, stride;
  /// Where the top left corner lies in the viewport, and how much of the viewport a pixel covers.
  double x, y, pixel_width, pixel_height;
} imgdsl_svg_canvas;

/// NULL if there is no memory or no library.
imgdsl_svg *imgdsl_svg_create(void);
void imgdsl_svg_destroy(imgdsl_svg *svg);

/// `is_unlimited` lifts libxml2's limits, among them 10 MB for an attribute and those against entity bombs.
imgdsl_failure imgdsl_svg_parse(imgdsl_svg *svg, const uint8_t *text, long count, bool is_unlimited);
imgdsl_svg_dimensions imgdsl_svg_get_dimensions(imgdsl_svg *svg);
/// The bounds of everything that is drawn in a viewport.
imgdsl_failure imgdsl_svg_measure(imgdsl_svg *svg, imgdsl_svg_rectangle viewport, imgdsl_svg_rectangle *ink);
/// Draws over what the canvas holds.
imgdsl_failure imgdsl_svg_draw(imgdsl_svg *svg, imgdsl_svg_rectangle viewport, imgdsl_svg_canvas canvas);
