import ImgCodecs
import ImgRender

extension RenderContext {
  /// Makes a context with one budget of memory. If it `caches`, the cache takes half.
  package convenience init(
    threadCount: Int?, tileSize: Int?, memoryBudget: Int?, maximumPixels: Int, caches: Bool
  ) {
    var options = RenderOptions(threadCount: threadCount, tileSize: tileSize, maximumPixels: maximumPixels)
    let budget = memoryBudget ?? options.memoryLimit
    options.cacheLimit = caches ? budget / 2 : 0
    options.memoryLimit = budget - options.cacheLimit
    self.init(options)
  }
}

extension WriteReport {
  /// Each file's name, and a phrase such as "800 x 600, RGB, 8 bits".
  package var files: [(name: String, shape: String)] {
    writers.map { writer in
      let raster = writer.raster
      let bits = 8 * raster.sampleType.byteCount
      let frames = frameCount > 1 ? ", \(frameCount) frames" : ""
      return (writer.name, "\(raster.width) x \(raster.height), \(raster.layout.name), \(bits) bits\(frames)")
    }
  }

  /// In the order of the outputs.
  package var sizes: [(width: Int, height: Int, byteCount: Int)] {
    writers.map { ($0.raster.width, $0.raster.height, $0.byteCount) }
  }

  package var threadCount: Int { statistics.threadCount }
  package var storedBytes: (inMemory: Int, onDisk: Int) {
    (statistics.peakStoredBytes, statistics.spilledBytes)
  }
  package var decodedRows: Int { statistics.decodedRows }
  package var tiles: (computed: Int, reused: Int) { (statistics.computedTiles, statistics.reusedTiles) }

  /// By the kind of operation, in alphabetical order.
  package var computedPixels: [(operation: String, count: Int)] {
    statistics.computedPixels.sorted { $0.key < $1.key }.map { ("\($0.key)", $0.value) }
  }
}
