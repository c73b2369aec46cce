// Vector instructions for Swift, whose own SIMD operators, even `&`, can compile to a byte at a time.
// They are inlined into their caller, and so follow its instruction set.
#pragma once

typedef unsigned char imgdsl_bytes __attribute__((ext_vector_type(16)));
typedef unsigned int imgdsl_words __attribute__((ext_vector_type(4)));

#define IMGDSL_INLINE static inline __attribute__((always_inline))
#define IMGDSL_BINARY(name, result) \
  IMGDSL_INLINE imgdsl_bytes name(imgdsl_bytes a, imgdsl_bytes b) { return result; }

IMGDSL_BINARY(bytes_and, a & b)
IMGDSL_BINARY(bytes_add, a + b)
IMGDSL_BINARY(bytes_min, __builtin_elementwise_min(a, b))
IMGDSL_BINARY(bytes_max, __builtin_elementwise_max(a, b))
/// Rounded down.
IMGDSL_BINARY(bytes_average, (a & b) + ((a ^ b) >> 1))
/// `a - b`, or 0 where that would be negative.
IMGDSL_BINARY(bytes_excess, __builtin_elementwise_sub_sat(a, b))

/// `yes` where `a >= b`, and `no` elsewhere.
IMGDSL_INLINE imgdsl_bytes bytes_if_at_least(imgdsl_bytes a, imgdsl_bytes b, imgdsl_bytes yes, imgdsl_bytes no) {
  imgdsl_bytes mask = (imgdsl_bytes)(a >= b);
  return (yes & mask) | (no & ~mask);
}

IMGDSL_INLINE imgdsl_bytes bytes_from_words(unsigned int a, unsigned int b, unsigned int c, unsigned int d) {
  return (imgdsl_bytes)(imgdsl_words){a, b, c, d};
}

IMGDSL_INLINE unsigned int bytes_word(imgdsl_bytes a, long index) { return ((imgdsl_words)a)[index]; }

/// Moves each word up by one place, and puts `first` in the lowest.
IMGDSL_INLINE imgdsl_bytes bytes_shifted_in(imgdsl_bytes a, unsigned int first) {
  return (imgdsl_bytes)__builtin_shufflevector((imgdsl_words)a, (imgdsl_words){first, 0, 0, 0}, 4, 0, 1, 2);
}

typedef float imgdsl_floats4 __attribute__((ext_vector_type(4)));
typedef float imgdsl_floats8 __attribute__((ext_vector_type(8)));
typedef double imgdsl_doubles2 __attribute__((ext_vector_type(2)));
typedef int imgdsl_masks8 __attribute__((ext_vector_type(8)));

// Nothing is really passed, since every call is inlined.
#pragma clang diagnostic ignored "-Wpsabi"

IMGDSL_INLINE imgdsl_floats4 floats_of(float a, float b, float c, float d) { return (imgdsl_floats4){a, b, c, d}; }

/// Two floats from each address.
IMGDSL_INLINE imgdsl_floats4 floats_pairs(const float *a, const float *b) {
  imgdsl_doubles2 pairs;
  double first, second;
  __builtin_memcpy(&first, a, 8);
  __builtin_memcpy(&second, b, 8);
  pairs.x = first, pairs.y = second;
  return (imgdsl_floats4)pairs;
}

IMGDSL_INLINE imgdsl_floats8 floats_joined(imgdsl_floats4 low, imgdsl_floats4 high) {
  return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
}

IMGDSL_INLINE imgdsl_floats4 floats_low(imgdsl_floats8 a) { return a.lo; }
IMGDSL_INLINE imgdsl_floats4 floats_high(imgdsl_floats8 a) { return a.hi; }

#define IMGDSL_SELECT(mask, yes, no) \
  (imgdsl_floats8)(((mask) & (imgdsl_masks8)yes) | (~(mask) & (imgdsl_masks8)no))
#define IMGDSL_FLOATS(name, result) \
  IMGDSL_INLINE imgdsl_floats8 name(imgdsl_floats8 a, imgdsl_floats8 b) { return result; }

IMGDSL_FLOATS(floats_add, a + b)
IMGDSL_FLOATS(floats_subtract, a - b)
IMGDSL_FLOATS(floats_multiply, a * b)
IMGDSL_FLOATS(floats_min, IMGDSL_SELECT(a < b, a, b))
IMGDSL_FLOATS(floats_max, IMGDSL_SELECT(a > b, a, b))
IMGDSL_FLOATS(floats_evens, __builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14))
IMGDSL_FLOATS(floats_odds, __builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15))

typedef float imgdsl_floats16 __attribute__((ext_vector_type(16)));
typedef int imgdsl_masks16 __attribute__((ext_vector_type(16)));

#define IMGDSL_WIDE(name, result) \
  IMGDSL_INLINE imgdsl_floats16 name(imgdsl_floats16 a, imgdsl_floats16 b) { return result; }
// The same four of each quarter of `a`, or from 16 on of `b`.
#define IMGDSL_IN_QUARTERS(p, q, r, s) \
  __builtin_shufflevector(a, b, p, q, r, s, p + 4, q + 4, r + 4, s + 4, p + 8, q + 8, r + 8, s + 8, p + 12, q + 12, \
                          r + 12, s + 12)
#define IMGDSL_QUARTER(n) 4 * n, 4 * n + 1, 4 * n + 2, 4 * n + 3
// Two quarters of `a`, and the same two of `b`.
#define IMGDSL_QUARTERS(p, q) \
  __builtin_shufflevector(a, b, IMGDSL_QUARTER(p), IMGDSL_QUARTER(q), IMGDSL_QUARTER((p + 4)), IMGDSL_QUARTER((q + 4)))

IMGDSL_INLINE imgdsl_floats16 wide_if_less(
    imgdsl_floats16 a, imgdsl_floats16 b, imgdsl_floats16 yes, imgdsl_floats16 no) {
  imgdsl_masks16 mask = a < b;
  return (imgdsl_floats16)((mask & (imgdsl_masks16)yes) | (~mask & (imgdsl_masks16)no));
}

IMGDSL_INLINE imgdsl_floats16 wide_square_root(imgdsl_floats16 a) { return __builtin_elementwise_sqrt(a); }

IMGDSL_WIDE(wide_add, a + b)
IMGDSL_WIDE(wide_multiply, a * b)
IMGDSL_WIDE(wide_divide, a / b)
IMGDSL_WIDE(wide_min, wide_if_less(a, b, a, b))
IMGDSL_WIDE(wide_max, wide_if_less(b, a, a, b))
IMGDSL_WIDE(wide_low_singles, IMGDSL_IN_QUARTERS(0, 16, 1, 17))
IMGDSL_WIDE(wide_high_singles, IMGDSL_IN_QUARTERS(2, 18, 3, 19))
IMGDSL_WIDE(wide_low_pairs, IMGDSL_IN_QUARTERS(0, 1, 16, 17))
IMGDSL_WIDE(wide_high_pairs, IMGDSL_IN_QUARTERS(2, 3, 18, 19))
IMGDSL_WIDE(wide_first_quarters, IMGDSL_QUARTERS(0, 1))
IMGDSL_WIDE(wide_middle_quarters, IMGDSL_QUARTERS(1, 2))
IMGDSL_WIDE(wide_last_quarters, IMGDSL_QUARTERS(2, 3))
IMGDSL_WIDE(wide_even_quarters, IMGDSL_QUARTERS(0, 2))
IMGDSL_WIDE(wide_odd_quarters, IMGDSL_QUARTERS(1, 3))

IMGDSL_INLINE imgdsl_floats16 wide_repeating(float value) { return value; }

IMGDSL_INLINE imgdsl_floats16 wide_joined(imgdsl_floats4 a, imgdsl_floats4 b, imgdsl_floats4 c, imgdsl_floats4 d) {
  return __builtin_shufflevector(floats_joined(a, b), floats_joined(c, d), IMGDSL_QUARTER(0), IMGDSL_QUARTER(1),
                                 IMGDSL_QUARTER(2), IMGDSL_QUARTER(3));
}

/// Each of the four fills a quarter.
IMGDSL_INLINE imgdsl_floats16 wide_spread(imgdsl_floats4 a) { return a.s0000111122223333; }

IMGDSL_INLINE imgdsl_floats4 wide_quarter(imgdsl_floats16 a, long index) {
  return index == 0 ? a.lo.lo : index == 1 ? a.lo.hi : index == 2 ? a.hi.lo : a.hi.hi;
}

IMGDSL_INLINE _Bool wide_is_any_less(imgdsl_floats16 a, imgdsl_floats16 b) { return __builtin_reduce_or(a < b); }

/// Asks for a cache line ahead of its use. Any address is safe.
IMGDSL_INLINE void memory_prefetch(const void *address) { __builtin_prefetch(address); }
