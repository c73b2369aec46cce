# Kuwahara's filter, written with `sample`. Of the four squares that have a pixel at one corner, the pixel takes
# the mean colour of the calmest, which flattens texture and keeps edges.
param radius = 4 in 1..8

let steps = range(round(radius) + 1)

# The mean red, green and blue of one square, and how much its brightness varies.
def square(x, y, right, down) = {
  let total = sum([for j in steps {
    sum([for i in steps {
      let color = sample(it, [x + i * right, y + j * down])
      [color.r, color.g, color.b, color.luma, color.luma * color.luma]
    }])
  }])
  let m = total / pow(count(steps), 2)
  [m[0], m[1], m[2], m[4] - m[3] * m[3]]
}

def calmer(a, b) = if a[3] < b[3] then a else b

map({
  let above = calmer(square(x, y, -1, -1), square(x, y, 1, -1))
  let below = calmer(square(x, y, -1, 1), square(x, y, 1, 1))
  slice(calmer(above, below), 0, 3)
})

test "tests/input.png" gives "tests/oil-paint.png" with radius = 2
