import CCodecs
import ImgPixels

/// Draws a part of an SVG file in bands. Where they meet depends only on the part, and so do the pixels.
final class SVGReader: RowReader {
  private static let pixelsPerBand: Int = 1 << 23

  private let handle: SVGHandle
  private let size: SIMD2<Double>
  private let part: PicturePart
  /// The drawing's units in one of the picture's pixels.
  private let unit: SIMD2<Double>
  private let bandHeight: Int
  private let band: ByteBuffer
  private var row = 0

  /// A drawing with layers is one band, because librsvg would make its layers whole for each.
  static func bandHeight(for part: PicturePart, cost: SVGCost) -> Int {
    min(part.height, SVGCost.longestSide, cost.layers > 0 ? .max : max(1, pixelsPerBand / part.width))
  }

  init(_ handle: SVGHandle, decoder: SVGDecoder, part: PicturePart) throws(FileProblem) {
    let raster = decoder.header.raster
    self.handle = handle
    self.part = part
    size = decoder.exactSize
    unit = size / SIMD2(Double(raster.width), Double(raster.height))
    bandHeight = Self.bandHeight(for: part, cost: decoder.cost)
    band = try ByteBuffer(count: 4 * part.width * bandHeight)
  }

  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
    let bytesPerRow = 4 * part.width
    for index in 0..<count {
      if row.isMultiple(of: bandHeight) { try drawBand() }
      Self.straighten(
        band.start + row % bandHeight * bytesPerRow, into: destination + index * bytesPerRow,
        count: part.width)
      row += 1
    }
  }

  func finish() {}

  private func drawBand() throws(FileProblem) {
    band.bytes.initializeMemory(as: UInt8.self, repeating: 0)
    let pixel = part.pixelSize * unit
    for column in stride(from: 0, to: part.width, by: SVGCost.longestSide) {
      let corner = part.origin * unit + SIMD2(Double(column), Double(row)) * pixel
      let canvas = imgdsl_svg_canvas(
        bytes: band.start + 4 * column, width: Int32(min(part.width - column, SVGCost.longestSide)),
        height: Int32(min(part.height - row, bandHeight)), stride: Int32(4 * part.width), x: corner.x,
        y: corner.y,
        pixel_width: pixel.x, pixel_height: pixel.y)
      try handle.draw(size: size, on: canvas)
    }
  }

  /// Turns cairo's premultiplied words into RGBA bytes with straight alpha.
  private static func straighten(
    _ source: UnsafeRawPointer, into destination: UnsafeMutableRawPointer, count: Int
  ) {
    var offset = 0
    while offset < 4 * count {
      let word = source.load(fromByteOffset: offset, as: UInt32.self)
      let alpha = word >> 24
      var (red, green, blue) = (word >> 16 & 255, word >> 8 & 255, word & 255)
      if alpha != 255, alpha != 0 {
        func divided(_ color: UInt32) -> UInt32 { min((color * 255 + alpha / 2) / alpha, 255) }
        (red, green, blue) = (divided(red), divided(green), divided(blue))
      }
      let colors: UInt32 = red | green << 8 | blue << 16
      destination.storeBytes(of: (colors | alpha << 24).littleEndian, toByteOffset: offset, as: UInt32.self)
      offset += 4
    }
  }
}
