param strength = 0.8 in 0..1
param tint = #ff8800

output corner = crop(1, 2, 8, 6) | monochrome(tint)
output mirror = flip(horizontal)
sepia(strength)
