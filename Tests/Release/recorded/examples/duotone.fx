# Any photograph in a brand's two colours.
param dark = #1b1464
param light = #ffb38a

contrast(1.25) | duotone(dark, light)

test "tests/input.png" gives "tests/duotone.png"
