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
    let plan = try plan(for: subject, scale: box.scale(toFit: subject.image))
    return try canvas(of: plan, within: box, supervisor)
  }

  /// The same, for a front end that can show transparency.
  package func bitmap(
    of subject: Subject, fitting box: PixelSize, hasAlpha: Bool = true, _ supervisor: some RenderSupervisor
  ) throws -> Bitmap? {
    let all = Region(x: 0, y: 0, width: box.width, height: box.height)
    return try bitmap(
      of: subject, scale: box.scale(toFit: subject.image), in: all, hasAlpha: hasAlpha, supervisor)
  }

  /// A part of the subject at some scale. At a scale of 1 it is exact. Nil if the part lies outside.
  package func bitmap(
    of subject: Subject, scale: Double, in region: Region, hasAlpha: Bool = true,
    _ supervisor: some RenderSupervisor
  ) throws -> Bitmap? {
    let plan = try plan(for: subject, scale: scale)
    let area = try plan.area(of: region)
    guard !area.isEmpty else { return nil }
    let sink = try render(plan, over: area, layout: hasAlpha ? .rgba : .rgb, supervisor)
    return try Bitmap(
      width: area.width, height: area.height, channels: hasAlpha ? .rgba : .rgb, bytes: sink.bytes)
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
    let part = try Plan(image: image.graph.cropped(to: image.bounds)).area(of: region)
    let box = PixelSize(width: region.width, height: region.height)
    return try canvas(of: Plan(image: image.graph.cropped(to: part)), within: box, supervisor)
  }

  private func plan(for subject: Subject, scale wanted: Double) throws -> Plan {
    let image = subject.image
    let scale = max(wanted, Self.leastWorkingSide / Double(max(image.width, image.height, 1)))
    guard scale <= Self.greatestScale, var miniatures = try? subject.miniatures(scale),
      miniatures.isComputedSmall(image.graph)
    else {
      guard image.bounds.area <= context.renderer.options.maximumPixels else {
        throw ImageError(
          .renderFailed, "the result is \(image.width) x \(image.height) pixels, which is past the limit",
          remedy: .raiseRenderPixelLimit(context.renderer.options.maximumPixels))
      }
      let whole = image.graph.cropped(to: image.bounds)
      return Plan(
        image: wanted < 1 ? whole.shrunkAsSaved(by: wanted) : whole,
        kept: subject.lastStep.map { [$0.input] } ?? [])
    }
    let small = miniatures.preview(of: image).graph
    let kept =
      miniatures.starts.suffix(7) + (subject.lastStep.map { [miniatures.miniature(of: $0.input)] } ?? [])
    return Plan(image: small.scaled(by: wanted / scale), kept: Array(kept))
  }

  private func canvas(of plan: Plan, within box: PixelSize, _ supervisor: some RenderSupervisor) throws
    -> Canvas
  {
    // Rounding can leave a picture a pixel or two larger than its box.
    let area = try plan.area(of: Region(x: 0, y: 0, width: box.width, height: box.height))
    let sink = try render(plan, over: area, layout: plan.image.layout.hasAlpha ? .rgba : .rgb, supervisor)
    return Canvas(raster: sink.raster, bytes: sink.bytes)
  }

  private func render(
    _ plan: Plan, over area: PixelRect, layout: ChannelLayout, _ supervisor: some RenderSupervisor
  ) throws -> MemorySink {
    let sink = MemorySink(
      raster: Raster(width: area.width, height: area.height, layout: layout, sampleType: .uint8))
    var target = RenderTarget(image: plan.image, region: area, sink: sink)
    target.keeps = plan.kept
    supervisor.progress(0)
    statistics = try context.run([target], supervisor.cancellation, supervisor.progress)
    return sink
  }
}

/// What a preview renders.
private struct Plan {
  let image: ImageGraph
  /// Pictures on the way that the next preview is likely to need too.
  var kept: [ImageGraph] = []

  /// What there is of a region that is measured from the picture's top left.
  func area(of region: Region) throws(ImageError) -> PixelRect {
    let extent = image.extent
    guard !extent.isEmpty else {
      throw ImageError(.renderFailed, "the result is empty", hint: "does a crop lie outside the picture?")
    }
    return PixelRect(
      x: extent.minX + region.x, y: extent.minY + region.y, width: region.width, height: region.height
    ).intersection(extent)
  }
}
