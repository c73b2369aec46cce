import ImgPixels
import ImgSystem

/// Takes a result a second time, as floats, to tell whether writing it as integers clips any highlight.
final class ClippingProbe: RowSink {
  /// About one 8-bit level above white.
  private static let limit: Float = 1.004

  let raster: Raster
  let rowsPerChunk: Int
  private let isFound = Locked(false)

  init(beside sink: some RowSink) {
    var raster = sink.raster
    raster.sampleType = .float32
    self.raster = raster
    rowsPerChunk = min(sink.rowsPerChunk, 32)
  }

  var clips: Bool { isFound.withLock { $0 } }

  func prepare(_ chunk: RowChunk) -> () throws -> Void {
    if !clips, chunk.bytes.assumingMemoryBound(to: Float.self).contains(where: { $0 > Self.limit }) {
      isFound.withLock { $0 = true }
    }
    return {}
  }
}
