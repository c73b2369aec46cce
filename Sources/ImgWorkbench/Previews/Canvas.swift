import ImgDSL
import ImgGraph

package struct PixelSize: Equatable, Sendable {
  package var width: Int
  package var height: Int

  package init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }

  /// By how much a picture must shrink to fit in this size.
  package func scale(toFit image: Image) -> Double { scale(toFit: image.bounds) }

  /// By how much a rectangle must shrink to fit in this size. It is never more than 1.
  func scale(toFit rectangle: PixelRect) -> Double {
    min(1, Double(width) / Double(max(rectangle.width, 1)), Double(height) / Double(max(rectangle.height, 1)))
  }
}

/// A small opaque picture for the eye: 8-bit sRGB, three bytes a pixel, in rows from the top.
package struct Canvas: Sendable {
  package typealias Shade = SIMD3<UInt8>

  static let backdrop: Shade = [28, 28, 30]

  package let size: PixelSize
  package private(set) var bytes: [UInt8]

  package init(size: PixelSize, color: Shade = backdrop) {
    self.size = size
    let row = Array(repeatElement([color.x, color.y, color.z], count: size.width).joined())
    bytes = []
    bytes.reserveCapacity(row.count * size.height)
    for _ in 0..<size.height { bytes += row }
  }

  /// Takes 8-bit RGB, or RGBA, which is shown on a chequerboard.
  init(raster: Raster, bytes samples: [UInt8]) {
    size = PixelSize(width: raster.width, height: raster.height)
    bytes = raster.layout.hasAlpha ? Self.flattened(samples, size: size) : samples
  }

  package func shade(x: Int, y: Int) -> Shade {
    let offset = 3 * (y * size.width + x)
    return Shade(bytes[offset], bytes[offset + 1], bytes[offset + 2])
  }

  package func image() throws -> Image {
    Image(try Bitmap(width: size.width, height: size.height, channels: .rgb, bytes: bytes))
  }

  /// A picture that is a few pixels thin, stretched so that it can be seen.
  func stretched(in box: PixelSize) -> Canvas {
    let across = size.width <= 4 && size.height > 16 ? box.width / 4 : box.width
    let down = size.height <= 4 ? box.height / 2 : box.height
    var larger = Canvas(size: PixelSize(width: max(across, size.width), height: max(down, size.height)))
    for y in 0..<larger.size.height {
      for x in 0..<larger.size.width {
        let color = shade(x: x * size.width / larger.size.width, y: y * size.height / larger.size.height)
        for channel in 0..<3 { larger.bytes[3 * (y * larger.size.width + x) + channel] = color[channel] }
      }
    }
    return larger
  }

  /// What falls outside is left out.
  mutating func fill(_ rectangle: PixelRect, with color: Shade) {
    let inside = rectangle.intersection(PixelRect(x: 0, y: 0, width: size.width, height: size.height))
    for y in inside.rows {
      for x in inside.columns {
        for channel in 0..<3 { bytes[3 * (y * size.width + x) + channel] = color[channel] }
      }
    }
  }

  /// `other` must lie inside.
  package mutating func draw(_ other: Canvas, x: Int, y: Int) {
    let count = 3 * other.size.width
    for row in 0..<other.size.height {
      let start = 3 * ((y + row) * size.width + x)
      bytes.replaceSubrange(start..<start + count, with: other.bytes[row * count..<(row + 1) * count])
    }
  }

  private static func flattened(_ samples: [UInt8], size: PixelSize) -> [UInt8] {
    // Half blocks are large, so their squares are fewer pixels wide.
    let shift = max(size.width, size.height) > 200 ? 3 : 1
    var bytes = [UInt8](repeating: 0, count: 3 * size.width * size.height)
    for y in 0..<size.height {
      for x in 0..<size.width {
        let pixel = y * size.width + x
        let alpha = Int(samples[4 * pixel + 3])
        let behind = (255 - alpha) * (((x ^ y) >> shift) & 1 == 0 ? 153 : 102) + 127
        for channel in 0..<3 {
          bytes[3 * pixel + channel] = UInt8((Int(samples[4 * pixel + channel]) * alpha + behind) / 255)
        }
      }
    }
    return bytes
  }
}
