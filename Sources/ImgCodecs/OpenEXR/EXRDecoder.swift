import CCodecs
import ImgPixels

/// Gives the stored rows of an OpenEXR part, from the top down.
protocol EXRRowSource: AnyObject {
  /// Writes the layer's samples for the whole width of a row, which is counted from the first that is stored.
  func read(row: Int, into samples: UnsafeMutablePointer<Float>) throws(FileProblem)
}

/// Reads OpenEXR files. The picture is the display window, which is zero where no pixel is stored.
struct EXRDecoder: ImageDecoder {
  let header: ImageHeader
  private let source: ByteSource
  private let part: EXRPart
  private let layer: EXRLayer
  /// Nil unless the library's core cannot decode the picture.
  private let plainCopy: EXRPlainCopy?

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    let part = try EXRPart(source, options: options)
    guard let layer = EXRLayer(channels: part.channels) else {
      throw .damaged(.exr, cause: "it has no channels")
    }
    let used = layer.samples.compactMap { $0.map { part.channels[$0] } }
    let isDecodedByCore = imgdsl_exr_core_decodes(Int32(part.compression.rawValue))
    guard isDecodedByCore || part.compression.isDWA else {
      throw .unsupported(
        .exr, feature: "\(part.compression.title) compression, which needs a newer OpenEXR library")
    }
    guard layer.hasChroma || used.allSatisfy({ $0.sampling == .one }) else {
      throw .unsupported(.exr, feature: "colours that are stored for only some of the pixels")
    }
    plainCopy = isDecodedByCore && !layer.hasChroma ? nil : try EXRPlainCopy(part, layer: layer)
    let end = try part.content(ofChunkAt: part.chunkOffsets().max() ?? 0).upperBound
    let traits = [
      part.compression.title, part.header.isTiled ? "tiled" : nil,
      layer.hasChroma ? "luminance and chroma" : nil,
      layer.name.isEmpty ? nil : "layer \(layer.name.latin1.dropLast().text.printable)",
    ]
    header = ImageHeader(
      raster: Raster(
        width: part.display.x.count, height: part.display.y.count, layout: layer.layout, sampleType: .float32),
      bitsPerSample: used.allSatisfy { $0.kind == .half } ? 16 : 32, traits: traits.compactMap { $0 },
      frameCount: part.count, end: end,
      sceneLight: SceneLight(primaries: layer.layout.isGray ? nil : part.header.primaries),
      metadata: part.header.metadata)
    (self.source, self.part, self.layer) = (source, part, layer)
  }

  /// A band of chunks is held, and the library holds up to four forms of one chunk.
  func readerByteCount(for _: PicturePart) -> Int {
    let band = part.data.x.count * part.chunkSize.y * header.raster.bytesPerPixel
    return band + 5 * part.largestChunkByteCount + (plainCopy == nil ? 0 : source.count)
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    let rows: any EXRRowSource =
      try plainCopy.map { try EXRRGBAReader($0, source: source) }
      ?? EXRChunkReader(source, part: part, layer: layer)
    let (raster, data, display) = (header.raster, part.data, part.display)
    let (stored, visible) = (
      try ByteBuffer(count: data.x.count * raster.bytesPerPixel), data.x.clamped(to: display.x)
    )
    return RowByRowReader(header) { row, pixels in
      let y = display.y.lowerBound + row
      pixels.initializeMemory(as: UInt8.self, repeating: 0, count: raster.bytesPerRow)
      guard data.y.contains(y), !visible.isEmpty else { return }
      let samples = UnsafeMutableRawPointer(stored.start).assumingMemoryBound(to: Float.self)
      try rows.read(row: y - data.y.lowerBound, into: samples)
      let first = samples + (visible.lowerBound - data.x.lowerBound) * raster.layout.count
      if raster.layout.hasAlpha {
        Self.straighten(first, count: visible.count, colorCount: raster.layout.colorCount)
      }
      (pixels + (visible.lowerBound - display.x.lowerBound) * raster.bytesPerPixel)
        .copyMemory(from: first, byteCount: visible.count * raster.bytesPerPixel)
    }
  }

  /// Divides colours by alpha, and leaves them unbounded.
  private static func straighten(_ samples: UnsafeMutablePointer<Float>, count: Int, colorCount: Int) {
    for x in 0..<count {
      let pixel = samples + x * (colorCount + 1)
      let alpha = pixel[colorCount] > 0 ? min(pixel[colorCount], 1) : 0
      pixel[colorCount] = alpha
      guard alpha > 0, alpha < 1 else { continue }
      for channel in 0..<colorCount { pixel[channel] /= alpha }
    }
  }
}
