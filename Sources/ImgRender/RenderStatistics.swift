/// The work that one render did.
package struct RenderStatistics: Sendable {
  /// Pixels computed by each kind of operation, such as "kernel" or "convolve". Fused kernels count once.
  package var computedPixels: [String: Int] = [:]
  package var computedTiles: Int = 0
  /// Tiles that the cache supplied.
  package var reusedTiles: Int = 0
  package var decodedRows: Int = 0
  /// The most bytes of decoded and computed pixels that were kept in memory at once.
  package var peakStoredBytes: Int = 0
  /// Bytes written to the temporary file.
  package var spilledBytes: Int = 0
  package var threadCount: Int = 1

  package init() {}

  /// Takes in the work of another render.
  package mutating func add(_ other: RenderStatistics) {
    computedPixels.merge(other.computedPixels, uniquingKeysWith: +)
    computedTiles += other.computedTiles
    reusedTiles += other.reusedTiles
    decodedRows += other.decodedRows
    spilledBytes += other.spilledBytes
    (peakStoredBytes, threadCount) = (
      max(peakStoredBytes, other.peakStoredBytes), max(threadCount, other.threadCount)
    )
  }
}
