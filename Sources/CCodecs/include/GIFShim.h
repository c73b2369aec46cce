// GIF's compressed rows, by giflib. The caller reads and writes the extension blocks around them.
#pragma once

#include "Input.h"

bool imgdsl_gif_is_available(void);

typedef struct imgdsl_gif_reader imgdsl_gif_reader;

/// Starts on the frame whose descriptor is at `offset`, which must have this size. Destroy `*reader` if it is set.
imgdsl_failure imgdsl_gif_reader_open(imgdsl_input input, long offset, int width, int height, imgdsl_gif_reader **reader);
/// Gives the indices of the next row that is stored, one byte for each pixel of the frame's width.
imgdsl_failure imgdsl_gif_read_row(imgdsl_gif_reader *reader, uint8_t *indices);
void imgdsl_gif_reader_destroy(imgdsl_gif_reader *reader);

typedef struct imgdsl_gif_writer imgdsl_gif_writer;
typedef void (*imgdsl_gif_output)(void *context, const uint8_t *bytes, long count);

/// Writes the header and the palette, which is red, green and blue for `1 << depth` colours. Close `*writer` if it is set.
imgdsl_failure imgdsl_gif_writer_open(
    int width, int height, const uint8_t *colors, int depth, imgdsl_gif_output output, void *context,
    imgdsl_gif_writer **writer);
/// Starts a frame that fills the picture. Nothing before it is held back, so the caller may have added extensions.
imgdsl_failure imgdsl_gif_start_frame(imgdsl_gif_writer *writer);
imgdsl_failure imgdsl_gif_write_row(imgdsl_gif_writer *writer, uint8_t *indices);
/// Writes the trailer, and frees the writer.
void imgdsl_gif_writer_close(imgdsl_gif_writer *writer);
