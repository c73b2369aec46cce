# A set of pictures for a web page, none enlarged, and two facts that the page can show while they load.
#   imgdsl batch examples/responsive.fx photos --out site/img --manifest site/pictures.json
param widths = [320, 640, 960, 1280, 1920]
param formats = [webp, jpeg]

for w in widths where w <= width {
  output "w\(w)" = resize(width: w) with format = formats, quality = 70, profile = srgb
}
output color = dominant_colors(it, 1)[0]
output placeholder = blurhash(it)

# The result is for browsers that choose nothing.
resize(width: max(widths), enlarge: false)

test "tests/input.png" gives w80 = "tests/responsive.png" with widths = [80, 640]
test "tests/input.png" gives color = #68595b, placeholder = "LgJ7zP~7s*R:%OacsofRJENGnioL"
