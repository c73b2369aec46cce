import ImgPixels

extension Loops {
  package func limitRinging(of result: Planes, least: Planes) {
    let (colorCount, hasAlpha) = (result.layout.colorCount, result.layout.hasAlpha)
    for plane in 0..<colorCount {
      for y in result.rect.rows {
        let (row, lows) = (result.row(y, plane: plane), least.row(y, plane: plane))
        for x in stride(from: 0, to: result.rect.width, by: 16) {
          limitSixteen(
            row + x, least: lows + x,
            alpha: hasAlpha
              ? (result.row(y, plane: colorCount) + x, least.row(y, plane: colorCount) + x) : nil)
        }
      }
    }
  }
}

/// Few values ring at all, and the others are spared the square roots.
@inline(__always) func limitSixteen(
  _ values: UnsafeMutablePointer<Float>, least: UnsafePointer<Float>,
  alpha: (own: UnsafeMutablePointer<Float>, least: UnsafeMutablePointer<Float>)?
) {
  let (value, low) = (Wide(at: values), Wide(at: least))
  guard value.isAnywhere(below: low * Wide(PixelMath.ringingShare)) else { return }
  // This repeats `PixelMath.limitingRinging`, which the compiler does not vectorise in so short a loop.
  var (depth, share) = (Wide(-PixelMath.ringingDepth), Wide(1))
  if let alpha {
    depth = Wide.max(Wide(at: alpha.least), Wide(0)).squareRoot * depth
    share = .min(Wide(at: alpha.own) / Wide(at: alpha.least), share)
  }
  let root = Wide.max(low, Wide(0)).squareRoot + depth
  let lowest = Wide.min(root * root, low * Wide(PixelMath.ringingShare)) * share
  root.choosing(ifPositive: .max(lowest, value), else: value).write(to: values)
}
