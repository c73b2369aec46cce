import ImgDSL
import ImgRender

/// Renders drafts small, so that they look like the saved picture.
final class Previewer {
  /// On a smaller picture, lengths round too coarsely. A tinier preview is computed at this size and shrunk again.
  private static let leastWorkingSide: Double = 400
  /// Above this scale, too little work is saved to be worth any difference.
  private static let greatestScale: Double = 0.75

  private let context: RenderContext
  private let replayer: Replayer
  private var checkpoints = Checkpoints<Replay.Record, ReducedReplay>()
  private var checkpointScale: Double = 0

  init(context: RenderContext, replayer: Replayer) {
    self.context = context
    self.replayer = replayer
  }

  /// The draft's result, no larger than `box`.
  func canvas(of replay: Replay, fitting box: PixelSize, _ supervisor: Supervisor) throws -> Canvas {
    let image = replay.image
    let wanted = box.scale(toFit: image.bounds)
    let scale = max(wanted, Self.leastWorkingSide / Double(max(image.width, image.height, 1)))
    let last = replay.records.last { $0.evaluation?.steps.isEmpty == false }
    let endsAtFullSize = last.map { $0.lastFullSizeStage == $0.entry.stages.count - 1 } ?? false
    guard scale <= Self.greatestScale, !endsAtFullSize, let reduced = reduce(replay, to: scale) else {
      let lastInput = replay.records.reversed().lazy.compactMap { $0.evaluation?.steps.last?.input }.first
      return try canvas(of: image, fitting: box, keeping: lastInput.map { [$0] } ?? [], supervisor)
    }
    var small = reduced.image
    if small.extent.isInfinite { small = small.cropped(to: reduced.starts[0].extent) }
    let kept = reduced.starts + (reduced.lastInput.map { [$0] } ?? [])
    let shown = scale == wanted ? small : small.scaled(by: wanted / scale)
    return try render(shown, within: box, keeping: kept, supervisor)
  }

  /// The same, but a result of a few pixels, such as a measurement, is stretched.
  func thumbnail(of replay: Replay, fitting box: PixelSize, _ supervisor: Supervisor) throws -> Canvas {
    let canvas = try canvas(of: replay, fitting: box, supervisor)
    return min(replay.image.width, replay.image.height) <= 4 ? canvas.stretched(in: box) : canvas
  }

  /// The picture computed at full size, and shrunk.
  func canvas(
    of image: Image, fitting box: PixelSize, keeping kept: [ImageGraph] = [], _ supervisor: Supervisor
  ) throws -> Canvas {
    let whole = image.graph.cropped(to: image.bounds)
    guard whole.extent.area <= context.renderer.options.maximumPixels else {
      throw Failure.failed(
        "the result is \(image.width) x \(image.height) pixels, which is past the limit",
        hint: "raise it with --max-pixels")
    }
    let scale = box.scale(toFit: image.bounds)
    // A file clips what lies outside black and white, and shrinking first would let it cancel.
    let clipped = scale == 1 || whole.isAsStored ? whole : whole.mapPixels(as: .linear) { clamp($0) }
    return try render(clipped.scaled(by: scale), within: box, keeping: kept, supervisor)
  }

  /// Nil if the draft fails at that scale, or comes out in another shape.
  private func reduce(_ replay: Replay, to scale: Double) -> ReducedReplay? {
    if scale != checkpointScale { (checkpoints, checkpointScale) = (Checkpoints(), scale) }
    let reduced = try? checkpoints.state(
      after: replay.records, from: ReducedReplay(input: replay.input.graph, scale: scale)
    ) { [files = replayer.files] state, record in try state.run(record, files: files) }
    guard let reduced else { return nil }
    let (full, small) = (replay.session.image.extent, reduced.image.extent)
    guard !full.isInfinite else { return small.isInfinite ? reduced : nil }
    let errors = [
      Double(full.width) * scale - Double(small.width), Double(full.height) * scale - Double(small.height),
    ]
    return errors.allSatisfy { $0.magnitude <= 3 } && !small.isEmpty ? reduced : nil
  }

  /// - Parameter kept: Pictures on the way that the next preview is likely to need too.
  private func render(
    _ image: ImageGraph, within box: PixelSize, keeping kept: [ImageGraph], _ supervisor: Supervisor
  ) throws -> Canvas {
    let extent = image.extent
    guard !extent.isEmpty else {
      throw Failure.failed("the result is empty", hint: "does a crop lie outside the picture?")
    }
    // Rounding can leave a picture a pixel or two larger than its box.
    let region = PixelRect(
      x: extent.minX, y: extent.minY, width: min(extent.width, box.width),
      height: min(extent.height, box.height))
    let raster = Raster(
      width: region.width, height: region.height, layout: image.layout.hasAlpha ? .rgba : .rgb,
      sampleType: .uint8)
    let sink = MemorySink(raster: raster)
    let targets =
      [RenderTarget(image: image, region: region, sink: sink)] + Self.reminders(of: kept, in: image)
    try supervisor.render(targets, in: context)
    return Canvas(raster: raster, bytes: sink.bytes)
  }

  /// The cache keeps what is computed of a target, and counts it as used. So one pixel is enough to ask for.
  private static func reminders(of images: [ImageGraph], in result: ImageGraph) -> [RenderTarget] {
    var used = Set(Node.sorted([result.node]).map(\.fingerprint))
    used.remove(result.node.fingerprint)
    let wanted = images.filter { !$0.extent.isEmpty && !$0.extent.isInfinite }
    return wanted.filter { used.remove($0.node.fingerprint) != nil }.suffix(8).map { image in
      let extent = image.extent
      let middle = PixelRect(
        x: extent.minX + extent.width / 2, y: extent.minY + extent.height / 2, width: 1, height: 1)
      let sink = MemorySink(raster: Raster(width: 1, height: 1, layout: .rgba, sampleType: .uint8))
      return RenderTarget(image: image, region: middle, sink: sink)
    }
  }
}
