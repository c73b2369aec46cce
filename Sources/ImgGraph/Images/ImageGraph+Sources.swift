extension ImageGraph {
  /// Stored pixels, turned upright, with their bottom left corner at the origin.
  ///
  /// - Parameter parts: The decoder, for ``redecoded(region:for:)``.
  package init(
    rows: any RowSource, colorSpace: ColorSpace = .sRGB, orientation: Orientation = .upright,
    parts: PartialSource? = nil
  ) {
    let raster = rows.raster
    let extent = PixelRect(width: raster.width, height: raster.height)
    let stored = Node(.source(Source(rows: rows, tables: [])), inputs: [], layout: raster.layout)
    let curves = colorSpace.curves.prefix(raster.layout.colorCount)
    var light = Pixel(planesOf: stored)
    if raster.sampleType == .float32 {
      light.rgb = RGB(components: (0..<3).map { curves[$0 % curves.count].decode(light.rgb.components[$0]) })
    } else if curves.contains(where: { $0 != .linear }) {
      let tables = curves.map { $0.table(for: raster.sampleType) }
      light = Pixel(
        planesOf: Node(.source(Source(rows: rows, tables: tables)), inputs: [], layout: raster.layout))
    }
    if !raster.layout.isGray { light.rgb = colorSpace.toLinearSRGB * light.rgb }
    var image = ImageGraph(extent: extent, linear: light)
    image.stored = (stored, colorSpace)
    self = image.oriented(orientation).movedToOrigin()
    redecoder = parts.map { Redecoder(colorSpace: colorSpace, orientation: orientation, source: $0) }
  }

  /// Whether any of its pixels comes from a source of `other`.
  package func sharesSource(with other: ImageGraph) -> Bool {
    func sources(of image: ImageGraph) -> [Fingerprint] {
      Node.sorted([image.node]).compactMap {
        if case .source(let source) = $0.operation { source.rows.fingerprint } else { nil }
      }
    }
    return !Set(sources(of: self)).isDisjoint(with: sources(of: other))
  }

  /// Pixels given as numbers: red, green, blue and alpha for each, in rows from the top.
  package init(width: Int, height: Int, values: [SIMD4<Float>], form: PixelForm) {
    let raster = Raster(width: width, height: height, layout: .rgba, sampleType: .float32)
    let rows = MemorySource(raster: raster, bytes: values.withUnsafeBytes(Array.init))
    self.init(
      node: Node(.source(Source(rows: rows, tables: [])), inputs: [], layout: .rgba), form: form,
      extent: PixelRect(width: width, height: height))
  }
}
