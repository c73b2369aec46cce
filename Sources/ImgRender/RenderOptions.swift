@_exported import ImgGraph
@_exported import ImgKernels
import ImgSystem

/// How a context spends threads and memory. None of it changes a pixel.
package struct RenderOptions: Sendable {
  /// Including the thread that asks for the render.
  package var threadCount: Int
  /// The side of square tiles. By default they are wide and low, which suits files' rows.
  package var tileSize: Int?
  /// Bytes of decoded and computed pixels that one render keeps in memory. The rest goes to a temporary file.
  package var memoryLimit: Int
  /// Bytes kept from one render for the next. With 0, nothing is.
  package var cacheLimit: Int
  /// The most pixels in a result. A picture on the way to it may have a few times as many.
  package var maximumPixels: Int
  package var instructionSet: InstructionSet

  package init(
    threadCount: Int? = nil, tileSize: Int? = nil, memoryLimit: Int = 1 << 30, cacheLimit: Int = 512 << 20,
    maximumPixels: Int = 1_000_000_000, instructionSet: InstructionSet = .preferred
  ) {
    self.threadCount = threadCount ?? Processors.usableCount
    self.tileSize = tileSize
    self.memoryLimit = memoryLimit
    self.cacheLimit = cacheLimit
    self.maximumPixels = maximumPixels
    self.instructionSet = instructionSet
  }

  /// A few buffers of this size fit in a core's second-level cache.
  var tile: (width: Int, height: Int) {
    guard let side = tileSize?.clamped(to: 1...4096) else { return (256, 32) }
    return (side, side)
  }
}
