import ImgSystem

/// Collects a picture in memory.
package final class MemorySink: RowSink, @unchecked Sendable {
  package let raster: Raster
  /// Only the writing steps change it, and they run one at a time.
  package private(set) var bytes: [UInt8] = []

  package init(raster: Raster) { self.raster = raster }

  package var rowsPerChunk: Int { 1 }

  package func prepare(_ chunk: RowChunk) -> () throws -> Void {
    { [self] in
      if bytes.isEmpty {
        bytes.reserveCapacity(raster.byteCount)
        bytes.withUnsafeMutableBytes { $0.baseAddress?.prepareToFill(byteCount: raster.byteCount) }
      }
      bytes += chunk.bytes
    }
  }
}
