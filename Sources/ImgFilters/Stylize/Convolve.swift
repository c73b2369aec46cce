import ImgGraph

extension FilterDescriptor {
  static let convolve: FilterDescriptor = {
    let weights = Parameter<Stencil>(
      "weights", "A list of rows, or a flat list for an odd square. A side is at most 51.",
      type: .list, identity: [1]
    ) { try Stencil($0, binder: $1) }
    let divisor = Parameter.number(
      "divisor", "What the sum is divided by. By default the sum of the weights, or 1 if that is 0.",
      limits: -1e12...1e12, slider: 1...100
    ).optional
    let bias = Parameter.number("bias", "Light to add afterwards.", default: 0, identity: 0, slider: -1...1)
    return FilterDescriptor(
      "convolve", displayName: "Convolve",
      summary: "Replaces each pixel by a weighted sum of its neighbours.",
      details: """
        The weights lie over the picture as they are written, with the middle one on the pixel, or on an even \
        side the one after the middle. The sum is of linear light. Weights that add \
        up to the divisor, as a blur's or a sharpener's do, apply to alpha too. Others leave it as it is.
        """,
      example: "convolve([[-2, -1, 0], [-1, 1, 1], [0, 1, 2]])", scaling: .harsh,
      parameters: [weights, divisor, bias]
    ) { image, call in
      let taps = call[weights].taps
      let total = taps.reduce(0) { $0 + $1.weight }
      // Decimal weights that cancel on paper leave a rounding error.
      let cancels = abs(total) <= 1e-12 * taps.reduce(0) { $0 + abs($1.weight) }
      let scale = call[divisor] ?? (cancels ? 1 : total)
      guard scale != 0 else { throw call.error(divisor, "must not be 0") }
      guard taps.allSatisfy({ abs($0.weight / scale) < 1e30 }) else {
        throw call.error(divisor, "is too small for these weights")
      }
      let stencil = Stencil(taps: taps.map { Stencil.Tap(x: $0.x, y: $0.y, weight: $0.weight / scale) })
      var sum = stencil.sum(of: image, edges: .clamp)
      let keepsAlpha = !image.layout.hasAlpha || abs(total / scale - 1) > 1e-3
      sum = keepsAlpha ? Pixel(sum.rgb, alpha: image.premultiplied.a) : sum.withBoundedAlpha
      return ImageGraph(extent: image.extent, premultiplied: sum.adding(light: call[bias]))
    }
  }()
}

extension Pixel {
  /// A premultiplied pixel made brighter by the same amount in each channel.
  func adding(light: Double) -> Pixel { Pixel(rgb + a * Scalar(light), alpha: a) }
}

extension Stencil {
  private static let longestSide: Int = 51

  fileprivate init(_ argument: Argument, binder: Binder) throws {
    var items = try binder.list(argument, count: 1...Int.max)
    var (columns, rows) = (Int(Double(items.count).squareRoot()), items.count)
    if case .list(let first) = items[0] {
      columns = first.count
      items = try items.flatMap { row in
        guard case .list(let weights) = row, weights.count == first.count else {
          throw binder.error("needs \(first.count) numbers in every row, not \(row.kind)")
        }
        return weights
      }
    } else {
      rows = columns
      guard columns * rows == items.count, columns % 2 == 1 else {
        throw binder.error(
          "has \(items.count) numbers, which do not make an odd square",
          hint: "give 9, 25, 49 and so on, or a list of rows such as [[1, 2, 1]]")
      }
    }
    guard columns > 0, max(columns, rows) <= Self.longestSide else {
      throw binder.error("is \(columns) x \(rows), but each side must be from 1 to \(Self.longestSide)")
    }
    self.init(
      weights: try items.map { try binder.limited(binder.number($0), to: -1e9...1e9) }, columns: columns)
  }
}
