import ImgDSL
import ImgRender
import ImgSystem

/// How often each 8-bit sRGB level occurs in red, green and blue, over the pixels that are not wholly transparent.
package struct LevelCounts {
  /// 256 counts for each of the three.
  package let channels: [[Int]]

  /// Counts at full size: shrinking would hide clipped pixels.
  package init(of image: Image, in context: RenderContext, _ supervisor: some RenderSupervisor)
    throws(ImageError)
  {
    guard !image.bounds.isEmpty else { throw ImageError(.renderFailed, "the result is empty") }
    let counter = Counter(
      raster: Raster(width: image.width, height: image.height, layout: .rgba, sampleType: .uint8))
    let target = RenderTarget(image: image.graph, region: image.bounds, sink: counter)
    try context.run([target], supervisor.cancellation, supervisor.progress)
    let counts = counter.totals.withLock { $0 }
    channels = (0..<3).map { Array(counts[256 * $0..<256 * ($0 + 1)]) }
  }
}

private final class Counter: RowSink {
  let raster: Raster
  let rowsPerChunk: Int = 32
  let totals = Locked([Int](repeating: 0, count: 3 * 256))

  init(raster: Raster) { self.raster = raster }

  func prepare(_ chunk: RowChunk) -> () throws -> Void {
    var counts = [Int](repeating: 0, count: 3 * 256)
    for start in stride(from: 0, to: chunk.bytes.count, by: 4) where chunk.bytes[start + 3] > 0 {
      for channel in 0..<3 { counts[256 * channel + Int(chunk.bytes[start + channel])] += 1 }
    }
    totals.withLock { $0 = zip($0, counts).map(+) }
    return {}
  }
}
