# Colour negative film: a grade from a table, glowing highlights, grain and dark corners.
param strength = 1 in 0..1

lut("film.cube", strength)
bloom(1.5%, 0.5 * strength)
grain(0.2 * strength) | vignette(0.5 * strength)

test "tests/input.png" gives "tests/film.png"
