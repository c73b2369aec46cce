# A picture for a web page in three widths, and a square for lists. None is enlarged.
#   imgdsl batch examples/thumbnails.fx photos --out site/img --format webp
param largest = 1600 in 16..8000

def fitted(side) = resize(width: side, enlarge: false) | unsharp(0.7, 0.4)

output medium = fitted(largest / 2)
output small = fitted(largest / 4)
let side = min(largest / 8, width, height)
output square = resize(width: side, height: side, fit: cover)
fitted(largest)

test "tests/input.png" gives "tests/thumbnails.png" with largest = 96
