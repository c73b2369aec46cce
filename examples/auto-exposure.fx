# Brings the average light to middle grey, but stops before the brightest hundredth of the picture burns out.
param target = 0.18 in 0.05..0.5
param most_stops = 3 in 0..6

let to_target = log2(target / max(mean(it).light, 0.0001))
let to_white = -log2(max(percentile(it, 99%).light, 0.0001))
let stops = clamp(min(to_target, to_white), -most_stops, most_stops)

output correction = stops
exposure(stops)

test "tests/input.png" gives "tests/auto-exposure.png", correction = -1.661 with target = 0.1
