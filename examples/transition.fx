# Turns the page to another picture and back, with a rest on each: --set next=other.jpg
param next = load("sample.png") | flip(horizontal) | duotone(navy, gold)
param seconds = 4 in 1..60
param rate = 20 in 1..50
param size = 480

animate with frames = round(seconds * rate), fps = rate

let first = resize(width: size)
let second = next | resize(first.width, first.height, fit: cover)
let turn = smoothstep(0.3, 1, fract(2 * progress))

if progress < 0.5 then first | page_turn(second, turn) else (second | page_turn(first, turn))

test "tests/input.png" gives "tests/transition.png" with seconds = 2, rate = 4, size = 64
