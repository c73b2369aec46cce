import ImgGraph

extension Measurement {
  /// A larger picture is averaged down first, which leaves its few lowest waves as they were.
  private static let longestHashedSide: Int = 64

  /// BlurHash has no alpha, so the picture is flattened on white.
  package static func blurHash(of image: ImageGraph) -> Measurement {
    let full = SIMD2(image.extent.width, image.extent.height)
    let small = full.clamped(lowerBound: .one, upperBound: SIMD2(repeating: longestHashedSide))
    let flat =
      image.layout.hasAlpha ? image.mapPixels(as: .encoded) { Pixel(mix(RGB(gray: 1), $0.rgb, $0.a)) } : image
    let shrunk = flat.resized(width: small.x, height: small.y, filter: .box)
    return Measurement("blurhash", of: shrunk, settings: [Double(full.x), Double(full.y)]) {
      .text(BlurHash(pixels: $0, size: small, fullSize: full).text)
    }
  }
}

/// A picture as the strengths of 4 x 3 cosine waves.
private struct BlurHash {
  private static let waves = (across: 4, down: 3)
  private static let digits = Array(
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz#$%*+,-.:;=?@[]^_{|}~")

  /// In linear light. The first is the mean.
  private var strengths: [[Double]] = []

  init(pixels: [SIMD4<Float>], size: SIMD2<Int>, fullSize: SIMD2<Int>) {
    // The format measures each wave at the left or top edge of a full-size pixel.
    func wave(_ number: Int, axis: Int) -> [Double] {
      (0..<size[axis]).map { index in
        let place = (Double(index) + 0.5) / Double(size[axis]) - 0.5 / Double(fullSize[axis])
        return number == 0 ? 1 : Double(PixelMath.cosine(Float(Double.pi * Double(number) * place)))
      }
    }
    for down in 0..<Self.waves.down {
      for across in 0..<Self.waves.across {
        let (columns, rows) = (wave(across, axis: 0), wave(down, axis: 1))
        var sum = [0.0, 0, 0]
        for (index, pixel) in pixels.enumerated() {
          let weight = columns[index % size.x] * rows[index / size.x]
          for channel in 0..<3 { sum[channel] += weight * Double(PixelMath.clamp(pixel[channel], 0, 1)) }
        }
        strengths.append(sum.map { $0 * (strengths.isEmpty ? 1 : 2) / Double(pixels.count) })
      }
    }
  }

  var text: String {
    let largest = strengths.dropFirst().joined().map(abs).max() ?? 0
    let scale = Int(saturating: largest * 166 - 0.5, rounding: .down).clamped(to: 0...82)
    let mean = strengths[0].reduce(0) { packed, light in
      packed << 8 + Int(saturating: Double(PixelMath.encode(Float(light))) * 255).clamped(to: 0...255)
    }
    let waves = strengths.dropFirst().map { channels in
      channels.reduce(0) { packed, strength in
        let root = (abs(strength) * 166 / Double(scale + 1)).squareRoot() * (strength < 0 ? -1 : 1)
        return packed * 19 + Int(saturating: root * 9 + 9.5, rounding: .down).clamped(to: 0...18)
      }
    }
    let fields =
      [(Self.waves.across - 1 + (Self.waves.down - 1) * 9, 1), (scale, 1), (mean, 4)] + waves.map { ($0, 2) }
    return fields.map(Self.base83).joined()
  }

  private static func base83(_ number: Int, length: Int) -> String {
    String(sequence(first: number) { $0 / 83 }.prefix(length).map { digits[$0 % 83] }.reversed())
  }
}
