# An old print: brown, with dark corners.
sepia(0.8) | vignette(1.2, r: 3)

test "tests/input.png" gives "tests/vintage.png"
