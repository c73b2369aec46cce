#if canImport(CFonts)
  import ImgGraph

  /// A text broken into lines, with every glyph in its place.
  struct TextPage {
    private(set) var glyphs: [PlacedGlyph] = []
    /// The lines' boxes, and any ink outside them. With a height, the box that they were fitted to.
    private(set) var extent: PixelRect
    private var splitsWord = false
    private var isCutShort = false

    init(_ text: String, style: TextStyle, fonts: FontStack) {
      let paragraphs = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
        Paragraph(
          $0.flatMap(Self.printable), fonts: fonts,
          spacing: style.spacing / max(style.size, TextStyle.smallestSize))
      }
      self.init(paragraphs, size: style.size, style: style, fonts: fonts)
      guard let height = style.height else { return }
      func largest(where isGood: (TextPage) -> Bool) -> (page: TextPage, size: Double) {
        guard !isGood(self) else { return (self, style.size) }
        var (low, high) = (TextStyle.smallestSize, style.size)
        for _ in 0..<11 {
          let middle = (low * high).squareRoot()
          if isGood(TextPage(paragraphs, size: middle, style: style, fonts: fonts)) {
            low = middle
          } else {
            high = middle
          }
        }
        return (TextPage(paragraphs, size: low, style: style, fonts: fonts), low)
      }
      func fits(_ page: TextPage) -> Bool {
        Double(page.extent.height) <= height && Double(page.extent.width) <= style.width ?? .infinity
      }
      var best = largest(where: fits)
      if best.page.splitsWord || best.page.isCutShort {
        // Smaller letters read better than a broken word or a lost one, down to half the size.
        let whole = largest { fits($0) && !$0.splitsWord && !$0.isCutShort }
        let half = TextPage(paragraphs, size: best.size / 2, style: style, fonts: fonts)
        if whole.size >= best.size / 2 { best = whole } else if fits(half) { best.page = half }
      }
      self = best.page
      let spare = max(height - Double(extent.height), 0)
      extent = PixelRect(
        x: extent.minX,
        y: extent.minY - Int(saturating: spare * style.verticalAlignment.share, rounding: .down),
        width: style.width.map { Int(saturating: $0) } ?? extent.width, height: Int(saturating: height))
    }

    private init(_ paragraphs: [Paragraph], size: Double, style: TextStyle, fonts: FontStack) {
      var (lines, splitsWord): ([TextLine], Bool) = ([], false)
      let limit = style.mostLines ?? .max
      for (index, paragraph) in paragraphs.enumerated() where lines.count < limit {
        lines += paragraph.lines(
          width: style.width, size: size, atMost: limit - lines.count, splitsWord: &splitsWord)
        guard lines.count == limit, let last = lines.last else { continue }
        let rest =
          [paragraph.characters[last.range.upperBound...]]
          + paragraphs[(index + 1)...].map { $0.characters[...] }
        if !rest.joined().allSatisfy(\.isWhitespace) {
          lines[limit - 1] = paragraph.cutShort(last, width: style.width, size: size, fonts: fonts)
          isCutShort = true
        }
      }
      let font = fonts.primary
      // As in CSS, half of what a line has beyond its letters goes above them, and half below.
      let leading = style.lineHeight.map { ($0 - font.ascent - font.descent) / 2 } ?? 0
      let width = lines.reduce(style.width ?? 1) { max($0, $1.width.rounded(.up)) }
      var baseline = 0.0
      for (index, line) in lines.enumerated() {
        // Baselines on whole pixels keep level strokes sharp.
        baseline =
          ((font.ascent + leading) * size).rounded(.up)
          + (Double(index) * (style.lineHeight ?? font.lineHeight) * size).rounded()
        let start = SIMD2((width - line.width) * style.alignment.share - line.left, baseline)
        glyphs += line.glyphs.map { PlacedGlyph($0.shape, at: start + $0.position, size: size) }
      }
      let boxes = Rectangle(
        topLeft: .zero, bottomRight: [width, max(baseline + (font.descent + leading) * size, 1)])
      extent = glyphs.reduce(boxes.pixels) { $0.union($1.bounds) }
      self.splitsWord = splitsWord
    }

    private static func printable(_ character: Character) -> [Character] {
      if character == "\t" { return Array(repeating: " ", count: 4) }
      return character.unicodeScalars.first?.properties.generalCategory == .control ? [] : [character]
    }
  }
#endif
