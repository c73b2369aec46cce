#if canImport(CFonts)
  import ImgSystem

  /// The font that a call names, and behind it the installed fonts that supply what it lacks.
  final class FontStack {
    let primary: Font
    /// The characters that no font had.
    private(set) var missing: Set<UInt32> = []

    private let call: Call
    private let request: FontRequest
    private lazy var fallbacks: [FontPattern] = request.pattern.rankedMatches.filter(\.isDrawable)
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
      if let font = font(covering: needed[...]) { return font }
      let font = font(covering: needed.prefix(1)) ?? primary
      missing.formUnion(needed.filter { !font.covers($0) })
      return font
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

  extension Call {
    /// Calls share a font, and with it the outlines of its glyphs.
    fileprivate func font(in file: FontFile) -> Font? { remembered(for: file) { Font(file) } }
  }
#endif
