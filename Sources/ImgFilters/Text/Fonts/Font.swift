#if canImport(CFonts)
  import CFonts

  /// One face, which shapes text and gives outlines. Lengths are in ems, with y up. It is not hinted, so text
  /// has the same proportions at every size.
  final class Font {
    /// A glyph in its place in a shaped run.
    struct Shaped {
      let outline: GlyphOutline
      /// The index of the first character that it stands for.
      let cluster: Int
      let offset: SIMD2<Double>
      let advance: Double
    }

    /// FreeType and HarfBuzz work in whole numbers, so the face is set this large.
    private static let unitsPerEm: Double = 65536
    private static let loadFlags = Int32(FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP)

    /// How much wider an imitated bold makes the strokes and the glyphs, in ems: as FreeType's own does.
    private static let emboldening: Double = 1.0 / 24

    let file: FontFile
    private let library: FT_Library?
    private let face: FT_Face
    private let shaper: OpaquePointer?
    private var outlines: [UInt32: GlyphOutline] = [:]

    init?(_ file: FontFile) {
      var (library, opened): (FT_Library?, FT_Face?)
      guard FT_Init_FreeType(&library) == 0,
        FT_New_Face(library, file.path, file.index, &opened) == 0,
        let face = opened, face.pointee.face_flags & FT_FACE_FLAG_SCALABLE != 0,
        face.pointee.units_per_EM > 0,
        FT_Set_Char_Size(face, 0, Int(Self.unitsPerEm), 72, 72) == 0
      else {
        FT_Done_FreeType(library)
        return nil
      }
      self.file = file
      self.library = library
      self.face = face
      shaper = harfBuzz.hb_ft_font_create(face, nil)
      harfBuzz.hb_ft_font_set_load_flags(shaper, Self.loadFlags)
    }

    deinit {
      harfBuzz.hb_font_destroy(shaper)
      FT_Done_FreeType(library)
    }

    var ascent: Double { Double(face.pointee.ascender) / Double(face.pointee.units_per_EM) }
    var descent: Double { -Double(face.pointee.descender) / Double(face.pointee.units_per_EM) }
    var lineHeight: Double { Double(face.pointee.height) / Double(face.pointee.units_per_EM) }

    func covers(_ character: UInt32) -> Bool { FT_Get_Char_Index(face, FT_ULong(character)) != 0 }

    /// The glyphs of a run from left to right. The rest of `text` only decides how its ends join.
    func shape(_ run: Range<Int>, of text: ArraySlice<UInt32>, script: hb_script_t, isRightToLeft: Bool)
      -> [Shaped]
    {
      let buffer = harfBuzz.hb_buffer_create()
      defer { harfBuzz.hb_buffer_destroy(buffer) }
      text.withUnsafeBufferPointer {
        harfBuzz.hb_buffer_add_utf32(
          buffer, $0.baseAddress, Int32($0.count), UInt32(run.lowerBound - text.startIndex), Int32(run.count))
      }
      harfBuzz.hb_buffer_set_direction(buffer, isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
      harfBuzz.hb_buffer_set_script(buffer, script)
      harfBuzz.hb_shape(shaper, buffer, nil, 0)
      let count = Int(harfBuzz.hb_buffer_get_length(buffer))
      let glyphs = UnsafeBufferPointer(start: harfBuzz.hb_buffer_get_glyph_infos(buffer, nil), count: count)
      let positions = UnsafeBufferPointer(
        start: harfBuzz.hb_buffer_get_glyph_positions(buffer, nil), count: count)
      return zip(glyphs, positions).map { glyph, position in
        let isWidened = file.isEmboldened && position.x_advance != 0
        return Shaped(
          outline: outline(of: glyph.codepoint), cluster: text.startIndex + Int(glyph.cluster),
          offset: file.transformed(
            SIMD2(Double(position.x_offset), Double(position.y_offset)) / Self.unitsPerEm),
          advance: Double(position.x_advance) / Self.unitsPerEm + (isWidened ? Self.emboldening : 0))
      }
    }

    private func outline(of glyph: UInt32) -> GlyphOutline {
      if let known = outlines[glyph] { return known }
      let isLoaded = FT_Load_Glyph(face, glyph, Self.loadFlags) == 0
      var curves = isLoaded ? face.pointee.glyph.pointee.outline : FT_Outline()
      if file.isEmboldened { _ = FT_Outline_Embolden(&curves, Int(Self.emboldening * Self.unitsPerEm)) }
      let outline = GlyphOutline(curves) { file.transformed($0 / Self.unitsPerEm) }
      outlines[glyph] = outline
      return outline
    }
  }
#endif
