#if canImport(CFonts)
  import ImgSystem

  /// The font that a call names, and behind it the installed fonts that supply what it lacks.
  final class FontStack {
    let primary: Font
    /// The characters that no font had.
    private(set) var missing: Set<UInt32> = []

    private let call: Call
    private let request: FontRequest
    private let isFile: Bool
    private lazy var installed: [FontPattern] = request.pattern.rankedMatches
    private lazy var fallbacks: [FontPattern] = installed.filter(\.isDrawable)
    private lazy var colorFonts: [Font] = installed.filter(\.hasColors).compactMap {
      $0.file.flatMap(call.font)
    }
    private var opened: [Int: Font?] = [:]

    init(call: Call) throws {
      let name = call[TextStyle.font]
      let isFile =
        name.contains("/")
        || [".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"].contains(where: name.lowercased().hasSuffix)
      func refusal(_ reason: String, hint: String? = nil) -> FilterError {
        call.error(TextStyle.font, "is \(name.quoted), \(reason)", hint: hint)
      }
      guard !name.utf8.contains(0) else { throw refusal("which has a null character") }
      let request = FontRequest(isFile ? "sans-serif" : name)
      self.call = call
      self.request = request
      self.isFile = isFile
      let file: FontFile
      if isFile {
        file = FontFile(path: try call.environment.resolvedPath(name))
        let status: FileStatus
        do { status = try FilePath(file.path).status() } catch {
          throw refusal("which cannot be read: \(error)")
        }
        // Opening a pipe would wait for ever.
        guard status.kind == .regular else { throw refusal("which is not a regular file") }
      } else if let installed = call.remembered(for: name, make: { request.installed }) {
        file = installed
      } else if let match = request.pattern.bestMatch, let substitute = match.file {
        guard call.spelling == .coreImage else {
          throw refusal(
            "which is not installed", hint: "`fc-list : family` lists the fonts; a file's path works too")
        }
        call.environment.note("the font \(name.quoted) is not installed, so \(match.family.quoted) stands in")
        file = substitute
      } else {
        throw refusal(
          "but no fonts are installed", hint: "install fonts-dejavu-core, or give a font file's path")
      }
      guard let font = call.font(in: file) else {
        throw refusal("which cannot be read as a font with outlines")
      }
      primary = font
    }

    /// The font for a character with its marks: the first that has all of them, or else the character.
    func font(for character: Character) -> Font {
      let needed = character.unicodeScalars.filter { !$0.properties.isDefaultIgnorableCodePoint }.map(\.value)
      // A font file is named for its own glyphs, so there it comes first.
      let prefersColor = character.isEmoji && !(isFile && needed.allSatisfy(primary.covers))
      if prefersColor, let font = colorFont(covering: needed) { return font }
      if let font = font(covering: needed[...]) ?? colorFont(covering: needed) { return font }
      let font = font(covering: needed.prefix(1)) ?? primary
      missing.formUnion(needed.filter { !font.covers($0) })
      return font
    }

    private func colorFont(covering characters: [UInt32]) -> Font? {
      guard let first = characters.first else { return nil }
      return ([primary] + colorFonts).first { characters.allSatisfy($0.covers) && $0.hasPicture(of: first) }
    }

    private func font(covering characters: ArraySlice<UInt32>) -> Font? {
      if characters.allSatisfy(primary.covers) { return primary }
      for (index, pattern) in fallbacks.enumerated() where characters.allSatisfy(pattern.covers) {
        let font = opened[index] ?? pattern.prepared(for: request.pattern)?.file.flatMap(call.font)
        opened[index] = .some(font)
        if let font { return font }
      }
      return nil
    }
  }

  extension Character {
    /// Whether Unicode asks for it to be drawn in colour, by its own nature or by a selector after it.
    fileprivate var isEmoji: Bool {
      !unicodeScalars.contains("\u{FE0E}")
        && unicodeScalars.contains { $0.properties.isEmojiPresentation || $0 == "\u{FE0F}" }
    }
  }

  extension Call {
    /// Calls share a font, and with it the outlines of its glyphs.
    fileprivate func font(in file: FontFile) -> Font? { remembered(for: file) { Font(file) } }
  }
#endif
