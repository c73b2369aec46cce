import Foundation
import ImgDSL

@testable import ImgCodecs

/// A small DNG file with a Bayer mosaic, laid out as cameras do it: a thumbnail first, and the sensor under it.
///
/// The camera sees sRGB's primaries, red half as strongly as green and blue at 0.8.
struct SyntheticRaw {
  private static let sensitivity: SIMD3<Double> = [0.5, 1, 0.8]
  private static let (black, white): (Int, Int) = (256, 16_256)

  var width = 48
  var height = 32
  /// XYZ to the camera's colours, before its sensitivity.
  var matrix: [Double] = [3.2406, -1.5372, -0.4986, -0.9689, 1.8758, 0.0415, 0.0557, -0.2040, 1.0570]
  var main = TagDirectory(fields: [
    254: .longs([1]), 256: .shorts([1]), 257: .shorts([1]), 258: .shorts([8, 8, 8]), 259: .shorts([1]),
    262: .shorts([2]), 273: .longs([8]), 277: .shorts([3]), 279: .longs([3]), 271: .text("Maker"),
    272: .text("Model"), 50706: TagDirectory.Field(type: 1, bytes: [1, 4, 0, 0]), 50778: .shorts([21]),
    50728: fractions([0.5, 1, 0.8]),
  ])
  var sensor: [Int: TagDirectory.Field] = [:]
  /// The light at each pixel, in the camera's colours, where white is 1.
  var light: (_ x: Int, _ y: Int) -> SIMD3<Double> = { _, _ in [0.4, 0.2, 0.1] }

  static func fractions(_ values: [Double], isSigned: Bool = false) -> TagDirectory.Field {
    let bytes = values.flatMap { [UInt8](littleEndian: Int(($0 * 10_000).rounded()), 10_000, size: 4) }
    return TagDirectory.Field(type: isSigned ? 10 : 5, bytes: bytes)
  }

  var file: [UInt8] {
    let (sensorOffset, pixelOffset) = (2000, 3000)
    var first = main
    first.fields[Tag.subdirectories] = .longs([sensorOffset])
    first.fields[50721] = Self.fractions(
      matrix.indices.map { matrix[$0] * Self.sensitivity[$0 / 3] }, isSigned: true)
    var mosaic = TagDirectory(fields: [
      254: .longs([0]), 256: .longs([width]), 257: .longs([height]), 258: .shorts([16]), 259: .shorts([1]),
      262: .shorts([32803]), 273: .longs([pixelOffset]), 277: .shorts([1]), 278: .longs([height]),
      279: .longs([2 * width * height]), 33421: .shorts([2, 2]),
      33422: TagDirectory.Field(type: 1, bytes: [0, 1, 1, 2]), 50714: .shorts([Self.black]),
      50717: .shorts([Self.white]),
    ])
    mosaic.fields.merge(sensor) { $1 }
    var bytes = "II*\0".latin1 + [UInt8](littleEndian: 12, 0, size: 4) + first.encoded(at: 12)
    bytes += repeatElement(0, count: sensorOffset - bytes.count)
    bytes += mosaic.encoded(at: sensorOffset)
    bytes += repeatElement(0, count: pixelOffset - bytes.count)
    for index in 0..<width * height {
      let (y, x) = index.quotientAndRemainder(dividingBy: width)
      let color = x % 2 + y % 2
      let share: Double = min(light(x, y)[color] * Self.sensitivity[color], 1)
      bytes += [UInt8](littleEndian: Self.black + Int(share * Double(Self.white - Self.black)), size: 2)
    }
    return bytes
  }

  /// The linear sRGB of a pixel of the result, neither clipped nor rounded.
  func developed(_ recipe: String = "", x: Int = 12, y: Int = 12) throws -> SIMD3<Double> {
    let image = try Image(encoded: file).applying(Recipe(recipe))
    let bitmap = try RenderContext().render(image, channels: .rgb, depth: .float32)
    let values = bitmap.bytes.withUnsafeBytes { Array($0.bindMemory(to: Float.self)) }
    return SIMD3(values[(3 * (y * bitmap.width + x))...].prefix(3).map { Self.linear(Double($0)) })
  }

  private static func linear(_ encoded: Double) -> Double {
    let size = abs(encoded)
    let light = size <= 0.04045 ? size / 12.92 : pow((size + 0.055) / 1.055, 2.4)
    return encoded < 0 ? -light : light
  }
}
