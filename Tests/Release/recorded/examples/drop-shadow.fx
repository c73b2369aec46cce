# A screenshot for a README: round corners, and a soft shadow on transparency.
let unit = min(width, height) / 100

round_corners(4 * unit) | shadow(radius: 3 * unit, offset: [0, 2 * unit], color: #0007)

test "tests/input.png" gives "tests/drop-shadow.png"
