import ImgGraph

/// How a text is to be set.
struct TextStyle: Hashable {
  enum Alignment: String, CaseIterable {
    case left, center, right

    /// How much of a line's spare room goes before it.
    var share: Double { self == .left ? 0 : (self == .center ? 0.5 : 1) }
  }

  static let longestText: Int = 20_000
  static let largestSize: Double = 10_000

  static let string: Parameter<String> = Parameter.text("string", "What to write.", key: "inputText").map {
    text, binder in
    guard text.unicodeScalars.count <= longestText else {
      throw binder.error("has \(text.unicodeScalars.count) characters, and the limit is \(longestText)")
    }
    return text
  }
  static let size = Parameter.length(
    "size", "The font size: the height of an em.", default: 32, limits: 0.1...largestSize, slider: 8...200,
    key: "inputFontSize")
  static let font = Parameter.text(
    "font",
    "A family such as \"serif\" or \"DejaVu Sans\", perhaps followed by \"bold\" or \"italic\"; or a file.",
    default: "sans-serif", key: "inputFontName")

  let size: Double
  let alignment: Alignment
  let width: Double?

  /// The call's text in the call's font, with its bottom left corner at the origin.
  func image(color: ColorValue, call: Call) throws -> ImageGraph {
    #if canImport(CFonts)
      let missing = FontLibraries.shared.missingPackages
      guard missing.isEmpty else {
        throw FilterError(
          "text needs libraries that are not installed", hint: "install \(missing.joined(separator: " "))")
      }
      let fonts = try FontStack(call: call)
      let coverage = try call.remembered(for: self, call[Self.string], call[Self.font], fonts.primary.file) {
        try self.coverage(fonts: fonts, call: call)
      }
      return ImageGraph(extent: coverage.extent, encoded: color.encoded.faded(to: coverage.linear.r))
        .movedToOrigin()
    #else
      throw FilterError.missingLibrary(
        for: "text", packages: "libfreetype-dev libharfbuzz-dev libfontconfig-dev libfribidi-dev")
    #endif
  }

  #if canImport(CFonts)
    private func coverage(fonts: FontStack, call: Call) throws -> ImageGraph {
      let page = TextPage(call[Self.string], style: self, fonts: fonts)
      if let first = fonts.missing.min() {
        let code = String(first, radix: 16, uppercase: true)
        let others = fonts.missing.count > 1 ? " or \(fonts.missing.count - 1) more of the characters" : ""
        call.environment.note(
          "no installed font has U+\(String(repeating: "0", count: max(4 - code.count, 0)))\(code)\(others)")
      }
      // Marks can be stacked on one letter without making the picture any larger.
      guard
        page.glyphs.reduce(0, { $0 + Double($1.bounds.area) }) <= 4 * Double(call.environment.maximumPixels)
      else {
        throw call.error(
          Self.string, "is too much to draw at this size within the limit on pixels",
          remedy: .raisePixelLimit(call.environment.maximumPixels))
      }
      return ImageGraph(
        extent: page.extent, layout: .gray, form: .linear, procedure: GlyphPainter(page.glyphs), inputs: [])
    }
  #endif
}

extension FilterError {
  static func missingLibrary(for feature: String, packages: String) -> FilterError {
    FilterError(
      "this build of imgdsl cannot draw \(feature): it was made without \(packages)",
      hint: "after installing, build again with `make`")
  }
}
