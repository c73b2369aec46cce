#if canImport(CFonts)
  import CFonts
  import ImgGraph

  /// A glyph at a size, with the start of its baseline at a position in the picture.
  struct PlacedGlyph: Sendable {
    let shape: GlyphShape
    let origin: SIMD2<Double>
    let size: Double
    let bounds: PixelRect

    init(_ shape: GlyphShape, at origin: SIMD2<Double>, size: Double) {
      self.shape = shape
      self.origin = origin
      self.size = size
      let corners = shape.bounds?.corners ?? []
      bounds = Rectangle(around: corners.map { origin + $0 * [size, -size] }).pixels
    }

    var hasColors: Bool { if case .picture = shape { true } else { false } }
  }

  /// Draws glyphs one rectangle at a time, so that no text is ever held whole as pixels. They are all outlines, whose
  /// coverage goes in one plane, or all pictures.
  struct GlyphPainter: Procedure {
    let fingerprint: Fingerprint
    private let glyphs: [PlacedGlyph]

    init(_ glyphs: [PlacedGlyph]) {
      var fingerprint = Fingerprint("text")
      for glyph in glyphs {
        fingerprint.combine(glyph.shape.fingerprint)
        for value in [glyph.origin.x, glyph.origin.y, glyph.size] { fingerprint.combine(value) }
      }
      self.glyphs = glyphs
      self.fingerprint = fingerprint
    }

    var name: String { "text" }
    var byteCount: Int { glyphs.count * MemoryLayout<PlacedGlyph>.stride }

    func region(ofInput input: Int, for rect: PixelRect) -> PixelRect { .empty }

    func compute(_ output: Planes, from inputs: [Planes]) {
      output.clear()
      var library: FT_Library?
      FT_Init_FreeType(&library)
      defer { FT_Done_FreeType(library) }
      for glyph in glyphs {
        let rect = glyph.bounds.intersection(output.rect)
        guard !rect.isEmpty else { continue }
        let levels: [UInt8]
        switch glyph.shape {
        case .outline(let outline):
          levels = outline.coverage(of: rect, origin: glyph.origin, size: glyph.size, library: library)
        case .picture(let picture):
          picture.draw(on: output.cropped(to: rect), origin: glyph.origin, size: glyph.size)
          continue
        }
        for y in rect.rows {
          let (row, start) = (output.address(plane: 0, x: rect.minX, y: y), (y - rect.minY) * rect.width)
          // Adding leaves no seam where joined letters share a pixel.
          for x in 0..<rect.width { row[x] = min(row[x] + Float(levels[start + x]) / 255, 1) }
        }
      }
    }
  }
#endif
