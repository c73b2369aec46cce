import ImgCodecs
import ImgRender

/// Computes images' pixels. Make one and share it: it owns the worker threads and a cache of earlier work, and any
/// number of threads may use it at once.
///
/// `render`, `encode` and `write` block their caller, and call `progress` on its thread with the fraction done.
/// `rendered`, `encoded` and `save` are their asynchronous twins.
public final class RenderContext: Sendable {
  package let renderer: Renderer

  /// Makes a context. None of these settings changes a pixel.
  ///
  /// - Parameters:
  ///   - threadCount: The threads of one render, the caller's included. Nil means one for each usable processor.
  ///   - memoryLimit: The bytes of pixels that all its renders together keep in memory. The rest goes to a temporary file.
  ///   - cacheLimit: The bytes that are kept for later renders.
  ///   - maximumPixels: The most pixels in a result.
  public convenience init(
    threadCount: Int? = nil, memoryLimit: Int = 1 << 30, cacheLimit: Int = 512 << 20,
    maximumPixels: Int = 1_000_000_000
  ) {
    self.init(
      RenderOptions(
        threadCount: threadCount, memoryLimit: max(memoryLimit, 0), cacheLimit: max(cacheLimit, 0),
        maximumPixels: maximumPixels))
  }

  package init(_ options: RenderOptions) {
    var options = options
    // No picture is larger, and the renderer multiplies the limit.
    options.maximumPixels = options.maximumPixels.clamped(to: 0...Raster.maximumSide * Raster.maximumSide)
    renderer = Renderer(options: options)
  }

  init(renderer: Renderer) { self.renderer = renderer }

  /// A context for one picture's evaluation and render, which decodes only once what it measures.
  package func holdingSources(upTo byteLimit: Int = .max) -> RenderContext {
    RenderContext(renderer: Renderer(owner: renderer, holdingSourcesUpTo: byteLimit))
  }

  /// Renders an image, or a region of it, to sRGB pixels in memory. Only the work that the region needs is done.
  ///
  /// Without an alpha channel, transparency is flattened on white.
  public func render(
    _ image: Image, region: Region? = nil, channels: Bitmap.Channels = .rgba, depth: Depth = .uint8,
    cancellation: Cancellation? = nil, progress: ((Double) -> Void)? = nil
  ) throws(ImageError) -> Bitmap {
    try render(
      image, region: region, channels: channels, depth: depth, in: .sRGB, cancellation: cancellation,
      progress: progress)
  }

  package func render(
    _ image: Image, region: Region? = nil, channels: Bitmap.Channels, depth: Depth, in space: ColorSpace,
    cancellation: Cancellation? = nil, progress: ((Double) -> Void)? = nil
  ) throws(ImageError) -> Bitmap {
    let area = try image.rectangle(for: region, maximumPixels: renderer.options.maximumPixels)
    let sink = MemorySink(
      raster: Raster(
        width: area.width, height: area.height, layout: channels.layout, sampleType: depth.sampleType))
    let target = RenderTarget(
      image: image.graph, region: area, encoding: OutputEncoding(colorSpace: space), sink: sink)
    try run([target], cancellation, progress)
    return try Bitmap(
      width: area.width, height: area.height, channels: channels, depth: depth, bytes: sink.bytes)
  }

  /// Writes an image, or a region of it, to a file. An existing file is replaced only once the new one is whole.
  ///
  /// Without a `format`, the path's extension decides.
  public func write(
    _ image: Image, region: Region? = nil, to path: String, format: FileFormat? = nil,
    options: WriteOptions = WriteOptions(), cancellation: Cancellation? = nil,
    progress: ((Double) -> Void)? = nil
  ) throws(ImageError) {
    let output = Output(image, region: region, to: try Target(path: path, format: format?.codec))
    try write([output], options: options, cancellation: cancellation, progress: progress)
  }

  /// Writes several images, by path, in one render. They share the decoding of their sources and their common steps.
  public func write(
    _ images: [String: Image], options: WriteOptions = WriteOptions(), cancellation: Cancellation? = nil,
    progress: ((Double) -> Void)? = nil
  ) throws(ImageError) {
    var outputs: [Output] = []
    for (path, image) in images.sorted(by: { $0.key < $1.key }) {
      outputs.append(Output(image, to: try Target(path: path, format: nil)))
    }
    try write(outputs, options: options, cancellation: cancellation, progress: progress)
  }

  /// The bytes of the file that an image, or a region of it, would be written as.
  public func encode(
    _ image: Image, region: Region? = nil, as format: FileFormat, options: WriteOptions = WriteOptions(),
    cancellation: Cancellation? = nil, progress: ((Double) -> Void)? = nil
  ) throws(ImageError) -> [UInt8] {
    try encode(
      image, region: region, format: format.codec, options: options, cancellation: cancellation,
      progress: progress)
  }

  package func encode(
    _ image: Image, region: Region? = nil, format: ImageFormat, options: WriteOptions,
    cancellation: Cancellation? = nil, progress: ((Double) -> Void)? = nil
  ) throws(ImageError) -> [UInt8] {
    let output = Output(image, region: region, to: Target(destination: .memory, format: format))
    return try write([output], options: options, cancellation: cancellation, progress: progress).writers[0]
      .bytes
  }

  /// Frees what the context has kept from earlier renders.
  public func clearCache() { renderer.clearCache() }

  /// No file is replaced until every output has been rendered.
  @discardableResult
  package func write(
    _ outputs: [Output], options: WriteOptions, cancellation: Cancellation? = nil,
    progress: ((Double) -> Void)? = nil
  ) throws(ImageError) -> WriteReport {
    var report = WriteReport()
    guard !outputs.isEmpty else { return report }
    var opened: [OpenOutput] = []
    for output in outputs {
      opened.append(try output.open(options: output.options ?? options, rendering: renderer.options))
    }
    report.statistics = try run(opened.flatMap(\.targets), cancellation, progress)
    for (output, rendered) in zip(outputs, opened) {
      report.add(rendered, for: output, options: output.options ?? options)
    }
    report.warnings = ImageGraph.decodingWarnings(of: outputs.map(\.image.graph))
    try ImageError.writing { for writer in report.writers { try writer.commit() } }
    return report
  }

  /// What writing the outputs would do. It decodes nothing and touches no file.
  package func explain(_ images: [Image]) throws -> PlanSummary {
    let targets = try images.map { image in
      try Output(image, to: Target(destination: .memory, format: .png))
        .open(options: WriteOptions(), rendering: renderer.options).targets[0]
    }
    return try renderer.explain(targets)
  }

  @discardableResult
  package func run(
    _ targets: [RenderTarget], _ cancellation: Cancellation?, _ progress: ((Double) -> Void)?,
    keeping kept: SharedWork? = nil
  )
    throws(ImageError) -> RenderStatistics
  {
    do {
      return try renderer.render(targets, keeping: kept, cancellation: cancellation?.flag, progress: progress)
    } catch let error as FileError {
      switch error.problem {
      case .unwritable, .encodingFailed, .metadataTooLarge:
        throw ImageError(.unwritableOutput, describing: error)
      default: throw ImageError(.unreadableInput, describing: error)
      }
    } catch {
      if error as? RenderError == .cancelled, let cancellation { throw cancellation.error }
      throw ImageError(.renderFailed, describing: error)
    }
  }
}
