import ImgGraph

extension FilterDescriptor {
  static let scaleMaximum: FilterDescriptor = {
    let scaling = Scaling()
    return FilterDescriptor(
      "scale_maximum", coreImage: "CIMaximumScaleTransform", displayName: "Maximum scale",
      summary: "Scales the picture, giving each pixel the greatest value under it.",
      details: "Small bright details, such as stars or the lines of a mask, survive any reduction.",
      example: "scale_maximum(0.2)", sizing: .changes, parameters: scaling.parameters
    ) { image, call in
      let factors = scaling.factors(in: call)
      var result = call.spelling == .native ? image.movedToOrigin() : image
      guard !result.extent.scaled(by: factors).isEmpty else { return .empty }
      try image.checkShrinkage(1 / factors.min())
      for axis in [1, 0] where factors[axis] != 1 {
        let pass = MaximumScaling(isHorizontal: axis == 0, factor: factors[axis], bounds: result.extent)
        result = ImageGraph(
          extent: result.extent.scaled(by: axis == 0 ? [factors.x, 1] : [1, factors.y]),
          layout: result.layout,
          form: .premultiplied, procedure: pass, inputs: [result])
      }
      return result
    }
  }()
}

/// Scales along one axis.
private struct MaximumScaling: Procedure {
  let isHorizontal: Bool
  let factor: Double
  let bounds: PixelRect

  var name: String { "maximum scale" }

  var fingerprint: Fingerprint {
    var fingerprint = Fingerprint(name)
    fingerprint.combine(isHorizontal)
    fingerprint.combine(factor)
    fingerprint.combine(bounds)
    return fingerprint
  }

  /// The input pixels under some output pixels: at least one, and all within the bounds.
  private func span(under positions: Range<Int>) -> Range<Int> {
    let limits = isHorizontal ? bounds.columns : bounds.rows
    func pixel(_ edge: Int, nudge: Double) -> Int {
      Int(saturating: (Double(edge) + nudge) / factor, rounding: .down)
        .clamped(to: limits.lowerBound...limits.upperBound - 1)
    }
    let (first, nudge) = (positions.lowerBound, min(factor, 1) * 1e-6)
    return pixel(first, nudge: nudge)..<pixel(max(positions.upperBound, first + 1), nudge: -nudge) + 1
  }

  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect {
    let columns = isHorizontal ? span(under: rect.columns) : rect.columns
    let rows = isHorizontal ? rect.rows : span(under: rect.rows)
    return PixelRect(x: columns.lowerBound, y: rows.lowerBound, width: columns.count, height: rows.count)
  }

  func compute(_ output: Planes, from inputs: [Planes]) {
    let (input, rect) = (inputs[0], output.rect)
    let spans = (isHorizontal ? rect.columns : rect.rows).map { span(under: $0..<$0 + 1) }
    for plane in 0..<output.layout.count {
      for y in rect.rows {
        let row = output.row(y, plane: plane)
        row.update(repeating: -.greatestFiniteMagnitude, count: rect.width)
        if isHorizontal {
          for (x, span) in spans.enumerated() {
            let source = input.address(plane: plane, x: span.lowerBound, y: y)
            for step in 0..<span.count { row[x] = max(row[x], source[step]) }
          }
        } else {
          for sourceY in spans[y - rect.minY] {
            let source = input.row(sourceY, plane: plane)
            for x in 0..<rect.width { row[x] = max(row[x], source[x]) }
          }
        }
      }
    }
  }
}
