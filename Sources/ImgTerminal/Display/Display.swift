import ImgDSL
import ImgSystem
import ImgWorkbench

/// Draws pictures on standard output.
package struct Display {
  package let style: PreviewStyle
  private let reportedCell: PixelSize?
  private let colorRegisterCount: Int
  private let context: RenderContext

  /// For a command that reads no keys. The terminal is asked only if sixel is wanted.
  package init(style: PreviewStyle, context: RenderContext) {
    let canAsk =
      style == .sixel && Console.output.isTerminal && FileDescriptor.standardInput.isForegroundTerminal
    self.init(style: style, keyboard: canAsk ? Keyboard() : nil, context: context)
  }

  /// - Parameter keyboard: Where the terminal's replies arrive. Without it, nothing is asked.
  init(style wanted: PreviewStyle, keyboard: Keyboard?, context: RenderContext) {
    let known =
      wanted != .auto
      ? wanted : Console.output.isTerminal ? PreviewStyle.fromEnvironment() : PreviewStyle.none
    let mayUseSixel = known == nil || known == .sixel
    let mustAsk = mayUseSixel || (known?.usesGraphics == true && Self.window.pixelWidth == 0)
    let report =
      (mustAsk ? keyboard : nil).map { TerminalReport(asking: $0, aboutSixel: mayUseSixel) }
      ?? TerminalReport()
    style = known ?? (report.hasSixel ? .sixel : .blocks)
    reportedCell = report.cell
    colorRegisterCount = report.colorRegisterCount ?? IndexedPixels.colorLimit
    self.context = context
  }

  private static var window: WindowSize { FileDescriptor.standardOutput.windowSize }

  var columns: Int { min(Console.output.columns, 1000) }
  var rows: Int { Self.window.rows > 0 ? min(Self.window.rows, 1000) : 24 }

  /// The pixels of a picture in one character's place.
  var cell: PixelSize {
    guard style.usesGraphics else { return PixelSize(width: 1, height: 2) }
    let window = Self.window
    let size = PixelSize(width: window.pixelWidth / columns, height: window.pixelHeight / rows)
    return min(size.width, size.height) > 0 ? size : reportedCell ?? PixelSize(width: 8, height: 16)
  }

  /// The room for a picture between lines of text. It leaves the last few of them in view.
  package var inlineBox: PixelSize { box(columns: columns, rows: rows * 2 / 3) }

  func box(columns: Int, rows: Int) -> PixelSize {
    // xterm cuts a larger sixel picture off.
    let limit = style == .sixel ? 1000 : 4096
    let cell = cell
    return PixelSize(
      width: min(max(columns, 1) * cell.width, limit), height: min(max(rows, 1) * cell.height, limit))
  }

  /// The columns and rows that a picture covers.
  func cells(for size: PixelSize) -> (columns: Int, rows: Int) {
    let cell = cell
    return (size.width.cells(of: cell.width), size.height.cells(of: cell.height))
  }

  /// Draws at the cursor, and leaves it on the line below.
  package func show(_ canvas: Canvas) throws {
    guard style != .none else { return }
    try Console.output.write(
      try graphics(canvas, slot: nil).map { $0 + "\n" } ?? blocks(canvas).map { $0 + "\n" }.joined())
  }

  /// What draws a picture at a place on the screen, from 0. It replaces the one that was drawn in the same slot.
  func drawing(_ canvas: Canvas, row: Int, column: Int, slot: Int) throws -> String {
    guard style != .none else { return "" }
    let lines = try graphics(canvas, slot: slot).map { [$0] } ?? blocks(canvas)
    return lines.enumerated().map { Self.move(row: row + $0, column: column) + $1 }.joined()
  }

  /// What empties the screen.
  var clearing: String { (style == .kitty ? KittyGraphics.deletion : "") + "\u{1B}[2J" }

  static func move(row: Int, column: Int = 0) -> String { "\u{1B}[\(max(row, 0) + 1);\(column + 1)H" }

  /// Writes so that a terminal that can will show all of it at once.
  func present(_ frame: String) throws {
    for text in ["\u{1B}[?2026h", frame, "\u{1B}[?2026l"] { try Console.output.write(text) }
  }

  private func blocks(_ canvas: Canvas) -> [String] {
    HalfBlocks.lines(canvas, hasTrueColor: style == .blocks)
  }

  private func graphics(_ canvas: Canvas, slot: Int?) throws -> String? {
    func png() throws -> [UInt8] {
      try context.encode(canvas.image(), as: .png, options: WriteOptions(effort: 1))
    }
    switch style {
    case .kitty:
      // Compressing takes longer than a local terminal needs to read the pixels as they are.
      let isRemote = environmentVariable("SSH_CONNECTION") != nil
      return KittyGraphics.text(
        isRemote ? try png() : canvas.bytes, rawSize: isRemote ? nil : canvas.size, slot: slot)
    case .iterm:
      let file = try png()
      let size = "width=\(canvas.size.width)px;height=\(canvas.size.height)px"
      return "\u{1B}]1337;File=inline=1;size=\(file.count);\(size):\(base64(file[...]))\u{07}"
    case .sixel: return Sixel.text(canvas, registerCount: colorRegisterCount)
    case .auto, .blocks, .blocks256, .none: return nil
    }
  }
}
