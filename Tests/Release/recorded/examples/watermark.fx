# A logo in the corner, at the same share of any picture's width. For yours: --set logo=mine.png
param logo = load("logo.png")
param share = 0.2 in 0.02..1
param strength = 0.8 in 0..1

let mark = logo | resize(width: input.width * share)
blend(mark, opacity: strength, at: bottom_right, margin: 3%)

test "tests/input.png" gives "tests/watermark.png"
