#if canImport(CFonts)
  import CFonts

  /// Owns one of fontconfig's descriptions of a font.
  final class FontPattern {
    let handle: OpaquePointer?

    /// Takes over a reference.
    init(_ handle: OpaquePointer?) { self.handle = handle }
    convenience init() { self.init(fontconfig.FcPatternCreate()) }
    deinit { fontconfig.FcPatternDestroy(handle) }

    /// Takes over a list of fonts.
    static func all(in set: UnsafeMutablePointer<FcFontSet>?) -> [FontPattern] {
      guard let set else { return [] }
      defer { fontconfig.FcFontSetDestroy(set) }
      return UnsafeBufferPointer(start: set.pointee.fonts, count: Int(set.pointee.nfont)).compactMap { font in
        fontconfig.FcPatternReference(font)
        return font.map(FontPattern.init)
      }
    }

    var file: FontFile? {
      var index: Int32 = 0
      _ = fontconfig.FcPatternGetInteger(handle, FC_INDEX, 0, &index)
      guard var file = string(FC_FILE).map({ FontFile(path: $0, index: Int(index)) }) else { return nil }
      var matrix: UnsafeMutablePointer<FcMatrix>?
      _ = fontconfig.FcPatternGetMatrix(handle, FC_MATRIX, 0, &matrix)
      if let matrix = matrix?.pointee { file.matrix = [matrix.xx, matrix.xy, matrix.yx, matrix.yy] }
      file.isEmboldened = flag(FC_EMBOLDEN)
      return file
    }

    /// This font as it stands in for `request`, with any slant or weight that has to be imitated.
    func prepared(for request: FontPattern) -> FontPattern? {
      fontconfig.FcFontRenderPrepare(nil, request.handle, handle).map(FontPattern.init)
    }

    var family: String { string(FC_FAMILY) ?? "" }

    var hasColors: Bool { flag(FC_COLOR) }

    /// Whether its glyphs are plain outlines, and not bitmaps or coloured layers.
    var isDrawable: Bool { flag(FC_OUTLINE) && !flag(FC_COLOR) }

    /// The installed font that is most like this one.
    var bestMatch: FontPattern? {
      var result = FcResultMatch
      return fontconfig.FcFontMatch(nil, handle, &result).map(FontPattern.init)
    }

    /// All installed fonts, the most like this one first.
    var rankedMatches: [FontPattern] {
      var result = FcResultMatch
      return Self.all(in: fontconfig.FcFontSort(nil, handle, FcFalse, nil, &result))
    }

    /// The files of the installed fonts that have all of this one's properties.
    var exactMatches: [FontFile] {
      let wanted = fontconfig.FcObjectSetCreate()
      defer { fontconfig.FcObjectSetDestroy(wanted) }
      for property in [FC_FILE, FC_INDEX] { _ = fontconfig.FcObjectSetAdd(wanted, property) }
      return Self.all(in: fontconfig.FcFontList(nil, handle, wanted)).compactMap(\.file)
    }

    private func string(_ property: String) -> String? {
      var value: UnsafeMutablePointer<FcChar8>?
      _ = fontconfig.FcPatternGetString(handle, property, 0, &value)
      return value.map { String(cString: $0) }
    }

    func covers(_ character: UInt32) -> Bool {
      var characters: OpaquePointer?
      _ = fontconfig.FcPatternGetCharSet(handle, FC_CHARSET, 0, &characters)
      return characters != nil && fontconfig.FcCharSetHasChar(characters, character) != 0
    }

    private func flag(_ property: String) -> Bool {
      var value: FcBool = 0
      _ = fontconfig.FcPatternGetBool(handle, property, 0, &value)
      return value != 0
    }
  }
#endif
