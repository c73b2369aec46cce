import ImgGraph

/// How a text is to be set.
struct TextStyle: Hashable {
  enum Alignment: String, CaseIterable {
    case left, center, right

    /// How much of a line's spare room goes before it.
    var share: Double { self == .left ? 0 : (self == .center ? 0.5 : 1) }
  }

  enum VerticalAlignment: String, CaseIterable {
    case top, center, bottom

    /// How much of the spare height goes above the lines.
    var share: Double { self == .top ? 0 : (self == .center ? 0.5 : 1) }
  }

  static let smallestSize: Double = 0.1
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
    "size", "The font size: the height of an em.", default: 32, limits: smallestSize...largestSize,
    slider: 8...200,
    key: "inputFontSize")
  static let font = Parameter.text(
    "font",
    "A family such as \"serif\" or \"DejaVu Sans\", perhaps followed by \"bold\" or \"italic\"; or a file.",
    default: "sans-serif", key: "inputFontName")

  let size: Double
  let alignment: Alignment
  let width: Double?
  var height: Double?
  /// As a multiple of the size.
  var lineHeight: Double?
  /// In pixels, at `size`.
  var spacing: Double = 0
  var mostLines: Int?
  var verticalAlignment: VerticalAlignment = .top

  /// The call's text in the call's font, with its bottom left corner at the origin.
  func image(color: ColorValue, call: Call) throws -> ImageGraph {
    #if canImport(CFonts)
      let missing = FontLibraries.shared.missingPackages
      guard missing.isEmpty else {
        throw FilterError(
          "text needs libraries that are not installed", hint: "install \(missing.joined(separator: " "))")
      }
      let fonts = try FontStack(call: call)
      let layers = try call.remembered(for: self, call[Self.string], call[Self.font], fonts.primary.file) {
        try self.layers(fonts: fonts, call: call)
      }
      var pixel = color.encoded.faded(to: layers.coverage.linear.r)
      if let pictures = layers.pictures?.premultiplied {
        pixel = (pictures * Scalar(color.alpha)).over(pixel.timesAlpha).overAlpha
      }
      return ImageGraph(extent: layers.coverage.extent, encoded: pixel).movedToOrigin()
    #else
      throw FilterError.missingLibrary(
        for: "text", packages: "libfreetype-dev libharfbuzz-dev libfontconfig-dev libfribidi-dev")
    #endif
  }

  #if canImport(CFonts)
    /// How much the letters cover, and any glyphs with colours of their own: encoded, and then premultiplied.
    private func layers(fonts: FontStack, call: Call) throws -> (coverage: ImageGraph, pictures: ImageGraph?)
    {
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
      let (letters, pictures) = (page.glyphs.filter { !$0.hasColors }, page.glyphs.filter(\.hasColors))
      return (
        ImageGraph(
          extent: page.extent, layout: .gray, form: .linear, procedure: GlyphPainter(letters), inputs: []),
        pictures.isEmpty
          ? nil
          : ImageGraph(
            extent: page.extent, layout: .rgba, form: .premultiplied, procedure: GlyphPainter(pictures),
            inputs: [])
      )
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
