import ImgGraph

extension FilterDescriptor {
  static let noise: FilterDescriptor = {
    let scale = Parameter.length(
      "scale", "The size of the largest features.", default: .percent(25), limits: 1...1e6, slider: 1...100)
    let octaves = Parameter.integer(
      "octaves", "How many layers are added, each half the size of the last.", default: 4, limits: 1...10)
    let roughness = Parameter.number(
      "roughness", "The strength of each layer beside the last.", default: 0.5, limits: 0...1, slider: 0...1)
    let seed = Parameter.seed
    let isColored = Parameter.boolean("colored", "Whether each channel has its own noise.", default: false)
    return FilterDescriptor(
      "noise", displayName: "Smooth noise", summary: "Makes smooth, cloudy noise around a middle grey.",
      details: "Perlin's gradient noise, summed over octaves. To add noise to a photograph, use `grain`.",
      example: "noise(40%, octaves: 6) | duotone(steelblue, white)", sizing: .generates,
      parameters: [scale, octaves, roughness, seed, isColored]
    ) { _, call in
      // The noise is so smooth that 16 samples across its finest cell, interpolated, give the same picture.
      let spacing = (call[scale] / Double(8 << call[octaves])).rounded(.down).clamped(to: 1...16)
      let start = Point.current * Scalar(spacing / call[scale])
      let color = RGB(isColored: call[isColored]) { channel in
        var (position, strength, power, sum): (Point, Double, Double, Scalar) = (start, 1, 0, 0)
        for octave in 0..<call[octaves] {
          // Turning and moving each layer keeps their lattices from lining up.
          position = position.rotated(by: 0.6) + Scalar(0.37 + 0.29 * Double(channel))
          sum += gradientNoise(at: position, layer: 3 * octave + channel, seed: call[seed]) * Scalar(strength)
          power += strength * strength
          (position, strength) = (position * Scalar(2), strength * call[roughness])
        }
        return sum * Scalar(0.6 / power.squareRoot()) + 0.5
      }
      let field = ImageGraph(extent: .infinite, premultiplied: Pixel(color)).resampled(
        extent: call.frame, step: .one / spacing, origin: -(try call.finiteFrame().topLeft) / spacing,
        filter: .catmullRom, edges: .clamp)
      return ImageGraph(extent: call.frame, encoded: Pixel(clamp(field.premultiplied.rgb)))
    }
  }()
}

/// Mostly within ±0.7, and 0 at whole coordinates.
private func gradientNoise(at position: Point, layer: Int, seed: Int) -> Scalar {
  let cell = floor(position)
  let inside = position - cell
  func slope(x: Scalar, y: Scalar) -> Scalar {
    let corner = Point(x, y)
    let random = Scalar.random(at: cell + corner + Scalar(Double(layer) / 32), seed: Scalar(seed))
    // A direction from a square, at half the cost of a sine and a cosine. 2.45 makes its mean square 1.
    return (Point(random, fract(random * 4096)) * 2.45 - 1.225).dot(inside - corner)
  }
  let ease = inside.map { $0.polynomial([0, 0, 0, 10, -15, 6]) }
  let top = mix(slope(x: 0, y: 0), slope(x: 1, y: 0), ease.x)
  return mix(top, mix(slope(x: 0, y: 1), slope(x: 1, y: 1), ease.x), ease.y)
}
