# A die-cut sticker: the most interesting part of the picture in a star, with a white rim and a shadow.
param side = 400 in 64..4000
param points = 12 in 3..60

let star = [for i in range(2 * points) {
  let reach = side * (0.5 - 0.08 * mod(i, 2))
  [side / 2 + reach * sin(pi * i / points), side / 2 - reach * cos(pi * i / points)]
}]

resize(width: side, height: side, fit: cover, at: attention) | mask(polygon(star))
stroke(4%, white) | shadow(radius: 1.5%, offset: [0, 1.5%])

test "tests/input.png" gives "tests/sticker.png" with side = 96
