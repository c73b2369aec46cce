import ImgGraph
import ImgPixels
import ImgSystem

/// Takes a result a second time, as floats, to tell whether writing it as integers clips any highlight.
final class ClippingProbe: RowSink {
  let raster: Raster
  let rowsPerChunk: Int
  /// The form in which the probe is to be given the result.
  let encoding: OutputEncoding
  /// What is lost if it clips.
  let loss: String
  private let limit: Float
  private let isFound = Locked(false)

  init(beside sink: some RowSink, encoding: OutputEncoding) {
    let (space, curve) = (encoding.colorSpace, encoding.colorSpace.curves[0])
    var encoding = encoding
    // PQ and HLG end at their peaks, so only the light itself shows how far past them it is.
    if curve.isHighDynamicRange {
      encoding.colorSpace = ColorSpace(curve: .linear, toLinearSRGB: space.toLinearSRGB)
    }
    self.encoding = encoding
    loss = "highlights above \(curve.isHighDynamicRange ? "its peak" : "white") are clipped"
    // About one 8-bit level more.
    limit = 1.004 * Float(curve.isHighDynamicRange ? curve.linearized(1) : 1)
    var raster = sink.raster
    raster.sampleType = .float32
    self.raster = raster
    rowsPerChunk = min(sink.rowsPerChunk, 32)
  }

  var clips: Bool { isFound.withLock { $0 } }

  func prepare(_ chunk: RowChunk) -> () throws -> Void {
    if !clips, chunk.bytes.assumingMemoryBound(to: Float.self).contains(where: { $0 > limit }) {
      isFound.withLock { $0 = true }
    }
    return {}
  }
}
