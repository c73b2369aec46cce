import ImgGraph

extension FilterDescriptor {
  static let text: FilterDescriptor = {
    let (string, size, font) = (TextStyle.string, TextStyle.size, TextStyle.font)
    let color = Parameter.color("color", "The colour of the letters.", default: .white)
    let align = Parameter<TextStyle.Alignment>.choice("align", "How the lines line up.", default: .left)
    let width = Parameter.side(
      "width", "The width to wrap the lines to, which the picture then has.", of: .width)
    return FilterDescriptor(
      "text", displayName: "Text", summary: "Sets text on a transparent picture that is just large enough.",
      details: """
        `\\n` starts a new line. Lines wrap at spaces, after hyphens and between Chinese or Japanese characters, \
        and inside a word only if it is wider than `width`. Scripts that join or run right to left are set \
        properly. A character that the font lacks comes from another installed font; if none has it, it is drawn \
        as a box, with a note. Colour emoji are not drawn. For the same pixels on every machine, name a font file \
        that has all of the characters. The limit is \(TextStyle.longestText) characters.
        """,
      example:
        "blend(text(\"Wish you\\nwere here\", size: 16%, font: \"serif bold\", align: center) | shadow(3), at: center)",
      sizing: .changes, parameters: [string, size, color, font, align, width]
    ) { _, call in
      let style = TextStyle(
        size: call[size], alignment: call[align], width: call[width].map { max($0.rounded(), 1) })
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
