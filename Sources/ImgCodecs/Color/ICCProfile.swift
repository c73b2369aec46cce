import CCodecs
import ImgPixels
import ImgSystem

/// An ICC profile, opened by Little CMS.
final class ICCProfile {
  /// The largest profile that is read. Printers' profiles reach a few megabytes.
  static let sizeLimit: Int = 16_000_000

  let handle: UnsafeMutableRawPointer
  let colorCount: Int

  init?(_ bytes: [UInt8]) {
    guard let colorCount = Self.colorCount(of: bytes), let handle = imgdsl_cms_open(bytes, bytes.count) else {
      return nil
    }
    self.handle = handle
    self.colorCount = colorCount
  }

  deinit { imgdsl_cms_close(handle) }

  /// 1, 3 or 4 for a grey, RGB or CMYK profile.
  static func colorCount(of bytes: [UInt8]) -> Int? {
    guard bytes.count >= 132, bytes.has("acsp", at: 36) else { return nil }
    return ["GRAY": 1, "RGB ": 3, "CMYK": 4][bytes[16..<20].latin1Text]
  }

  /// Whether a profile is shorter than its header says.
  static func isCutOff(_ bytes: [UInt8]) -> Bool {
    bytes.has("acsp", at: 36) && bytes.integer(at: 0, size: 4) > bytes.count
  }

  var description: String {
    var text = [UInt8](repeating: 0, count: 128)
    imgdsl_cms_describe(handle, &text, 127)
    return text[0] == 0 ? "an ICC profile" : text.text.printable
  }

  /// Nil if curves and a matrix cannot express the profile.
  var colorSpace: ColorSpace? {
    guard imgdsl_cms_is_curves_and_matrix(handle) else { return nil }
    if colorCount == 1 { return curve(channel: 3).map { ColorSpace(curve: $0) } }
    guard let red = curve(channel: 0), let green = curve(channel: 1), let blue = curve(channel: 2) else {
      return nil
    }
    let colorants = (0..<3).compactMap { (channel: Int32) -> SIMD3<Double>? in
      var xyz: [Double] = [0, 0, 0]
      return imgdsl_cms_colorant(handle, channel, &xyz) ? SIMD3(xyz) : nil
    }
    guard colorants.count == 3,
      let matrix = Primaries.toLinearSRGB(
        fromXYZ: Matrix3(colorants[0], colorants[1], colorants[2]).transposed)
    else { return nil }
    return ColorSpace(red: red, green: green, blue: blue, toLinearSRGB: matrix)
  }

  private func samples(channel: Int32, count: Int) -> [Float]? {
    var values = [Float](repeating: 0, count: count)
    guard imgdsl_cms_sample_curve(handle, channel, &values, Int32(count)),
      values.allSatisfy({ abs($0) < 100 }),
      values[0] < values[count - 1], zip(values, values.dropFirst()).allSatisfy({ $0 <= $1 })
    else { return nil }
    return values
  }

  /// Prefers a formula that fits: it is faster than a table, and it continues past 0 and 1.
  private func curve(channel: Int32) -> TransferCurve? {
    guard let coarse = samples(channel: channel, count: 65) else { return nil }
    let exponent = (log2(Double(coarse[32])) * -1e5).rounded() / 1e5
    let formulas: [TransferCurve] =
      [.sRGB, .linear] + ((0.1...10).contains(exponent) ? [.gamma(exponent)] : [])
    let fitting = formulas.first { formula in
      coarse.enumerated().allSatisfy { step, light in
        let expected = formula.linearized(Double(step) / 64)
        // About a third of an 8-bit level, from black to white.
        return abs(Double(light) - expected) < 0.000_1 + 0.003 * expected.squareRoot()
      }
    }
    return fitting ?? samples(channel: channel, count: 4096).map(TransferCurve.sampled)
  }
}
