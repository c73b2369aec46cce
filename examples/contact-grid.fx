# A contact sheet of one picture at six exposures.
param cell = 320 in 16..2000

let small = crop(aspect: 4 / 3, at: attention) | resize(width: cell)
let gap = round(cell / 24)

grid([for stops in [-1.5, -1, -0.5, 0, 0.5, 1] { small | exposure(stops) }], columns: 3, gap: gap)
pad(gap) | flatten(#1c1c1e)

test "tests/input.png" gives "tests/contact-grid.png" with cell = 48
