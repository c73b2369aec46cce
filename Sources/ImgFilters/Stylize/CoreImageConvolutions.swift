import ImgGraph

extension FilterDescriptor {
  static let coreImageConvolutions: [FilterDescriptor] = [true, false].flatMap { includesAlpha in
    [(3, 3), (5, 5), (7, 7), (9, 1), (1, 9)].map {
      coreImageConvolution(columns: $0, rows: $1, includesAlpha: includesAlpha)
    }
  }

  private static func coreImageConvolution(columns: Int, rows: Int, includesAlpha: Bool) -> FilterDescriptor {
    let count = columns * rows
    let shape = columns == rows ? "\(columns)X\(rows)" : (rows == 1 ? "9Horizontal" : "9Vertical")
    let name = "CIConvolution" + (includesAlpha ? "" : "RGB") + shape
    // An emboss: the two farthest neighbours pull against each other.
    let emboss: [Double] = (0..<count).map { $0 == 0 ? -1 : ($0 == count / 2 || $0 == count - 1 ? 1 : 0) }
    let weights = Parameter.numbers(
      "weights", "The \(count) weights, in rows from the top left.", count: count...count, key: "inputWeights"
    )
    let bias = Parameter.number("bias", "What to add to the sum.", slider: -1...1, key: "inputBias")
    return FilterDescriptor(
      nil, coreImage: name,
      displayName: "Convolution, \(columns) x \(rows)" + (includesAlpha ? "" : ", of colour"),
      summary: "Replaces each pixel by a weighted sum of a \(columns) x \(rows) block"
        + (includesAlpha ? "." : ", and keeps alpha."),
      details: includesAlpha
        ? """
        The weights and the bias apply to all four premultiplied channels. So weights that add up to 0 give a \
        transparent picture, and a bias gives an infinite one.
        """ : nil,
      example: "\(name)(inputWeights: \(Argument.numbers(emboss).literal))",
      nativeEquivalent: "convolve(weights, divisor: 1, bias: bias)", scaling: .harsh,
      parameters: [weights, bias]
    ) { image, call in
      let sum = Stencil(weights: call[weights], columns: columns).sum(of: image, edges: .transparent)
      guard includesAlpha else {
        let pixel = Pixel(sum.rgb, alpha: image.premultiplied.a)
        return ImageGraph(extent: image.extent, premultiplied: pixel.adding(light: call[bias]))
      }
      let biased = sum + Scalar(call[bias])
      return ImageGraph(
        extent: call[bias] == 0 ? image.extent.outset(x: columns / 2, y: rows / 2) : .infinite,
        premultiplied: Pixel(biased.rgb, alpha: clamp(biased.a)))
    }
  }
}
