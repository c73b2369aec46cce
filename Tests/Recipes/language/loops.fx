let name = "lake"
for w in 5 { blur(w) }
for w in [1, 2] where w { blur(w) }
for w in [1, 2] { w * 2 }
for w in [1, 2] { output small = resize(w * 10) }
for w in [10, -20] { blur(w) }
for w in [1, 2] { break }
blur(w)
let lengths = [len(name), name.count, name[0]]
let stuck = range(0, 5, 0)
let joined = join("-", ["a", "b"])
let words = ["w" + 320, "\([1, 2])", "\(it)", "${name}", "{name}.png"]
let dark = it.light
let level = percentile(it, 99)
let average = mean([1, 2])
let camera = [exif("model"), exif("Aperture"), exif("Flash")]
let tint = hsl(120, 100, 50)
let point = sample(it, 3)
map(sum([for i in range(x) { 1 }]))
map(sum([for i in range(3) where i < x { 1 }]))
output "../up" = it
output a = it with format = wepb
output b = it with format = "heic"
output c = it with qualty = 70
output d = it with quality = 700
output e = it with format = jpeg, lossless = true
output f = it with format = png, quality = 70
output g = 3 with quality = 70
output h = [it, it]
