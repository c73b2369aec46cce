#if canImport(CFonts)
  import CFonts

  /// Text with no line break in it, with each character's font, script and direction worked out.
  struct Paragraph {
    /// What must stay the same along a run of characters that are shaped together.
    private struct Attributes {
      let font: Font
      let script: hb_script_t
      /// The Unicode embedding level: odd from right to left.
      let level: FriBidiLevel

      func matches(_ other: Attributes) -> Bool {
        font === other.font && script == other.script && level == other.level
      }
    }

    let characters: [Character]
    /// The room between letters, in ems.
    let spacing: Double
    /// The index in `scalars` of each character, and then their count.
    private let starts: [Int]
    private let scalars: [UInt32]
    private let attributes: [Attributes]

    init(_ characters: [Character], fonts: FontStack, spacing: Double) {
      let scalars = characters.flatMap { $0.unicodeScalars.map(\.value) }
      let starts = characters.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.unicodeScalars.count) }
      let levels = Self.levels(of: scalars)
      // Spaces, digits and punctuation go with the letters before them, or at the start with those after.
      let shared = [HB_SCRIPT_COMMON, HB_SCRIPT_INHERITED, HB_SCRIPT_UNKNOWN]
      let scripts = starts.dropLast().map {
        harfBuzz.hb_unicode_script(harfBuzz.hb_unicode_funcs_get_default(), scalars[$0])
      }
      var script = scripts.first { !shared.contains($0) } ?? HB_SCRIPT_COMMON
      attributes = characters.indices.map { index in
        if !shared.contains(scripts[index]) { script = scripts[index] }
        return Attributes(
          font: fonts.font(for: characters[index]), script: script, level: levels[starts[index]])
      }
      self.characters = characters
      self.spacing = spacing
      self.scalars = scalars
      self.starts = starts
    }

    /// How far each character moves the pen, in ems, if the paragraph is set on one line.
    var advances: [Double] {
      var byScalar = [Double](repeating: 0, count: scalars.count)
      for glyph in glyphs(of: characters.indices) { byScalar[glyph.cluster] += glyph.advance + glyph.spacing }
      return characters.indices.map { byScalar[starts[$0]..<starts[$0 + 1]].reduce(0, +) }
    }

    /// The glyphs of some characters set as a line, from left to right.
    func glyphs(of line: Range<Int>) -> [Font.Shaped] {
      let text = scalars[starts[line.lowerBound]..<starts[line.upperBound]]
      return visualRuns(of: line).flatMap { run in
        let style = attributes[run.lowerBound]
        return style.font.shape(
          starts[run.lowerBound]..<starts[run.upperBound], of: text, script: style.script,
          isRightToLeft: style.level % 2 == 1,
          // Room between its letters would break the joins.
          spacing: style.script == HB_SCRIPT_ARABIC ? 0 : spacing)
      }
    }

    private func visualRuns(of line: Range<Int>) -> [Range<Int>] {
      let cuts = line.filter { $0 == line.lowerBound || !attributes[$0].matches(attributes[$0 - 1]) }
      var runs = zip(cuts, cuts.dropFirst() + [line.upperBound]).map { $0..<$1 }
      // Rule L2 of the Unicode bidirectional algorithm: from the deepest level up, reverse what is that deep.
      let deepest = runs.map { attributes[$0.lowerBound].level }.max() ?? 0
      for level in stride(from: deepest, to: 0, by: -1) {
        var start = 0
        for end in 0...runs.count where end == runs.count || attributes[runs[end].lowerBound].level < level {
          runs[start..<end].reverse()
          start = end + 1
        }
      }
      return runs
    }

    private static func levels(of scalars: [UInt32]) -> [FriBidiLevel] {
      let count = FriBidiStrIndex(scalars.count)
      var types = [FriBidiCharType](repeating: FriBidiCharType(0), count: scalars.count)
      var brackets = [FriBidiBracketType](repeating: 0, count: scalars.count)
      var levels = [FriBidiLevel](repeating: 0, count: scalars.count)
      var direction = FriBidiParType(UInt32(FRIBIDI_MASK_NEUTRAL))
      friBidi.fribidi_get_bidi_types(scalars, count, &types)
      friBidi.fribidi_get_bracket_types(scalars, count, types, &brackets)
      _ = friBidi.fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, &levels)
      return levels
    }
  }
#endif
