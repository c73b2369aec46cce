/// An image that its decoder made smaller.
package struct ShrunkImage: Sendable {
  package let image: ImageGraph
  /// Where the top left corner of the full-size picture lies. A size that the factor does not divide leaves a
  /// partial pixel, which turning the picture can bring to that corner.
  package let corner: SIMD2<Double>
}

extension ImageGraph {
  /// Stored pixels, turned upright, with their bottom left corner at the origin.
  ///
  /// - Parameter shrunkRows: The same picture made smaller by 2, 4 or 8, sides rounded up, if the decoder can.
  package init(
    rows: any RowSource, colorSpace: ColorSpace = .sRGB, orientation: Orientation = .upright,
    shrunkRows: (@Sendable (_ factor: Int) throws -> (any RowSource)?)? = nil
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
    guard let shrunkRows else { return }
    let size = SIMD2(Double(self.extent.width), Double(self.extent.height))
    shrinkingDecoder = { factor in
      guard let rows = try shrunkRows(factor) else { return nil }
      let image = ImageGraph(rows: rows, colorSpace: colorSpace, orientation: orientation)
      let spare = SIMD2(Double(image.extent.width), Double(image.extent.height)) - size / Double(factor)
      let shift = SIMD2(orientation.mirrorsX ? spare.x : 0, orientation.mirrorsY ? spare.y : 0)
      return ShrunkImage(image: image, corner: image.gridOrigin + shift)
    }
  }

  /// Pixels given as numbers: red, green, blue and alpha for each, in rows from the top.
  package init(width: Int, height: Int, values: [SIMD4<Float>], form: PixelForm) {
    let raster = Raster(width: width, height: height, layout: .rgba, sampleType: .float32)
    let rows = MemorySource(raster: raster, bytes: values.withUnsafeBytes(Array.init))
    self.init(
      node: Node(.source(Source(rows: rows, tables: [])), inputs: [], layout: .rgba), form: form,
      extent: PixelRect(width: width, height: height))
  }

  /// This image as its decoder gives it at a half, a quarter or an eighth of the size. Nil unless it comes
  /// straight from a decoder that can do that.
  package func shrunkByDecoder(factor: Int) throws -> ShrunkImage? { try shrinkingDecoder?(factor) }
}
