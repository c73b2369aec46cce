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

  /// Starts the file, with no more channels than the image needs.
  func open(options: WriteOptions, rendering: RenderOptions) throws(ImageError) -> OpenOutput {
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
    let writer = try ImageError.writing {
      try ImageWriter(
        to: target.destination, format: target.format, raster: raster, options: writerOptions)
    }
    let encoding = OutputEncoding(
      colorSpace: writer.colorSpace, dithers: options.dithers && !writer.isIndexed, background: background)
    let mayClip = image.graph.highlights == .kept && writer.raster.sampleType != .float32
    let probe = mayClip ? ClippingProbe(beside: writer, encoding: encoding) : nil
    var targets = [RenderTarget(image: image.graph, region: area, encoding: encoding, sink: writer)]
    if let probe {
      targets.append(RenderTarget(image: image.graph, region: area, encoding: probe.encoding, sink: probe))
    }
    return OpenOutput(writer: writer, probe: probe, targets: targets)
  }
}

/// An output that waits for its rows.
struct OpenOutput {
  let writer: ImageWriter
  let probe: ClippingProbe?
  /// The writer's comes first.
  let targets: [RenderTarget]
}

/// What a render wrote.
package struct WriteReport {
  package private(set) var writers: [ImageWriter] = []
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
