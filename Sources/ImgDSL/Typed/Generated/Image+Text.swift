// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Sets text on a transparent picture that is just large enough.
  ///
  /// `\n` starts a new line. Lines wrap at spaces, after hyphens and between Chinese or Japanese characters,
  /// and inside a word only if it is wider than `width`. Scripts that join or run right to left are set
  /// properly. A character that the font lacks comes from another installed font; if none has it, it is drawn
  /// as a box, with a note. Emoji come from an installed colour font with bitmaps or layers, such as Debian's
  /// fonts-noto-color-emoji; COLRv1 and SVG fonts are not drawn. For the same pixels on every machine, name a
  /// font file that has all of the characters. To fit `height`, the size shrinks to as little as half again
  /// before a word is broken or left out. The limit is 20000 characters.
  ///
  /// - Parameters:
  ///   - string: What to write.
  ///   - size: The font size: the height of an em.
  ///   - color: The colour of the letters.
  ///   - font: A family such as "serif" or "DejaVu Sans", perhaps followed by "bold" or "italic"; or a file.
  ///   - align: How the lines line up.
  ///   - width: The width to wrap the lines to, which the picture then has.
  ///   - height: The height to fit, which the picture then has. The size shrinks until the text fits.
  ///   - lineHeight: From one line to the next, as a multiple of the size. By default, the font's own.
  ///   - spacing: Room to add between letters. It shrinks with the size.
  ///   - maxLines: The most lines. A longer text ends in an ellipsis.
  ///   - valign: Where the lines go within `height`.
  public func text(
    _ string: String,
    size: any LengthConvertible = 32,
    color: Color = .white,
    font: String = "sans-serif",
    align: Filter.TextAlignment = .left,
    width: (any LengthConvertible)? = nil,
    height: (any LengthConvertible)? = nil,
    lineHeight: Double? = nil,
    spacing: any LengthConvertible = 0,
    maxLines: Int? = nil,
    valign: Filter.VerticalAlignment = .top
  ) throws(ImageError) -> Image {
    try applying("text", [.text(string), size.parameterValue, .color(color), .text(font), .text(align.word), width.map { $0.parameterValue }, height.map { $0.parameterValue }, lineHeight.map { .number($0) }, spacing.parameterValue, maxLines.map { .integer($0) }, .text(valign.word)])
  }

  /// Makes a QR code.
  ///
  /// Natively, text beyond ASCII is marked as UTF-8. The Core Image spelling stores its bytes unmarked.
  ///
  /// - Parameters:
  ///   - message: What it says: text, or a list of bytes.
  ///   - correction: How much damage it survives: 7, 15, 25 or 30%. "L", "M", "Q" and "H" mean the same.
  ///   - scale: The width of a module, the smallest mark. It rounds to whole pixels.
  ///   - margin: The clear border that scanners need, in modules.
  ///   - color: The colour of the marks.
  ///   - background: The colour around them.
  public func qrCode(
    _ message: String,
    correction: Filter.QRCorrection = .medium,
    scale: any LengthConvertible = 8,
    margin: Int = 4,
    color: Color = .black,
    background: Color = .white
  ) throws(ImageError) -> Image {
    try applying("qr_code", [.text(message), .text(correction.word), scale.parameterValue, .integer(margin), .color(color), .color(background)])
  }

  /// Makes a QR code of dots, with rounded markers and room for a logo.
  ///
  /// Error correction makes up for the hole, so that is at most a third of the width at `high`, a quarter at
  /// `quartile`, and nothing below. The shapes are a guess at Core Image's.
  ///
  /// - Parameters:
  ///   - message: What it says: text, or a list of bytes.
  ///   - correction: How much damage it survives: 7, 15, 25 or 30%. "L", "M", "Q" and "H" mean the same.
  ///   - scale: The width of a module. It rounds to whole pixels.
  ///   - margin: The clear border that scanners need, in modules.
  ///   - markers: Which square markers are rounded: 0 for none, 1 for the three corners, 2 for all.
  ///   - dots: Whether the data is drawn as dots.
  ///   - hole: The share of its width to leave clear in the middle, for a logo.
  ///   - color: The colour of the marks.
  ///   - background: The colour around them.
  public func roundedQrCode(
    _ message: String,
    correction: Filter.QRCorrection = .high,
    scale: any LengthConvertible = 12,
    margin: Int = 4,
    markers: Int = 2,
    dots: Bool = true,
    hole: Double = 0,
    color: Color = .black,
    background: Color = .white
  ) throws(ImageError) -> Image {
    try applying("rounded_qr_code", [.text(message), .text(correction.word), scale.parameterValue, .integer(margin), .integer(markers), .boolean(dots), .number(hole), .color(color), .color(background)])
  }

  /// Makes an Aztec code, the square one on tickets.
  ///
  /// - Parameters:
  ///   - message: What it says: text, or a list of bytes.
  ///   - correction: The least percentage of the code to spend on error correction.
  ///   - layers: The rings of data. By default, as few as will do.
  ///   - compact: Whether to use the form with a smaller core and at most 4 layers. By default, if it will do.
  ///   - scale: The width of a module, the smallest mark. It rounds to whole pixels.
  ///   - margin: The clear border that scanners need, in modules.
  ///   - color: The colour of the marks.
  ///   - background: The colour around them.
  public func aztecCode(
    _ message: String,
    correction: Int = 23,
    layers: Int? = nil,
    compact: Bool? = nil,
    scale: any LengthConvertible = 8,
    margin: Int = 2,
    color: Color = .black,
    background: Color = .white
  ) throws(ImageError) -> Image {
    try applying("aztec_code", [.text(message), .integer(correction), layers.map { .integer($0) }, compact.map { .boolean($0) }, scale.parameterValue, .integer(margin), .color(color), .color(background)])
  }

  /// Makes a PDF417 barcode, the stacked one on boarding passes.
  ///
  /// A row is three modules high. Given columns and rows take precedence over limits on the size.
  ///
  /// - Parameters:
  ///   - message: What it says: text, or a list of bytes.
  ///   - columns: The columns of data.
  ///   - rows: The rows.
  ///   - correction: The level of error correction. By default, it suits the message.
  ///   - aspect: The width over the height to come closest to.
  ///   - compact: Whether to leave out the right-hand row markers and stop pattern.
  ///   - scale: The width of a module, the smallest mark. It rounds to whole pixels.
  ///   - margin: The clear border that scanners need, in modules.
  ///   - color: The colour of the marks.
  ///   - background: The colour around them.
  public func pdf417(
    _ message: String,
    columns: Int? = nil,
    rows: Int? = nil,
    correction: Int? = nil,
    aspect: Double = 3,
    compact: Bool = false,
    scale: any LengthConvertible = 3,
    margin: Int = 2,
    color: Color = .black,
    background: Color = .white
  ) throws(ImageError) -> Image {
    try applying("pdf417", [.text(message), columns.map { .integer($0) }, rows.map { .integer($0) }, correction.map { .integer($0) }, .number(aspect), .boolean(compact), scale.parameterValue, .integer(margin), .color(color), .color(background)])
  }

  /// Makes a Code 128 barcode, the common one on labels and parcels.
  ///
  /// Text must be within Latin-1. The margin is on all four sides.
  ///
  /// - Parameters:
  ///   - message: What it says: text, or a list of bytes.
  ///   - height: The height of the bars.
  ///   - scale: The width of a module, the smallest mark. It rounds to whole pixels.
  ///   - margin: The clear border that scanners need, in modules.
  ///   - color: The colour of the marks.
  ///   - background: The colour around them.
  public func code128(
    _ message: String,
    height: any LengthConvertible = 80,
    scale: any LengthConvertible = 2,
    margin: Int = 10,
    color: Color = .black,
    background: Color = .white
  ) throws(ImageError) -> Image {
    try applying("code128", [.text(message), height.parameterValue, scale.parameterValue, .integer(margin), .color(color), .color(background)])
  }
}
