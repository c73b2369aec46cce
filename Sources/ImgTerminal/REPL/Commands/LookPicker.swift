import ImgDSL
import ImgWorkbench

/// A full screen of labelled thumbnails, with one of them selected.
final class LookPicker {
  /// How the thumbnails of one page lie on the screen. Sizes are in characters.
  private struct Grid {
    let columns: Int
    let rows: Int
    let cellColumns: Int
    /// With the label's row.
    let cellRows: Int

    var capacity: Int { columns * rows }
  }

  private let choices: [(label: String, subject: Subject)]
  private let previewer: Previewer
  private let display: Display
  private let keyboard: Keyboard
  private var selection: Int
  private var thumbnails: [Int: Canvas] = [:]

  init(
    choices: [(label: String, subject: Subject)], selection: Int, previewer: Previewer, display: Display,
    keyboard: Keyboard
  ) {
    self.choices = choices
    self.selection = selection
    self.previewer = previewer
    self.display = display
    self.keyboard = keyboard
  }

  /// The position of the choice, or nil if there was none.
  func pick() throws -> Int? {
    try TerminalMode.fullScreen {
      defer { try? display.present(display.clearing) }
      var (grid, drawnPage, missing) = (makeGrid(), -1, 0..<0)
      while true {
        let start = selection - selection % grid.capacity
        let page = start..<min(start + grid.capacity, choices.count)
        try display.present((start == drawnPage ? "" : display.clearing) + labels(page, grid))
        if start != drawnPage { (drawnPage, missing) = (start, page) }
        // Each appears as soon as it is ready, and a key does not wait for them.
        while let index = missing.first, try drawThumbnail(index, grid) { missing = missing.dropFirst() }
        switch keyboard.nextKey() {
        case .left: selection -= 1
        case .right: selection += 1
        case .up: selection -= selection >= grid.columns ? grid.columns : 0
        case .down: selection += grid.columns
        case .pageUp: selection -= grid.capacity
        case .pageDown: selection += grid.capacity
        case .home, .reset: selection = 0
        case .end: selection = choices.count - 1
        case .enter: return selection
        case .cancel: return nil
        case .redraw: (grid, drawnPage, thumbnails) = (makeGrid(), -1, [:])
        case .other: break
        }
        selection = selection.limited(to: 0...choices.count - 1)
      }
    }
  }

  /// The grid of up to a dozen whose thumbnails are the largest.
  private func makeGrid() -> Grid {
    let (count, image) = (min(choices.count, 12), choices[0].subject.image)
    let candidates = (1...count).map { columns in
      let rows = count.cells(of: columns)
      let room = display.box(columns: display.columns / columns - 1, rows: (display.rows - 1) / rows - 1)
      let scale = room.scale(toFit: image)
      let height = display.cells(
        for: PixelSize(width: 1, height: Int(length: Double(image.height) * scale))
      ).rows
      let grid = Grid(
        columns: columns, rows: rows, cellColumns: max(display.columns / columns, 2),
        cellRows: max(height, 1) + 1)
      return (grid: grid, scale: scale)
    }
    return candidates.dropFirst().reduce(candidates[0]) { $1.scale > $0.scale ? $1 : $0 }.grid
  }

  private func corner(of index: Int, _ grid: Grid) -> (row: Int, column: Int) {
    (index % grid.capacity / grid.columns * grid.cellRows, index % grid.columns * grid.cellColumns)
  }

  private func labels(_ page: Range<Int>, _ grid: Grid) -> String {
    let labels = page.map { index in
      let (row, column) = corner(of: index, grid)
      let label = String(choices[index].label.prefix(grid.cellColumns - 1))
      return Display.move(row: row + grid.cellRows - 1, column: column)
        + (index == selection ? "\u{1B}[7m\(label)\u{1B}[0m" : label)
    }
    let status = "\(choices[selection].label), \(selection + 1) of \(choices.count)"
    let keys = Console.output.styled("Arrows choose, Enter applies, Esc leaves", .dim)
    return labels.joined() + Display.move(row: display.rows - 1) + "\(status)   \(keys)\u{1B}[K"
  }

  /// False if it gave way to a key.
  private func drawThumbnail(_ index: Int, _ grid: Grid) throws -> Bool {
    let box = display.box(columns: grid.cellColumns - 1, rows: grid.cellRows - 1)
    let (row, column) = corner(of: index, grid)
    var frame: String
    do {
      let canvas = try Supervisor.run(label: nil, isOutdated: { [keyboard] in keyboard.hasInput }) {
        try thumbnails[index]
          ?? previewer.thumbnail(of: choices[index].subject, fitting: box, $0)
      }
      thumbnails[index] = canvas
      frame = try display.drawing(canvas, row: row, column: column, slot: index)
    } catch is Supervisor.Stopped {
      return false
    } catch {
      frame = Display.move(row: row, column: column)
      frame += Failure(error).message.printable.prefix(grid.cellColumns - 1)
    }
    try display.present(frame)
    return true
  }
}
