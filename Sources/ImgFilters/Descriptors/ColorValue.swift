import ImgGraph

/// An sRGB-encoded colour with straight alpha, from 0 to 1.
package struct ColorValue: Hashable, Sendable {
  package static let clear = ColorValue(red: 0, green: 0, blue: 0, alpha: 0)
  package static let black = ColorValue(red: 0, green: 0, blue: 0)
  package static let white = ColorValue(red: 1, green: 1, blue: 1)

  package var red: Double
  package var green: Double
  package var blue: Double
  package var alpha: Double

  package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// From `0xRRGGBB`.
  package init(hex: Int, alpha: Double = 1) {
    func channel(_ shift: Int) -> Double { Double(hex >> shift & 255) / 255 }
    self.init(red: channel(16), green: channel(8), blue: channel(0), alpha: alpha)
  }

  package var encoded: Pixel { Pixel(RGB([red, green, blue] as SIMD3), alpha: Scalar(alpha)) }
  package var linear: Pixel { encoded.converted(from: .encoded, to: .linear) }
  package var premultiplied: Pixel { encoded.converted(from: .encoded, to: .premultiplied) }

  /// `#rrggbb`, with two more digits unless it is opaque.
  package var hex: String {
    let channels = [red, green, blue] + (alpha * 255 >= 254.5 ? [] : [alpha])
    return channels.reduce("#") { text, channel in
      text + String(Int(saturating: channel * 255).clamped(to: 0...255) + 256, radix: 16).dropFirst()
    }
  }
}
