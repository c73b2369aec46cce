#if canImport(CFonts)
  import CFonts

  /// One face, which shapes text and gives its glyphs. Lengths are in ems, with y up. It is not hinted, so text
  /// has the same proportions at every size.
  final class Font {
    /// A glyph in its place in a shaped run.
    struct Shaped {
      let shape: GlyphShape
      /// The index of the first character that it stands for.
      let cluster: Int
      let offset: SIMD2<Double>
      let advance: Double
      /// More room after it, unless it ends a line.
      let spacing: Double
    }

    /// FreeType and HarfBuzz work in whole numbers, so the face is set this large.
    private static let unitsPerEm: Double = 65536
    private static let loadFlags = Int32(FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP)
    /// The size at which a glyph of coloured layers becomes a picture.
    private static let layerPixelsPerEm: Int = 256

    /// How much wider an imitated bold makes the strokes and the glyphs, in ems: as FreeType's own does.
    private static let emboldening: Double = 1.0 / 24

    let file: FontFile
    private let library: FT_Library?
    private let face: FT_Face
    private let shaper: OpaquePointer?
    /// The size of its largest bitmaps, if it has no outlines.
    private let strike: Double?
    private var shapes: [UInt32: GlyphShape] = [:]

    init?(_ file: FontFile) {
      var (library, opened): (FT_Library?, FT_Face?)
      guard FT_Init_FreeType(&library) == 0,
        FT_New_Face(library, file.path, file.index, &opened) == 0,
        let face = opened, Self.setSize(of: face)
      else {
        FT_Done_FreeType(library)
        return nil
      }
      self.file = file
      self.library = library
      self.face = face
      strike = Self.isScalable(face) ? nil : Double(face.pointee.size.pointee.metrics.y_ppem)
      shaper = harfBuzz.hb_ft_font_create(face, nil)
      harfBuzz.hb_ft_font_set_load_flags(shaper, strike == nil ? Self.loadFlags : Int32(FT_LOAD_COLOR))
    }

    private static func isScalable(_ face: FT_Face) -> Bool {
      face.pointee.face_flags & FT_FACE_FLAG_SCALABLE != 0
    }

    /// False for a face that has neither outlines nor bitmaps in colour.
    private static func setSize(of face: FT_Face) -> Bool {
      if isScalable(face) {
        return face.pointee.units_per_EM > 0 && FT_Set_Char_Size(face, 0, Int(unitsPerEm), 72, 72) == 0
      }
      let sizes = UnsafeBufferPointer(
        start: face.pointee.available_sizes, count: Int(face.pointee.num_fixed_sizes))
      guard face.pointee.face_flags & FT_FACE_FLAG_COLOR != 0,
        let largest = sizes.indices.max(by: { sizes[$0].y_ppem < sizes[$1].y_ppem })
      else { return false }
      return FT_Select_Size(face, FT_Int(largest)) == 0 && face.pointee.size.pointee.metrics.y_ppem > 0
    }

    deinit {
      harfBuzz.hb_font_destroy(shaper)
      FT_Done_FreeType(library)
    }

    var ascent: Double { metric(\.ascender, scaled: \.ascender) }
    var descent: Double { -metric(\.descender, scaled: \.descender) }
    var lineHeight: Double { metric(\.height, scaled: \.height) }

    private func metric(_ plain: KeyPath<FT_FaceRec, FT_Short>, scaled: KeyPath<FT_Size_Metrics, FT_Pos>)
      -> Double
    {
      strike.map { Double(face.pointee.size.pointee.metrics[keyPath: scaled]) / (64 * $0) }
        ?? Double(face.pointee[keyPath: plain]) / Double(face.pointee.units_per_EM)
    }

    func covers(_ character: UInt32) -> Bool { FT_Get_Char_Index(face, FT_ULong(character)) != 0 }

    func hasPicture(of character: UInt32) -> Bool {
      if case .picture = shape(of: FT_Get_Char_Index(face, FT_ULong(character))) { true } else { false }
    }

    /// The glyphs of a run from left to right. The rest of `text` only decides how its ends join.
    func shape(
      _ run: Range<Int>, of text: ArraySlice<UInt32>, script: hb_script_t, isRightToLeft: Bool,
      spacing: Double
    )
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
      // Spaced letters form no ligatures, as in CSS. The tags spell "liga" and "clig".
      let features = (spacing == 0 ? [] : [0x6C69_6761, 0x636C_6967]).map {
        hb_feature_t(tag: $0, value: 0, start: 0, end: .max)
      }
      harfBuzz.hb_shape(shaper, buffer, features, UInt32(features.count))
      let units = strike.map { 64 * $0 } ?? Self.unitsPerEm
      let count = Int(harfBuzz.hb_buffer_get_length(buffer))
      let glyphs = UnsafeBufferPointer(start: harfBuzz.hb_buffer_get_glyph_infos(buffer, nil), count: count)
      let positions = UnsafeBufferPointer(
        start: harfBuzz.hb_buffer_get_glyph_positions(buffer, nil), count: count)
      return glyphs.indices.map { index in
        let (glyph, position) = (glyphs[index], positions[index])
        let endsCluster = index + 1 == count || glyphs[index + 1].cluster != glyph.cluster
        let isWidened = file.isEmboldened && position.x_advance != 0
        return Shaped(
          shape: shape(of: glyph.codepoint), cluster: text.startIndex + Int(glyph.cluster),
          offset: file.transformed(
            SIMD2(Double(position.x_offset), Double(position.y_offset)) / units),
          advance: Double(position.x_advance) / units + (isWidened ? Self.emboldening : 0),
          spacing: endsCluster ? max(spacing, -Double(position.x_advance) / units) : 0)
      }
    }

    private func shape(of glyph: UInt32) -> GlyphShape {
      if let known = shapes[glyph] { return known }
      let shape = picture(of: glyph).map(GlyphShape.picture) ?? .outline(outline(of: glyph))
      shapes[glyph] = shape
      return shape
    }

    private func picture(of glyph: UInt32) -> GlyphPicture? {
      guard face.pointee.face_flags & FT_FACE_FLAG_COLOR != 0 else { return nil }
      if strike == nil { FT_Set_Pixel_Sizes(face, 0, FT_UInt(Self.layerPixelsPerEm)) }
      defer { _ = Self.setSize(of: face) }
      guard FT_Load_Glyph(face, glyph, Int32(FT_LOAD_COLOR | FT_LOAD_RENDER | FT_LOAD_NO_HINTING)) == 0 else {
        return nil
      }
      return GlyphPicture(face.pointee.glyph.pointee, pixelsPerEm: strike ?? Double(Self.layerPixelsPerEm))
    }

    private func outline(of glyph: UInt32) -> GlyphOutline {
      let isLoaded = strike == nil && FT_Load_Glyph(face, glyph, Self.loadFlags) == 0
      var curves = isLoaded ? face.pointee.glyph.pointee.outline : FT_Outline()
      if file.isEmboldened { _ = FT_Outline_Embolden(&curves, Int(Self.emboldening * Self.unitsPerEm)) }
      return GlyphOutline(curves) { file.transformed($0 / Self.unitsPerEm) }
    }
  }
#endif
