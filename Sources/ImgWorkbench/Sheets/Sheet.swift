import ImgDSL
import ImgGraph
import ImgSystem

/// A grid of thumbnails, each with a label under it.
struct Sheet {
  /// The sheet is put together in memory.
  private static let pixelLimit: Int = 100_000_000
  private static let ink: Canvas.Shade = [235, 235, 235]

  /// The room for one thumbnail.
  let cell: PixelSize
  private(set) var canvas: Canvas
  private let columns: Int
  private let textScale: Int
  private let gap: Int
  private let pitch: PixelSize

  /// - Parameters:
  ///   - bounds: Of each picture at full size. There is at least one.
  ///   - side: The most that a thumbnail may measure either way.
  ///   - columns: By default, enough for a sheet that is wider than it is high, with few empty places.
  init(bounds: [PixelRect], side: Int, columns wanted: Int?) throws(ImageError) {
    let square = PixelSize(width: side, height: side)
    func largest(_ length: (PixelRect) -> Int) -> Int {
      max(bounds.map { Int(saturating: Double(length($0)) * square.scale(toFit: $0)) }.max() ?? 1, 1)
    }
    cell = PixelSize(width: largest(\.width), height: largest(\.height))
    let rows = max(Int(Double(bounds.count * 2 / 3).squareRoot()), 1)
    columns = min(wanted ?? bounds.count.dividedRoundingUp(by: rows), bounds.count)
    textScale = (cell.width / 160 + 1).clamped(to: 1...max(side / 160, 1))
    gap = 6 * textScale
    // A narrow thumbnail still has room for a filter's name.
    let width = max(cell.width, 12 * LabelFont.advance * textScale)
    pitch = PixelSize(width: width + gap, height: cell.height + LabelFont.height * textScale + gap / 2 + gap)
    let size = PixelSize(
      width: gap + columns * pitch.width,
      height: gap + bounds.count.dividedRoundingUp(by: columns) * pitch.height)
    guard size.width * size.height <= Self.pixelLimit else {
      throw ImageError(
        .invalidArgument,
        "the sheet would be \(size.width) x \(size.height) pixels, and the limit is \(Self.pixelLimit) in all",
        hint: "make the cells smaller")
    }
    canvas = Canvas(size: size)
  }

  /// The thumbnail is no larger than `cell`.
  mutating func draw(_ thumbnail: Canvas, label: String, at index: Int) {
    let (left, top) = (gap + index % columns * pitch.width, gap + index / columns * pitch.height)
    let width = pitch.width - gap
    canvas.draw(
      thumbnail, x: left + (width - thumbnail.size.width) / 2,
      y: top + (cell.height - thumbnail.size.height) / 2)
    // A long label is set smaller first, and then loses its middle.
    let scale = (width / max(label.count * LabelFont.advance, 1)).clamped(to: 1...textScale)
    let room = width / (LabelFont.advance * scale)
    let text = label.count <= room ? label : "\(label.prefix(room / 2 - 1))..\(label.suffix(room / 2 - 1))"
    let start = left + (width - text.count * LabelFont.advance * scale + scale) / 2
    for dot in LabelFont.dots(of: text) {
      let y = top + cell.height + gap / 2 + dot.y * scale
      canvas.fill(PixelRect(x: start + dot.x * scale, y: y, width: scale, height: scale), with: Self.ink)
    }
  }
}
