@_exported import ImgGraph
@_exported import ImgKernels
import ImgSystem

/// How a context spends threads and memory. None of it changes a pixel.
package struct RenderOptions: Sendable {
  /// Including the thread that asks for the render.
  package var threadCount: Int
  /// The side of square tiles. By default their shape follows the graph.
  package var tileSize: Int?
  /// Bytes of decoded and computed pixels that all renders together keep in memory. The rest goes to a temporary file.
  package var memoryLimit: Int
  /// Bytes kept from one render for the next. With 0, nothing is.
  package var cacheLimit: Int
  /// The most pixels in a result. A picture on the way to it may have a few times as many.
  package var maximumPixels: Int
  package var instructionSet: InstructionSet

  package init(
    threadCount: Int? = nil, tileSize: Int? = nil, memoryLimit: Int = WorkingMemory.defaultLimit,
    cacheLimit: Int = 512 << 20,
    maximumPixels: Int = 1_000_000_000, instructionSet: InstructionSet = .preferred
  ) {
    self.threadCount = threadCount ?? Processors.usableCount
    self.tileSize = tileSize
    self.memoryLimit = memoryLimit
    self.cacheLimit = cacheLimit
    self.maximumPixels = maximumPixels
    self.instructionSet = instructionSet
  }

  /// The bytes that each of the graph, the plan and the scratch space of all threads may take.
  package var workingLimit: Int {
    WorkingMemory.limit(forMemoryLimit: min(memoryLimit, .max / 2) + min(cacheLimit, .max / 2))
  }

  var chosenTile: TileShape? {
    tileSize.map { $0.clamped(to: 1...4096) }.map { TileShape(width: $0, height: $0) }
  }

  /// The tile for a store. Each takes memory to keep track of, even on disk, so tiny ones grow in a large store.
  func tile(over region: PixelRect) -> TileShape {
    var size = chosenTile ?? .usual
    while size.width < 64, region.area / (size.width * size.height) > 1 << 16 {
      size = TileShape(width: 2 * size.width, height: 2 * size.height)
    }
    return size
  }
}
