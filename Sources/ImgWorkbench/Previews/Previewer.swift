import ImgDSL
import ImgFilters
import ImgRender

/// Renders results small, so that they look like the saved picture.
package final class Previewer {
  /// On a smaller picture, lengths round too coarsely. A tinier preview is computed at this size and shrunk again.
  private static let leastWorkingSide: Double = 400
  /// Above this scale, too little work is saved to be worth any difference.
  private static let greatestScale: Double = 0.75

  private let context: RenderContext
  /// The work of the latest render.
  private(set) var statistics = RenderStatistics()

  package init(context: RenderContext) { self.context = context }

  /// The subject, no larger than `box`.
  package func canvas(of subject: Subject, fitting box: PixelSize, _ supervisor: some RenderSupervisor) throws
    -> Canvas
  {
    let image = subject.image
    let wanted = box.scale(toFit: image)
    let scale = max(wanted, Self.leastWorkingSide / Double(max(image.width, image.height, 1)))
    guard scale <= Self.greatestScale, var miniatures = try? subject.miniatures(scale),
      miniatures.isComputedSmall(image.graph)
    else {
      guard image.bounds.area <= context.renderer.options.maximumPixels else {
        throw ImageError(
          .renderFailed, "the result is \(image.width) x \(image.height) pixels, which is past the limit",
          remedy: .raiseRenderPixelLimit(context.renderer.options.maximumPixels))
      }
      let shrunk = image.graph.cropped(to: image.bounds).shrunkAsSaved(by: wanted)
      return try render(shrunk, within: box, keeping: subject.lastStep.map { [$0.input] } ?? [], supervisor)
    }
    let small = miniatures.preview(of: image).graph
    let kept =
      miniatures.starts.suffix(7) + (subject.lastStep.map { [miniatures.miniature(of: $0.input)] } ?? [])
    return try render(small.scaled(by: wanted / scale), within: box, keeping: Array(kept), supervisor)
  }

  /// The same, but a result of a few pixels, such as a measurement, is stretched.
  package func thumbnail(of subject: Subject, fitting box: PixelSize, _ supervisor: some RenderSupervisor)
    throws -> Canvas
  {
    let canvas = try canvas(of: subject, fitting: box, supervisor)
    return min(subject.image.width, subject.image.height) <= 4 ? canvas.stretched(in: box) : canvas
  }

  /// A part of a picture, pixel for pixel.
  package func detail(of image: Image, in region: Region, _ supervisor: some RenderSupervisor) throws
    -> Canvas
  {
    let part = PixelRect(
      x: image.bounds.minX + region.x, y: image.bounds.minY + region.y, width: region.width,
      height: region.height)
    let box = PixelSize(width: region.width, height: region.height)
    return try render(image.graph.cropped(to: part), within: box, keeping: [], supervisor)
  }

  /// - Parameter kept: Pictures on the way that the next preview is likely to need too.
  private func render(
    _ image: ImageGraph, within box: PixelSize, keeping kept: [ImageGraph],
    _ supervisor: some RenderSupervisor
  ) throws -> Canvas {
    let extent = image.extent
    guard !extent.isEmpty else {
      throw ImageError(.renderFailed, "the result is empty", hint: "does a crop lie outside the picture?")
    }
    // Rounding can leave a picture a pixel or two larger than its box.
    let region = PixelRect(
      x: extent.minX, y: extent.minY, width: min(extent.width, box.width),
      height: min(extent.height, box.height))
    let raster = Raster(
      width: region.width, height: region.height, layout: image.layout.hasAlpha ? .rgba : .rgb,
      sampleType: .uint8)
    let sink = MemorySink(raster: raster)
    var target = RenderTarget(image: image, region: region, sink: sink)
    target.keeps = kept
    supervisor.progress(0)
    statistics = try context.run([target], supervisor.cancellation, supervisor.progress)
    return Canvas(raster: raster, bytes: sink.bytes)
  }
}
