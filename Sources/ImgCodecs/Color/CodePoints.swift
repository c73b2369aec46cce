import ImgPixels
import ImgSystem

/// The colour spaces that ITU-T H.273 numbers, as in PNG's `cICP` chunk.
enum CodePoints {
  /// Nil for numbers that are unknown here, and for values that are not full-range RGB.
  static func colorSpace(_ bytes: [UInt8]) -> ColorSpace? {
    guard bytes.count == 4, bytes[2] == 0, bytes[3] == 1, let curve = curve(bytes[1]),
      let matrix = primaries(bytes[0])?.toXYZ.flatMap(Primaries.toLinearSRGB)
    else { return nil }
    return ColorSpace(curve: curve, toLinearSRGB: matrix)
  }

  private static func primaries(_ code: UInt8) -> Primaries? {
    switch code {
    case 1: .sRGB
    case 4: Primaries(red: [0.67, 0.33], green: [0.21, 0.71], blue: [0.14, 0.08], white: [0.310, 0.316])
    case 5: Primaries(red: [0.64, 0.33], green: [0.29, 0.60], blue: [0.15, 0.06])
    case 6, 7: Primaries(red: [0.630, 0.340], green: [0.310, 0.595], blue: [0.155, 0.070])
    case 9: Primaries(red: [0.708, 0.292], green: [0.170, 0.797], blue: [0.131, 0.046])
    case 11:
      Primaries(
        red: Primaries.displayP3.red, green: Primaries.displayP3.green, blue: Primaries.displayP3.blue,
        white: [0.314, 0.351])
    case 12: .displayP3
    default: nil
    }
  }

  private static func curve(_ code: UInt8) -> TransferCurve? {
    switch code {
    // These name a camera's curve. A display shows such a picture by ITU-R BT.1886.
    case 1, 6, 14, 15: .gamma(2.4)
    case 4: .gamma(2.2)
    case 5: .gamma(2.8)
    case 8: .linear
    case 13: .sRGB
    // In high dynamic range, 1 is the reference white of ITU-R BT.2408, and highlights go above it.
    case 16: sampled { perceptualQuantizerNits($0) / 203 }
    case 18: sampled { hybridLogGammaLight($0) / hybridLogGammaLight(0.75) }
    default: nil
    }
  }

  private static func sampled(_ light: (Double) -> Double) -> TransferCurve {
    .sampled((0...4095).map { Float(light(Double($0) / 4095)) })
  }

  private static func perceptualQuantizerNits(_ value: Double) -> Double {
    let root = pow(value, 1 / 78.84375)
    return 10_000 * pow(max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root), 1 / 0.1593017578125)
  }

  private static func hybridLogGammaLight(_ value: Double) -> Double {
    value <= 0.5 ? value * value / 3 : (exp((value - 0.55991073) / 0.17883277) + 0.28466892) / 12
  }
}
