blend(load("other.png"), opacity: 0.5)
output mirror = flip(horizontal)
