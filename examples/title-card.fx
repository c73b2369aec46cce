# A link preview of 1200 x 630. However long the title is, it stays in its box.
param title = "How a lazy graph renders a gigapixel picture in less memory than a browser tab"
param site = "example.org"
param card_width = 1200 in 80..4000

let unit = card_width / 100
let face = "DejaVu Sans Bold"
let words = text(
  title,
  size: 7 * unit,
  font: face,
  width: 88 * unit,
  height: 27 * unit,
  line_height: 1.15,
  max_lines: 4,
  valign: bottom,
)
let dot = ellipse(2 * unit, color: gold)
let source = stack([dot, text(site, size: 2.6 * unit, color: gold, font: face, spacing: 0.1 * unit)], gap: unit)

resize(width: card_width, height: 52.5 * unit, fit: cover, at: attention)
masked(gradient([#999, white], angle: 90), exposure(-4.5))
blend(stack([words, source], vertical, gap: 2 * unit, align: left), at: bottom_left, margin: 6 * unit)

test "tests/input.png" gives "tests/title-card.png" with card_width = 300
