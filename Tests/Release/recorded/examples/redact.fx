# Covers a face or a number plate with coarse squares. The area is in fractions of the picture.
# Squares can leave text guessable, so paint over a secret with a solid colour.
param left = 0.28 in 0..1
param top = 0.08 in 0..1
param across = 0.2 in 0.01..1
param down = 0.32 in 0.01..1

let corner = [round(width * left), round(height * top)]
let patch = crop(corner[0], corner[1], width * across, height * down) | blur(6%) | pixellate(20%)
blend(patch, at: corner)

test "tests/input.png" gives "tests/redact.png"
