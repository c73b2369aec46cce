// Inflation and checksums by ISA-L, which is three times as fast, if it is there, and otherwise by zlib.
#pragma once

#include "Input.h"

bool imgdsl_isal_is_available(void);
uint32_t imgdsl_crc32(uint32_t crc, const uint8_t *bytes, long count);
uint32_t imgdsl_adler32(const uint8_t *bytes, long count);

typedef struct imgdsl_inflater imgdsl_inflater;

/// The input and the room for output that are left.
typedef struct {
  uint8_t *input;
  uint32_t input_count;
  uint8_t *output;
  uint32_t output_count;
  /// Whether the stream has ended, with the right checksum.
  bool has_ended;
} imgdsl_flow;

imgdsl_inflater *imgdsl_inflater_create(bool allows_isal);
void imgdsl_inflater_destroy(imgdsl_inflater *inflater);
/// Inflates a zlib stream as far as the flow allows. Returns false if the stream is damaged.
bool imgdsl_inflate(imgdsl_inflater *inflater, imgdsl_flow *flow);

/// Has zlib write raw deflate blocks that end on a byte and are not final. Returns their size, or -1.
long imgdsl_deflate_band(const uint8_t *bytes, long count, int level, bool is_filtered, uint8_t *output, long room);

/// Inflates bare deflated data to find its Adler-32 sum, and sets `count` to its true length.
/// Returns false if it is damaged, or holds much more than `limit` bytes.
bool imgdsl_measure_deflated(const uint8_t *bytes, long *count, long limit, uint32_t *adler);
