# A link preview of 1200 x 630: the whole picture, over a blurred copy that fills the rest.
param card_width = 1200 in 80..4000

let card_height = round(card_width * 630 / 1200)
let picture = resize(width: card_width * 0.9, height: card_height * 0.84) | round_corners(3%)

resize(width: card_width, height: card_height, fit: cover) | blur(6%) | brightness(0.7)
blend(picture, at: center)

test "tests/input.png" gives "tests/social-card.png" with card_width = 160
