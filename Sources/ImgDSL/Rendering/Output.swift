import ImgCodecs
import ImgRender
import ImgSystem

/// An image, or a region of it, and where it is to be written.
package struct Output: Sendable {
  package let image: Image
  package let region: Region?
  package let target: Target
  /// Its own, in place of those of the render.
  package let options: WriteOptions?

  package init(_ image: Image, region: Region? = nil, to target: Target, options: WriteOptions? = nil) {
    self.options = options
    self.image = image
    self.region = region
    self.target = target
  }

  /// Whether the format cannot hold the transparency that the image may have.
  var isFlattened: Bool { image.graph.layout.hasAlpha && !target.format.storesAlpha }

  /// Starts the file.
  func open(options: WriteOptions, rendering: RenderOptions) throws(ImageError) -> OpenOutput {
    let writer = try makeWriter(options: options, rendering: rendering)
    let area = try image.rectangle(for: region, maximumPixels: rendering.maximumPixels)
    return open(writer, into: writer, over: area, options: options)
  }

  func makeWriter(options: WriteOptions, rendering: RenderOptions) throws(ImageError) -> ImageWriter {
    let (raster, settings) = try request(options: options, rendering: rendering)
    return try ImageError.writing {
      try ImageWriter(to: target.destination, format: target.format, raster: raster, options: settings)
    }
  }

  /// What to ask of a writer: no more channels than the image needs.
  func request(options: WriteOptions, rendering: RenderOptions) throws(ImageError) -> (
    Raster, ImageWriter.Options
  ) {
    let area = try image.rectangle(for: region, maximumPixels: rendering.maximumPixels)
    let color = options.background.filterColor
    let background = SIMD3(color.red, color.green, color.blue)
    var layout = image.graph.framed(by: area).layout
    if layout.hasAlpha, !target.format.storesAlpha, background.min() != background.max() {
      layout.isGray = false
    }
    let raster = Raster(
      width: area.width, height: area.height, layout: layout,
      sampleType: options.depth?.sampleType ?? image.origin.sampleType)
    var writerOptions = try options.writerOptions(for: image)
    writerOptions.threadCount = rendering.threadCount
    return (raster, writerOptions)
  }

  /// Sends the image, or an area of it, to a sink in the form that a writer wants.
  ///
  /// - Parameter graph: Another way to compute the image's pixels.
  func open(
    _ writer: any FileWriter, into sink: some RowSink, over given: PixelRect? = nil, graph: ImageGraph? = nil,
    options: WriteOptions
  )
    -> OpenOutput
  {
    let (area, color) = (given ?? image.bounds, options.background.filterColor)
    let background = SIMD3(color.red, color.green, color.blue)
    let encoding = OutputEncoding(
      colorSpace: writer.colorSpace, dithers: options.dithers && !writer.isIndexed, background: background)
    let mayClip = image.graph.highlights == .kept && writer.raster.sampleType != .float32
    let probe = mayClip ? ClippingProbe(beside: sink, encoding: encoding) : nil
    var targets = [RenderTarget(image: graph ?? image.graph, region: area, encoding: encoding, sink: sink)]
    if let probe {
      targets.append(
        RenderTarget(image: graph ?? image.graph, region: area, encoding: probe.encoding, sink: probe))
    }
    return OpenOutput(writer: writer, probe: probe, targets: targets)
  }
}

/// An output that waits for its rows.
struct OpenOutput {
  let writer: any FileWriter
  let probe: ClippingProbe?
  /// The writer's comes first.
  let targets: [RenderTarget]
}

/// What a render wrote.
package struct WriteReport {
  package private(set) var writers: [any FileWriter] = []
  package internal(set) var frameCount: Int = 1
  /// What was lost on the way into the formats.
  package private(set) var notes: [(message: String, remedy: Remedy?)] = []
  /// Harmless damage that decoding the inputs met.
  package internal(set) var warnings: [String] = []
  package internal(set) var statistics = RenderStatistics()

  mutating func add(_ rendered: OpenOutput, for output: Output, options: WriteOptions) {
    let writer = rendered.writer
    writers.append(writer)
    notes += writer.notes.map { ($0, nil) }
    if let probe = rendered.probe, probe.clips {
      notes.append(("\(writer.name): \(probe.loss); tone_map brings them into range", nil))
    }
    guard output.isFlattened else { return }
    let isDefault = options.background == .white
    let color = isDefault ? "white" : options.background.filterColor.hex
    notes.append(
      (
        "\(writer.name): \(output.target.format) has no transparency, so it is flattened on \(color)",
        isDefault ? .chooseBackground : nil
      ))
  }
}
