import ImgGraph

extension FilterDescriptor {
  static let text: FilterDescriptor = {
    let (string, size, font) = (TextStyle.string, TextStyle.size, TextStyle.font)
    let color = Parameter.color("color", "The colour of the letters.", default: .white)
    let align = Parameter<TextStyle.Alignment>.choice("align", "How the lines line up.", default: .left)
    let width = Parameter.side(
      "width", "The width to wrap the lines to, which the picture then has.", of: .width)
    let height = Parameter.side(
      "height", "The height to fit, which the picture then has. The size shrinks until the text fits.",
      of: .height)
    let lineHeight = Parameter.number(
      "line_height", "From one line to the next, as a multiple of the size. By default, the font's own.",
      limits: 0.1...10, slider: 0.8...2
    ).optional
    let spacing = Parameter.length(
      "spacing", "Room to add between letters. It shrinks with the size.", default: 0, limits: -1e4...1e4,
      slider: -5...20)
    let mostLines = Parameter.integer(
      "max_lines", "The most lines. A longer text ends in an ellipsis.", limits: 1...1e6, slider: 1...10
    ).optional
    let valign = Parameter<TextStyle.VerticalAlignment>.choice(
      "valign", "Where the lines go within `height`.", default: .top)
    return FilterDescriptor(
      "text", displayName: "Text", summary: "Sets text on a transparent picture that is just large enough.",
      details: """
        `\\n` starts a new line. Lines wrap at spaces, after hyphens and between Chinese or Japanese characters, \
        and inside a word only if it is wider than `width`. Scripts that join or run right to left are set \
        properly. A character that the font lacks comes from another installed font; if none has it, it is drawn \
        as a box, with a note. Emoji come from an installed colour font with bitmaps or layers, such as Debian's \
        fonts-noto-color-emoji; COLRv1 and SVG fonts are not drawn. For the same pixels on every machine, name a font \
        file that has all of the characters. To fit `height`, the size shrinks to as little as half again before a \
        word is broken or left out. The limit is \(TextStyle.longestText) characters.
        """,
      example:
        "blend(text(\"Wish you\\nwere here\", size: 16%, font: \"serif bold\", align: center) | shadow(3), at: center)",
      sizing: .changes,
      parameters: [string, size, color, font, align, width, height, lineHeight, spacing, mostLines, valign]
    ) { _, call in
      let style = TextStyle(
        size: call[size], alignment: call[align], width: call[width].map { max($0.rounded(), 1) },
        height: call[height].map { max($0.rounded(), 1) }, lineHeight: call[lineHeight],
        spacing: call[spacing],
        mostLines: call[mostLines], verticalAlignment: call[valign])
      return try style.image(color: call[color], call: call)
    }
  }()

  static let coreImageText: FilterDescriptor = {
    let scale = Parameter.number(
      "scale", "What the size is multiplied by.", default: 1, limits: 0...1e3, slider: 1...4,
      key: "inputScaleFactor")
    let padding = Parameter.length(
      "padding", "Transparent pixels to add on every side.", default: 0, limits: 0...200, slider: 0...200,
      key: "inputPadding")
    return FilterDescriptor(
      nil, coreImage: "CITextImageGenerator", displayName: "Black text",
      summary: "Sets black text on transparency.",
      details: "A font that is not installed is replaced by fontconfig's substitute for it, with a note.",
      example: "CITextImageGenerator(inputText: \"Hello\", inputFontName: \"serif\", inputFontSize: 64)",
      nativeEquivalent: "text(string, size, black, font)",
      parameters: [TextStyle.string, TextStyle.font, TextStyle.size, scale, padding]
    ) { _, call in
      let size = min(call[TextStyle.size] * call[scale], TextStyle.largestSize)
      let image = try TextStyle(size: size, alignment: .left, width: nil).image(color: .black, call: call)
      return image.framed(by: image.extent.outset(by: Int(saturating: call[padding]))).movedToOrigin()
    }
  }()
}
