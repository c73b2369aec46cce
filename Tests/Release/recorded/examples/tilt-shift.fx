# Makes a scene look like a model: one sharp band, and the colours of paint.
# focus is where the band lies, from 0 at the top to 1 at the bottom.
param focus = 0.55 in 0..1

tilt_shift(radius: 1.2%, from: [0, height * focus], to: [width, height * focus])
saturation(1.15) | contrast(1.08)

test "tests/input.png" gives "tests/tilt-shift.png"
