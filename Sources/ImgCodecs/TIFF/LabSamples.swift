import ImgPixels
import ImgSystem

/// Converts a TIFF's L*a*b* samples, which are relative to D50, to sRGB. Colours outside its gamut are clipped.
struct LabSamples {
  private static let steps = 16_384
  /// sRGB's curve, which costs less to interpolate than to compute.
  private static let encoded: [Double] = (0...steps + 1).map { step in
    let light = Double(step) / Double(steps)
    return light <= 0.003_130_8 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055
  }
  private static let fromXYZ: Matrix3 = Primaries.linearSRGBToXYZ.inverse ?? .identity

  /// The sample that is a lightness of 100.
  private let white: Double
  /// The step between samples that is 1 in a* or b*.
  private let unit: Double
  private let isFloat: Bool
  private let isICC: Bool
  private let rows: [SIMD3<Double>] = fromXYZ.rows.map { $0 * Primaries.d50 }

  init(bits: Int, isFloat: Bool, isICC: Bool) {
    unit = isFloat ? 1 : Double(1 << (bits - 8))
    white = isFloat ? 100 : isICC ? 255 * unit : 256 * unit - 1
    self.isFloat = isFloat
    self.isICC = isICC
  }

  /// Takes samples as unsigned numbers. `weight` undoes a multiplication by alpha.
  func sRGB(lightness: Double, chroma: SIMD2<Double>?, weight: Double) -> SIMD3<Double> {
    func signed(_ sample: Double?) -> Double {
      guard let value = sample.map({ $0 / unit }) else { return 0 }
      return weight * (isFloat ? value : isICC ? value - 128 : value < 128 ? value : value - 256)
    }
    func expanded(_ root: Double) -> Double {
      root > 6 / 29 ? root * root * root : (root - 4 / 29) * 108 / 841
    }
    let y = (100 * weight * lightness / white + 16) / 116
    let xyz = SIMD3(expanded(y + signed(chroma?.x) / 500), expanded(y), expanded(y - signed(chroma?.y) / 200))
    var color = SIMD3<Double>.zero
    for channel in 0..<3 {
      let light = (rows[channel] * xyz).sum()
      let position = light > 0 ? min(light, 1) * Double(Self.steps) : 0
      let (low, high) = (Self.encoded[Int(position)], Self.encoded[Int(position) + 1])
      color[channel] = low + (high - low) * (position - position.rounded(.down))
    }
    return color
  }
}
