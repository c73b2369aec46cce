import ImgGraph

extension FilterDescriptor {
  static let palettize: FilterDescriptor = {
    let (palette, perceptual) = (Parameter.palette, Parameter.perceptual)
    return FilterDescriptor(
      "palettize", coreImage: "CIPalettize", displayName: "Palettise",
      summary: "Replaces each colour by the nearest in a palette.",
      details: """
        A palette has up to \(Swatches.mostColors) colours; a larger image gives evenly spread samples. Clear \
        entries are passed over. The picture keeps its alpha.
        """,
      example: "palettize([#0f380f, #306230, #8bac0f, #e0f8d0])", parameters: [palette, perceptual]
    ) { image, call in
      let form: PixelForm = call[perceptual] ? .encoded : .linear
      let row = try call[palette].row(for: image, call: call, form: form)
      let index = image.nearestIndices(in: row, as: form)
      let position = Point(index + 0.5, Scalar(row.extent.minY) + 0.5)
      let colors = row.converted(to: form)
        .warped(extent: image.extent, edges: .clamp, interpolation: .nearest, from: position)
      return image.mapColors(as: form) { _ in colors.pixel(as: form).rgb }
    }
  }()

  static let paletteCentroids: FilterDescriptor = {
    let (palette, perceptual) = (Parameter.palette, Parameter.perceptual)
    return FilterDescriptor(
      "palette_centroids", coreImage: "CIPaletteCentroid", displayName: "Palette centroids",
      summary: "Finds where in the picture each colour of a palette lies.",
      details: """
        Gives a pixel for each colour. Its red and green are the mean x and y of the pixels nearest to that \
        colour, as fractions of the picture, and its blue is their share. For Core Image, that layout is a guess.
        """,
      example: "palette_centroids(6)" + enlargement, sizing: .changes,
      parameters: [palette, perceptual]
    ) { image, call in
      let form: PixelForm = call[perceptual] ? .encoded : .linear
      let row = try call[palette].row(for: image, call: call, form: form)
      let area = try call.wholeArea().bounds
      let labels = Pixel(RGB(gray: image.nearestIndices(in: row, as: form)), alpha: image.premultiplied.a)
      let centroids = Centroids(count: row.extent.width, area: area, isYUp: call.spelling == .coreImage)
      return ImageGraph(extent: area, premultiplied: labels).reduced(
        by: centroids, over: area, as: .premultiplied
      )
      .numbers(as: call.toneForm)
    }
  }()
}

extension Parameter<PaletteChoice> {
  fileprivate static var palette: Self {
    palette(
      "palette",
      "A list of colours, an image of them, or how many of the picture's own main colours to take.",
      least: 1, default: 8, key: "inputPaletteImage")
  }
}

/// The mean position and the share of each label. A pixel's colour is its label, and its alpha its weight.
private struct Centroids: Reduction {
  let count: Int
  let area: PixelRect
  let isYUp: Bool

  var name: String { "centroids" }
  var fingerprint: Fingerprint { Fingerprint(name, numbers: [Double(count), isYUp ? 1 : 0], rect: area) }
  var emptySummary: [Double] { Array(repeating: 0, count: 3 * count) }
  var resultExtent: PixelRect { PixelRect(width: count, height: 1) }
  var resultLayout: ChannelLayout { .rgb }

  func add(_ block: Planes, guides: [Planes], to summary: inout [Double]) {
    block.forEachPixel { x, y, pixel in
      let (slot, weight) = (3 * PixelMath.index(pixel.x, last: Float(count - 1)), Double(pixel.w))
      summary[slot] += weight * (Double(x - area.minX) + 0.5)
      summary[slot + 1] += weight * (isYUp ? Double(area.maxY - y) - 0.5 : Double(y - area.minY) + 0.5)
      summary[slot + 2] += weight
    }
  }

  func finish(_ summary: [Double], guides: [Planes], into result: Planes) {
    let size = SIMD3(Double(area.width), Double(area.height), Double(area.area))
    result.fill(
      with: (0..<count).map { label in
        let sums = SIMD3(summary[3 * label..<3 * label + 3])
        return SIMD4(sums.z > 0 ? sums / (size * SIMD3(sums.z, sums.z, 1)) : .zero, 1)
      })
  }
}
