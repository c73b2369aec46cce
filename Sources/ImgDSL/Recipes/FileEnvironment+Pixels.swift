import ImgFilters
import ImgRender

extension FileEnvironment {
  /// A recipe is applied before any context is chosen, so each measurement has one of its own.
  package func pixels(of image: ImageGraph) throws -> [SIMD4<Float>]? {
    var budget = RenderOptions(
      threadCount: options.threadCount, cacheLimit: 0, maximumPixels: max(maximumPixels, 64))
    budget.memoryLimit = options.memoryLimit ?? budget.memoryLimit
    let context = Renderer(options: budget)
    return try context.values(of: image, in: image.extent, as: .linear)
  }
}
