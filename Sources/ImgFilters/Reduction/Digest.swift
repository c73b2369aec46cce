import ImgGraph

// A measurement is a short row of pixels at the origin. Where they hold numbers that are no colours, the row is
// called premultiplied, because that form is read back untouched whatever its alpha.

extension ImageGraph {
  /// A row of `count` pixels, computed at once from all the pixels of some small images.
  ///
  /// - Parameter settings: With the name, they stand for `compute` in caches: list every value that it captures.
  init(
    digesting inputs: [ImageGraph], as form: PixelForm, name: String, settings: [Double] = [], count: Int,
    layout: ChannelLayout = .rgba, compute: @escaping @Sendable ([[SIMD4<Double>]]) -> [SIMD4<Double>]
  ) {
    let extent = PixelRect(width: count, height: 1)
    let digest = Digest(
      name: name, settings: settings, regions: inputs.map(\.extent), cell: extent, body: compute)
    self.init(extent: extent, layout: layout, form: form, procedure: digest, inputs: inputs)
  }

  /// A measurement made from this one, for red, green and blue each by itself.
  func measuringChannels(
    _ name: String, settings: [Double] = [], count: Int, _ compute: @escaping @Sendable ([Double]) -> [Double]
  ) -> ImageGraph {
    ImageGraph(
      digesting: [self], as: .premultiplied, name: name, settings: settings, count: count,
      layout: layout.isGray ? .gray : .rgb
    ) { inputs in
      let channels = (0..<3).map { channel in compute(inputs[0].map { $0[channel] }) }
      return (0..<count).map { SIMD4(channels[0][$0], channels[1][$0], channels[2][$0], 1) }
    }
  }

  /// One pixel of a measurement, to be used at any position.
  func measurement(_ index: Int = 0) -> Pixel {
    cropped(to: PixelRect(x: index, y: -1, width: 1, height: 1)).extended(.clamp).premultiplied
  }

  /// The same numbers, taken to be in another form.
  func numbers(as form: PixelForm) -> ImageGraph {
    ImageGraph(extent: extent, pixel: premultiplied, form: form)
  }

  /// A finite image, or as many of its pixels as the limit allows, on an even grid.
  func sampled(atMost limit: Int) -> ImageGraph { shrunk(toAtMost: limit, filter: .nearest) }

  func shrunk(toAtMost limit: Int, filter: ResamplingFilter) -> ImageGraph {
    guard extent.area > limit else { return self }
    let scale = (Double(limit) / Double(extent.area)).squareRoot()
    let height = Int(saturating: Double(extent.height) * scale).clamped(to: 1...limit)
    return resized(width: Swift.min(extent.width, limit / height), height: height, filter: filter)
  }
}

private struct Digest: Procedure {
  let name: String
  let settings: [Double]
  let regions: [PixelRect]
  let cell: PixelRect?
  let body: @Sendable ([[SIMD4<Double>]]) -> [SIMD4<Double>]

  var fingerprint: Fingerprint {
    var fingerprint = Fingerprint(name, numbers: settings, rect: cell ?? .empty)
    for region in regions { fingerprint.combine(region) }
    return fingerprint
  }

  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect { regions[input] }

  func compute(_ output: Planes, from inputs: [Planes]) {
    output.fill(with: body(inputs.map { $0.pixels.map(SIMD4<Double>.init) }))
  }
}

extension Fingerprint {
  init(_ kind: String, numbers: [Double], rect: PixelRect) {
    self.init(kind)
    for number in numbers { combine(number) }
    combine(rect)
  }
}

extension Planes {
  /// In rows from the top.
  var pixels: [SIMD4<Float>] { rect.rows.flatMap { y in rect.columns.map { self[$0, y] } } }

  @inline(__always) func forEachPixel(_ body: (_ x: Int, _ y: Int, _ pixel: SIMD4<Float>) -> Void) {
    for y in rect.rows {
      for x in rect.columns { body(x, y, self[x, y]) }
    }
  }

  /// Writes a single row.
  func fill(with pixels: [SIMD4<Double>]) {
    for (x, pixel) in zip(rect.columns, pixels) { self[x, rect.minY] = SIMD4<Float>(pixel) }
  }
}
