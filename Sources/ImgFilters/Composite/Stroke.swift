import ImgGraph

extension FilterDescriptor {
  static let stroke: FilterDescriptor = {
    let width = Parameter.length(
      "width", "How far the outline reaches from the shape.", default: .percent(2), identity: 0,
      limits: 0...1000,
      slider: 0...10)
    let color = Parameter.color("color", "Its colour.", default: .white)
    return FilterDescriptor(
      "stroke", displayName: "Stroke", summary: "Puts an even outline around the opaque shape.",
      details: """
        The shape is what is at least half opaque. The outline lies behind it, is round at corners, and follows \
        antialiased edges to a fraction of a pixel. The picture grows by `width` on every side.
        """,
      example: "mask(ellipse) | stroke(5%, gold)", sizing: .changes, scaling: .smooth, synonyms: ["sticker"],
      parameters: [width, color]
    ) { image, call in
      let (reach, ink) = (call[width], call[color])
      guard reach > 0, !image.extent.isEmpty else { return image }
      return image.stroked(width: reach, color: ink).redrawable(like: image) { grid in
        guard grid.isUniform, reach / grid.step.x <= 1000 else { return nil }
        return image.redrawnWhole(atScaleOf: grid)?
          .stroked(width: reach / grid.step.x, color: ink)
      }
    }
  }()
}

extension ImageGraph {
  fileprivate func stroked(width: Double, color: ColorValue) -> ImageGraph {
    let grown = extent.outset(by: Int(saturating: width - 1e-6, rounding: .up))
    let alpha = ImageGraph(extent: extent, field: clamp(premultiplied.a))
    let marks = ImageGraph(extent: extent, field: (alpha.field .>= 0.5).indicator)
    let outline = OutlineCoverage(width: width, bounds: extent)
    let distances = ImageGraph(
      extent: grown, layout: .gray, form: .premultiplied,
      procedure: DistanceTransform(reach: outline.reach, bounds: extent), inputs: [marks])
    // A faint pixel tells where the edge is only if it is next to the shape.
    let neighbors = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)].map {
      marks.extended(.clamp).pixel(as: .premultiplied, x: $0, y: $1).r
    }
    let shape = ImageGraph(extent: extent, field: alpha.field * neighbors.reduce(0, max))
    let coverage = ImageGraph(
      extent: grown, layout: .gray, form: .premultiplied, procedure: outline, inputs: [distances, shape])
    let behind = color.encoded.faded(to: coverage.field)
    return ImageGraph(extent: grown, encoded: BlendMode.mixing(.normal).blended(encoded, onto: behind))
  }
}

/// The share of each pixel that is within `width` of a shape, from the distances to its whole pixels and its alpha.
///
/// Those distances settle all pixels but the outline's rim. For each of the rim's, it looks along a ring.
private struct OutlineCoverage: Procedure {
  let width: Double
  let bounds: PixelRect
  /// Where the nearest edge of a pixel on the rim can be, the nearest first.
  private let ring: [(x: Int, y: Int, distance: Float)]

  init(width: Double, bounds: PixelRect) {
    self.width = width
    self.bounds = bounds
    let (inner, outer) = (max(width - 1.5, 0), width + 2.25)
    var offsets: [(x: Int, y: Int, distance: Float)] = []
    for y in -Int(outer)...Int(outer) {
      func column(at radius: Double) -> Int { Int(max(radius * radius - Double(y * y), 0).squareRoot()) }
      for x in column(at: inner)...column(at: outer) {
        let distance = Float(SIMD2(Double(x), Double(y)).distance)
        offsets.append((x, y, distance))
        if x > 0 { offsets.append((-x, y, distance)) }
      }
    }
    ring = offsets.sorted { $0.distance < $1.distance }
  }

  var reach: Int { Int(width) + 3 }
  var name: String { "outline" }
  var byteCount: Int { 24 * ring.count }
  var fingerprint: Fingerprint { Fingerprint(name, numbers: [width], rect: bounds) }

  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect {
    input == 0 ? rect : rect.outset(by: reach).intersection(bounds)
  }

  func compute(_ output: Planes, from inputs: [Planes]) {
    let width = Float(width)
    for y in output.rect.rows {
      let (row, rough) = (output.row(y, plane: 0), inputs[0].row(y, plane: 0))
      for index in 0..<output.rect.width {
        var distance = rough[index]
        if distance > width - 0.5, distance < width + 1.5 {
          distance = refined(distance, x: output.rect.minX + index, y: y, shape: inputs[1])
        }
        row[index] = PixelMath.clamp(width + 0.5 - distance, 0, 1)
      }
    }
  }

  private func refined(_ rough: Float, x: Int, y: Int, shape: Planes) -> Float {
    var least = rough
    for offset in ring where offset.distance >= rough - 1 {
      guard offset.distance - 0.71 < least else { break }
      let (column, row) = (x + offset.x, y + offset.y)
      guard shape.rect.columns.contains(column), shape.rect.rows.contains(row) else { continue }
      let alpha = shape.address(plane: 0, x: column, y: row).pointee
      guard alpha > 0 else { continue }
      // A full pixel is a square. Through any other, the edge passes as far from its centre as alpha is from a half.
      let (across, down) = (max(Float(abs(offset.x)) - 0.5, 0), max(Float(abs(offset.y)) - 0.5, 0))
      least = min(
        least, alpha > 0.999 ? (across * across + down * down).squareRoot() : offset.distance + 0.5 - alpha)
    }
    return least
  }
}
