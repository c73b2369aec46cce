# A strip under the picture with its file's name and the camera's settings. What the file does not say is left out.
def tagged(before, tag, after) = {
  let value = exif(tag, default: 0)
  if value == 0 then "" else "\(before)\(round(value * 10) / 10)\(after)"
}

let time = exif("ExposureTime", default: 0)
let shutter = if time > 0 and time < 0.5 then "1/\(round(1 / time)) s" else tagged("", "ExposureTime", " s")
let parts = [
  input.name,
  exif("Model"),
  tagged("", "FocalLength", " mm"),
  tagged("f/", "FNumber", ""),
  shutter,
  tagged("ISO ", "ISO", ""),
]
let words = join([for part in parts where part != "" { part }], "  ·  ")
output caption = words

let strip = max(round(width / 16), 12)
let line = text(words, size: strip * 0.4, color: white)
pad([0, 0, strip, 0], color: black)
blend(line | resize(width: width * 0.96, enlarge: false), at: bottom, margin: strip * 0.25)

# The picture depends on the installed fonts, so only the words are tested.
test "tests/camera.jpg" gives caption = "camera  ·  Model One  ·  35 mm  ·  f/2.8  ·  1/250 s  ·  ISO 400"
test "tests/input.png" gives caption = "input"
