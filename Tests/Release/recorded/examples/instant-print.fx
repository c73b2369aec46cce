# An instant print: a square in faded colours, on white card that is deeper below.
let side = min(width, height)
let border = round(side * 0.06)
let photo = resize(width: side, height: side, fit: cover) | instant | vignette(0.6)

solid(#faf8f2, width: side + 2 * border, height: side + 5 * border)
  | blend(photo, at: [border, border])

test "tests/input.png" gives "tests/instant-print.png"
