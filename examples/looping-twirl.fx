# A twirl that winds up, unwinds and joins its own start. Write it as GIF, WebP, PNG or AVIF.
param count = 24 in 2..200
param size = 480

animate with frames = count, fps = 12

# This step is the same in every frame, so it is computed once.
resize(width: size)
twirl(angle: 180 * sin(2 * pi * progress))

test "tests/input.png" gives "tests/looping-twirl.png" with count = 5, size = 64
