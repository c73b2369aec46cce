#if canImport(CFonts)
  import CFonts

  /// Where a font is stored, and how its glyphs are changed to imitate a style that is not installed.
  struct FontFile: Hashable {
    let path: String
    /// Which of the file's faces it is.
    var index: Int = 0
    /// Row by row. It slants an upright font.
    var matrix: SIMD4<Double> = [1, 0, 0, 1]
    var isEmboldened: Bool = false

    func transformed(_ point: SIMD2<Double>) -> SIMD2<Double> {
      matrix == [1, 0, 0, 1] ? point : [(matrix.lowHalf * point).sum(), (matrix.highHalf * point).sum()]
    }
  }

  /// A font's name as a user gave it, looked up with fontconfig.
  struct FontRequest {
    private static let genericFamilies: Set<String> = [
      "sans", "sans serif", "serif", "mono", "monospace", "cursive", "fantasy", "system ui",
    ]
    private static let weights: [String: Int32] = [
      "thin": FC_WEIGHT_THIN, "extralight": FC_WEIGHT_EXTRALIGHT, "ultralight": FC_WEIGHT_EXTRALIGHT,
      "light": FC_WEIGHT_LIGHT, "book": FC_WEIGHT_BOOK, "regular": FC_WEIGHT_REGULAR,
      "medium": FC_WEIGHT_MEDIUM,
      "semibold": FC_WEIGHT_SEMIBOLD, "bold": FC_WEIGHT_BOLD, "boldmt": FC_WEIGHT_BOLD,
      "bolditalic": FC_WEIGHT_BOLD, "boldoblique": FC_WEIGHT_BOLD, "extrabold": FC_WEIGHT_EXTRABOLD,
      "black": FC_WEIGHT_BLACK, "heavy": FC_WEIGHT_HEAVY,
    ]
    private static let slantedStyles: Set<String> = ["italic", "oblique", "bolditalic", "boldoblique"]

    private let name: String
    /// The name without the words for a weight or a slant that end it.
    private let family: String
    private var weight: Int32 = FC_WEIGHT_REGULAR
    private var slant: Int32 = FC_SLANT_ROMAN

    init(_ name: String) {
      var words = name.split { $0 == " " || $0 == "-" || $0 == ":" }
      while words.count > 1, let word = words.last?.lowercased(),
        Self.weights[word] != nil || Self.slantedStyles.contains(word)
      {
        weight = Self.weights[word] ?? weight
        if Self.slantedStyles.contains(word) { slant = FC_SLANT_ITALIC }
        words.removeLast()
      }
      self.name = name
      family = words.joined(separator: " ")
    }

    /// The installed font of this name: a family, a full or PostScript name, or a family and a style.
    var installed: FontFile? {
      if Self.genericFamilies.contains(family.lowercased()) { return pattern.bestMatch?.file }
      if !Self.fonts(whose: FC_FAMILY, is: name).isEmpty {
        return Self.pattern(family: name, weight: FC_WEIGHT_REGULAR, slant: FC_SLANT_ROMAN).bestMatch?.file
      }
      let exact = [FC_FULLNAME, FC_POSTSCRIPT_NAME].flatMap { Self.fonts(whose: $0, is: name) }
      if let first = exact.min(by: { ($0.path, $0.index) < ($1.path, $1.index) }) { return first }
      return Self.fonts(whose: FC_FAMILY, is: family).isEmpty ? nil : pattern.bestMatch?.file
    }

    /// What to compare the installed fonts with.
    var pattern: FontPattern { Self.pattern(family: family, weight: weight, slant: slant) }

    private static func pattern(family: String, weight: Int32, slant: Int32) -> FontPattern {
      let pattern = FontPattern()
      let spelled = ["sans serif": "sans-serif", "system ui": "system-ui"][family.lowercased()] ?? family
      _ = fontconfig.FcPatternAddString(pattern.handle, FC_FAMILY, spelled)
      _ = fontconfig.FcPatternAddInteger(pattern.handle, FC_WEIGHT, weight)
      _ = fontconfig.FcPatternAddInteger(pattern.handle, FC_SLANT, slant)
      _ = fontconfig.FcPatternAddBool(pattern.handle, FC_OUTLINE, FcTrue)
      // Left unset, the language would come from the locale, and the pixels with it.
      _ = fontconfig.FcPatternAddString(pattern.handle, FC_LANG, "en")
      _ = fontconfig.FcConfigSubstitute(nil, pattern.handle, FcMatchPattern)
      fontconfig.FcDefaultSubstitute(pattern.handle)
      return pattern
    }

    private static func fonts(whose property: String, is value: String) -> [FontFile] {
      let pattern = FontPattern()
      _ = fontconfig.FcPatternAddString(pattern.handle, property, value)
      return pattern.exactMatches
    }
  }
#endif
