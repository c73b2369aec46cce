# A round profile picture with a ring.
param side = 256 in 16..2048
param ring = #2563eb

let thickness = round(side / 24)
let inner = side - 2 * thickness
let face = resize(width: inner, height: inner, fit: cover) | round_corners(50%)

solid(ring, width: side, height: side) | round_corners(50%) | blend(face, at: center)

test "tests/input.png" gives "tests/avatar.png" with side = 96
