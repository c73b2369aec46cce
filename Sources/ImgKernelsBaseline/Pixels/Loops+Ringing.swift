import ImgPixels

extension Loops {
  package func limitRinging(of result: Planes, least: Planes) {
    let alphaPlane = result.layout.hasAlpha ? result.layout.colorCount : nil
    for plane in 0..<result.layout.colorCount {
      for y in result.rect.rows {
        limit(
          result.row(y, plane: plane), count: result.rect.width, least: least.row(y, plane: plane),
          alpha: alphaPlane.map { (result.row(y, plane: $0), least.row(y, plane: $0)) })
      }
    }
  }
}

extension Taps {
  /// Limits the ringing of a row that has been sampled with the cubic.
  @inline(__always) func limitRinging(inRow y: Int, of result: Planes, from source: Planes) {
    let alphaPlane = result.layout.hasAlpha ? result.layout.colorCount : nil
    if let alphaPlane { findLeast(into: leastAlpha, from: source.start + alphaPlane * source.planeStride) }
    for plane in 0..<result.layout.colorCount {
      findLeast(into: least, from: source.start + plane * source.planeStride)
      limit(
        result.row(y, plane: plane), count: count, least: least,
        alpha: alphaPlane.map { (result.row(y, plane: $0), leastAlpha) })
    }
  }

  @inline(__always) private func findLeast(
    into result: UnsafeMutablePointer<Float>, from samples: UnsafePointer<Float>
  ) {
    let (upper, lower) = (samples + stride + 1, samples + 2 * stride + 1)
    for i in Swift.stride(from: 0, to: count, by: 8) {
      Octet.lesserOfPairs(
        .min(pairs(upper, i), pairs(lower, i)), .min(pairs(upper, i + 2), pairs(lower, i + 2))
      )
      .write(to: result + i)
    }
  }
}

@inline(__always) private func limit(
  _ row: UnsafeMutablePointer<Float>, count: Int, least: UnsafePointer<Float>,
  alpha: (own: UnsafeMutablePointer<Float>, least: UnsafeMutablePointer<Float>)?
) {
  if let alpha {
    for i in 0..<count {
      row[i] = PixelMath.limitingRinging(
        row[i], alpha: alpha.own[i], least: least[i], leastAlpha: alpha.least[i])
    }
  } else {
    for i in 0..<count {
      row[i] = PixelMath.limitingRinging(row[i], alpha: 1, least: least[i], leastAlpha: 1)
    }
  }
}
