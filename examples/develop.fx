# A developed photograph, in the order of a raw converter: noise, colour, light, and then detail.
param strength = 1 in 0..1

denoise(0, chroma: 0.03) | auto_white_balance(0.5 * strength) | dehaze(0.3 * strength)
tone(highlights: -0.5 * strength, shadows: 0.5 * strength, blacks: -0.2 * strength)

# A deeper sky: its blues, and a graduated filter over the top half.
color_mixer(blue, saturation: 1 + 0.2 * strength, brightness: 1 - 0.08 * strength)
masked(gradient([white, black, black], angle: 90), exposure(-0.5 * strength))

clarity(0.4 * strength) | unsharp(1, 0.6 * strength, threshold: 0.01)

test "tests/input.png" gives "tests/develop.png"
