#if canImport(CFonts)
  /// One line's glyphs, with its reach in pixels from where the pen starts.
  struct TextLine {
    private(set) var glyphs: [(shape: GlyphShape, position: SIMD2<Double>)] = []
    private(set) var left: Double = 0
    private var right: Double = 0
    /// Its part of its paragraph.
    let range: Range<Int>

    init(_ range: Range<Int>, of paragraph: Paragraph, size: Double) {
      self.range = range
      var (pen, spacing) = (0.0, 0.0)
      for glyph in paragraph.glyphs(of: range) {
        let position = SIMD2(pen + glyph.offset.x, -glyph.offset.y) * size
        (pen, spacing) = (pen + glyph.advance + glyph.spacing, glyph.spacing)
        guard let bounds = glyph.shape.bounds else { continue }
        glyphs.append((glyph.shape, position))
        left = min(left, position.x + bounds.topLeft.x * size)
        right = max(right, position.x + bounds.bottomRight.x * size)
      }
      right = max(right, (pen - spacing) * size)
    }

    var width: Double { right - left }
  }

  extension Paragraph {
    /// Its first lines. `splitsWord` is set if a word had to be broken.
    func lines(width: Double?, size: Double, atMost limit: Int, splitsWord: inout Bool) -> [TextLine] {
      let all = characters.indices
      guard let width, !all.isEmpty else { return [TextLine(all, of: self, size: size)] }
      let (breaking, advances) = (LineBreaking(characters: characters), advances)
      var (lines, start): ([TextLine], Int) = ([], 0)
      while start < all.upperBound, lines.count < limit {
        var used = -spacing * size
        let excess = all[start...].first { index in
          used += advances[index] * size
          return used > width && !LineBreaking.isSpace(characters[index])
        }
        var end = excess.map { breaking.end(from: start, limit: $0) } ?? all.upperBound
        var line = TextLine(breaking.trimmed(start..<end), of: self, size: size)
        // Set by itself, and with ink that overhangs, a line can be a little wider than was measured.
        for _ in 0..<4 where line.width > width && line.range.count > 1 {
          end = breaking.end(from: start, limit: line.range.upperBound - 1)
          line = TextLine(breaking.trimmed(start..<end), of: self, size: size)
        }
        lines.append(line)
        splitsWord = splitsWord || breaking.isInsideWord(end)
        start = all[end...].first { !LineBreaking.isSpace(characters[$0]) } ?? all.upperBound
      }
      return lines
    }

    /// One of its lines with an ellipsis after it, less the words that leave that no room.
    func cutShort(_ line: TextLine, width: Double?, size: Double, fonts: FontStack) -> TextLine {
      let (breaking, start) = (LineBreaking(characters: characters), line.range.lowerBound)
      var kept = breaking.trimmed(line.range)
      // Where a long word would leave most of the line empty, as much of it is shown as fits.
      let cutsWord = line.width < (width ?? 0) / 2
      if cutsWord, let width {
        var (used, advances) = (0.0, advances[start...])
        while used <= width, let advance = advances.popFirst() { used += advance * size }
        kept = breaking.trimmed(start..<advances.startIndex)
      }
      while true {
        var text = Array(characters[kept])
        if let last = text.last, ".,;:".contains(last) { text.removeLast() }
        let paragraph = Paragraph(text + ["…"], fonts: fonts, spacing: spacing)
        let shortened = TextLine(paragraph.characters.indices, of: paragraph, size: size)
        guard let width, shortened.width > width, !kept.isEmpty else { return shortened }
        let last = kept.upperBound - 1
        kept = breaking.trimmed(
          start..<(cutsWord || last == start ? last : breaking.end(from: start, limit: last)))
      }
    }
  }
#endif
