import CCodecs
import ImgPixels

/// Serves the rows of a photograph that LibRaw has developed whole.
final class RawReader: RowReader {
  private let handle: RawHandle
  private let samples: UnsafePointer<UInt16>
  private let samplesPerRow: Int
  private let crop: PixelRect
  /// Nil for a grey picture.
  private let highlights: RawHighlights?
  /// Corrects for a white balance that LibRaw settles only while unpacking, as it does for some old cameras.
  private let gain: Float
  private var row: Int

  init(_ handle: RawHandle, isHalfSize: Bool, crop: PixelRect, layout: ChannelLayout, headroom: Double)
    throws(FileProblem)
  {
    let pixels = try handle.develop(isHalfSize: isHalfSize)
    let developed = PixelRect(x: 0, y: 0, width: Int(pixels.width), height: Int(pixels.height))
    let maximum = SIMD3(pixels.maximum.0, pixels.maximum.1, pixels.maximum.2)
    guard let samples = pixels.samples, developed.contains(crop), pixels.colors >= layout.count,
      maximum.min() >= 1
    else { throw .damaged(.raw, cause: String(cString: imgdsl_unexpected_size)) }
    (self.handle, self.samples, self.crop) = (handle, samples, crop)
    (samplesPerRow, row) = (4 * developed.width, crop.minY)
    highlights = layout.isGray ? nil : RawHighlights(saturation: SIMD3<Float>(maximum * pixels.saturation))
    gain = Float(65_535 / (maximum.min() * headroom))
  }

  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) {
    var target = destination
    func store(_ value: Float) {
      let sample = value * gain + 0.5
      target.storeBytes(of: sample < 65_535 ? UInt16(sample) : .max, as: UInt16.self)
      target += 2
    }
    for _ in 0..<count {
      var pixel = samples + row * samplesPerRow + 4 * crop.minX
      let end = pixel + 4 * crop.width
      while pixel < end {
        if let highlights {
          let color = highlights.mended(red: Float(pixel[0]), green: Float(pixel[1]), blue: Float(pixel[2]))
          store(color.red)
          store(color.green)
          store(color.blue)
        } else {
          store(Float(pixel[0]))
        }
        pixel += 4
      }
      row += 1
    }
  }

  func finish() {}
}
