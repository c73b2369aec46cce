import ImgPixels

/// Plays frames that are drawn over one another, as those of GIF and PNG are.
final class CanvasPlayer: FramePlayer {
  /// What becomes of a frame's area before the next frame is drawn.
  enum Disposal: Sendable {
    case keep
    /// To transparency, as in browsers, and not to the background colour that GIF's specification names.
    case clear
    case restore
  }

  struct Frame: Sendable {
    /// Inside the picture.
    let area: PixelRect
    let disposal: Disposal
    /// Whether nothing that was there before shows while the frame does.
    let hidesAll: Bool
  }

  private let raster: Raster
  private let frames: [Frame]
  private let draw: (_ index: Int, _ canvas: ByteBuffer) throws -> Void
  /// What the last frame was drawn on, or else that frame. Someone else may hold it too.
  private var base: ByteBuffer?
  /// What is still to be cleared of `base`.
  private var stale = PixelRect.empty
  private var next = 0

  init(raster: Raster, frames: [Frame], draw: @escaping (_ index: Int, _ canvas: ByteBuffer) throws -> Void) {
    (self.raster, self.frames, self.draw) = (raster, frames, draw)
  }

  /// The frames in a range that leave a mark on the one after it, and whether anything before the range does.
  static func marks(of frames: [Frame], in range: Range<Int>, raster: Raster) -> (
    frames: [Int], keepsBase: Bool
  ) {
    var (marks, keepsBase) = ([Int](), true)
    for index in range where frames[index].disposal != .restore {
      let (frame, isCleared) = (frames[index], frames[index].disposal == .clear)
      if isCleared ? frame.area.area == raster.width * raster.height : frame.hidesAll {
        (marks, keepsBase) = ([], false)
      }
      if !isCleared || !marks.isEmpty || keepsBase && range.lowerBound > 0 { marks.append(index) }
    }
    return (marks, keepsBase)
  }

  func frame(at index: Int) throws -> ByteBuffer {
    let shown = frames[index]
    // Such a frame needs nothing of the earlier ones, and leaves nothing for the later ones.
    if shown.hidesAll, shown.disposal == .restore {
      let canvas = try ByteBuffer(count: raster.byteCount, zeroed: true)
      try draw(index, canvas)
      return canvas
    }
    let (marks, keepsBase) =
      shown.hidesAll ? ([], false) : Self.marks(of: frames, in: next..<index, raster: raster)
    var canvas = try ByteBuffer(count: raster.byteCount, zeroed: base == nil || !keepsBase)
    if let base, keepsBase {
      canvas.bytes.copyMemory(from: UnsafeRawBufferPointer(base.bytes))
      clear(stale, of: canvas)
    }
    for mark in marks {
      if frames[mark].disposal == .clear {
        clear(frames[mark].area, of: canvas)
      } else {
        try draw(mark, canvas)
      }
    }
    (base, stale, next) = (canvas, shown.disposal == .clear ? shown.area : .empty, index + 1)
    if shown.disposal == .restore { canvas = try canvas.copy() }
    try draw(index, canvas)
    return canvas
  }

  private func clear(_ area: PixelRect, of canvas: ByteBuffer) {
    for y in area.rows {
      (canvas.start + y * raster.bytesPerRow + area.minX * raster.bytesPerPixel)
        .update(repeating: 0, count: area.width * raster.bytesPerPixel)
    }
  }
}
