#include "DeflateShim.h"

#include <stdlib.h>
#include <zlib.h>

#include "OptionalLibrary.h"

#if USES_LIBRARY(<isa-l/igzip_lib.h>)
#define HAS_ISAL
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#define FUNCTIONS(F) F(isal_inflate_init) F(isal_inflate) F(isal_adler32) F(crc32_gzip_refl)
OPTIONAL_LIBRARY(isal, "libisal.so", "2", FUNCTIONS)

bool imgdsl_isal_is_available(void) { return load_isal(); }
#else
bool imgdsl_isal_is_available(void) { return false; }
#endif

uint32_t imgdsl_crc32(uint32_t crc, const uint8_t *bytes, long count) {
#ifdef HAS_ISAL
  if (load_isal()) return isal.crc32_gzip_refl(crc, bytes, count);
#endif
  return (uint32_t)crc32_z(crc, bytes, count);
}

uint32_t imgdsl_adler32(const uint8_t *bytes, long count) {
#ifdef HAS_ISAL
  if (load_isal()) return isal.isal_adler32(1, bytes, count);
#endif
  return (uint32_t)adler32_z(1, bytes, count);
}

struct imgdsl_inflater {
  z_stream zlib;
#ifdef HAS_ISAL
  bool uses_isal;
  struct inflate_state isal;
#endif
};

imgdsl_inflater *imgdsl_inflater_create(bool allows_isal) {
  imgdsl_inflater *inflater = calloc(1, sizeof *inflater);
  if (!inflater) return NULL;
#ifdef HAS_ISAL
  if ((inflater->uses_isal = allows_isal && load_isal())) {
    isal.isal_inflate_init(&inflater->isal);
    inflater->isal.crc_flag = ISAL_ZLIB;
    return inflater;
  }
#endif
  if (inflateInit(&inflater->zlib) == Z_OK) return inflater;
  free(inflater);
  return NULL;
}

void imgdsl_inflater_destroy(imgdsl_inflater *inflater) {
  inflateEnd(&inflater->zlib);
  free(inflater);
}

// Both libraries give these fields the same names.
#define RUN(stream, call)                                                                \
  (stream.next_in = flow->input, stream.avail_in = flow->input_count,                    \
   stream.next_out = flow->output, stream.avail_out = flow->output_count, status = call, \
   flow->input = stream.next_in, flow->input_count = stream.avail_in,                    \
   flow->output = stream.next_out, flow->output_count = stream.avail_out)

bool imgdsl_inflate(imgdsl_inflater *inflater, imgdsl_flow *flow) {
  int status;
#ifdef HAS_ISAL
  if (inflater->uses_isal) {
    RUN(inflater->isal, isal.isal_inflate(&inflater->isal));
    flow->has_ended = inflater->isal.block_state == ISAL_BLOCK_FINISH;
    return status == ISAL_DECOMP_OK;
  }
#endif
  RUN(inflater->zlib, inflate(&inflater->zlib, Z_NO_FLUSH));
  flow->has_ended = status == Z_STREAM_END;
  return status == Z_OK || status == Z_STREAM_END || status == Z_BUF_ERROR;
}

long imgdsl_deflate_band(const uint8_t *bytes, long count, int level, bool is_filtered, uint8_t *output, long room) {
  z_stream stream = {.next_in = (Bytef *)bytes, .avail_in = (uInt)count, .next_out = output, .avail_out = (uInt)room};
  if (deflateInit2(&stream, level, Z_DEFLATED, -15, 8, is_filtered ? Z_FILTERED : Z_DEFAULT_STRATEGY) != Z_OK)
    return -1;
  bool is_complete = deflate(&stream, Z_SYNC_FLUSH) == Z_OK && stream.avail_out > 0;
  deflateEnd(&stream);
  return is_complete ? room - stream.avail_out : -1;
}

bool imgdsl_measure_deflated(const uint8_t *bytes, long *count, long limit, uint32_t *adler) {
  z_stream stream = {.next_in = (Bytef *)bytes, .avail_in = (uInt)*count};
  if (*count > INT32_MAX / 2 || inflateInit2(&stream, -15) != Z_OK) return false;
  uint8_t block[1 << 14];
  int status = Z_OK;
  *adler = 1;
  while (status == Z_OK && stream.total_out <= (uLong)limit) {
    stream.next_out = block;
    stream.avail_out = sizeof block;
    status = inflate(&stream, Z_NO_FLUSH);
    *adler = (uint32_t)adler32(*adler, block, sizeof block - stream.avail_out);
  }
  *count -= stream.avail_in;
  inflateEnd(&stream);
  return status == Z_STREAM_END;
}
