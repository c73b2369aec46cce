import ImgPixels
import ImgSystem

/// Plays a GIF up to a frame, as a browser does.
struct GIFAnimation: Sendable {
  /// The most pixels that may be drawn or cleared on the way to a frame. A small file can ask for any number.
  static let workLimit: Int = 2_000_000_000

  private let screen: PixelRect
  /// The earlier frames that leave a mark on the one that is shown.
  private let earlier: [GIFFrame]
  let shown: GIFFrame

  init(_ structure: GIFStructure, showing index: Int) {
    let screen = structure.screen
    var earlier: [GIFFrame] = []
    for frame in structure.frames[..<index] where frame.control.disposal != .restore {
      let isCleared = frame.control.disposal == .clear
      if isCleared ? frame.covers(screen) : frame.hides(screen) { earlier.removeAll() }
      if !(isCleared && earlier.isEmpty) { earlier.append(frame) }
    }
    shown = structure.frames[index]
    self.earlier = shown.hides(screen) ? [] : earlier
    self.screen = screen
  }

  /// Whether the rows of the frame that is shown are those of the picture, in order.
  var isStreamed: Bool { earlier.isEmpty && shown.area == screen && !shown.isInterlaced }

  /// A picture that is allowed to be larger than the limit may still be drawn once.
  func checkWork() throws(FileProblem) {
    // A row costs about as much as 32 of its pixels.
    let work = (earlier + [shown]).reduce(0) { $0 + ($1.area.width + 32) * $1.area.height }
    guard work <= Self.workLimit || earlier.isEmpty && screen.contains(shown.area) else {
      throw .unsupported(
        .gif, feature: "a frame that takes more than \(Self.workLimit) pixels of drawing to reach")
    }
  }

  func canvas(from source: ByteSource, raster: Raster) throws(FileProblem) -> ByteBuffer {
    let canvas = try ByteBuffer(count: raster.byteCount, zeroed: true)
    for (index, frame) in (earlier + [shown]).enumerated() {
      let visible = frame.area.intersection(screen)
      guard !visible.isEmpty else { continue }
      let corner = canvas.start + visible.minY * raster.bytesPerRow + visible.minX * raster.bytesPerPixel
      if index < earlier.count, frame.control.disposal == .clear {
        for y in 0..<visible.height {
          memset(corner + y * raster.bytesPerRow, 0, visible.width * raster.bytesPerPixel)
        }
        continue
      }
      let reader = try GIFFrameReader(source, frame: frame, hasAlpha: raster.layout.hasAlpha)
      for y in frame.storedRows {
        let isVisible = y < visible.height
        try reader.paintRow(
          on: corner + (isVisible ? y * raster.bytesPerRow : 0), count: isVisible ? visible.width : 0)
      }
    }
    return canvas
  }
}
