import ImgPixels

/// Plays a GIF as a browser does.
struct GIFAnimation: Sendable {
  /// The most pixels that may be drawn or cleared on the way to a frame. A small file can ask for any number.
  static let workLimit: Int = 2_000_000_000

  private let screen: PixelRect
  private let frames: [GIFFrame]
  private let steps: [CanvasPlayer.Frame]
  private let raster: Raster

  init(_ structure: GIFStructure, raster: Raster) {
    (screen, frames, self.raster) = (structure.screen, structure.frames, raster)
    steps = frames.map {
      CanvasPlayer.Frame(
        area: $0.area.intersection(structure.screen), disposal: $0.control.disposal,
        hidesAll: $0.hides(structure.screen))
    }
  }

  /// The frame, if its rows are those of the picture, in order.
  func streamedFrame(at index: Int) -> GIFFrame? {
    let frame = frames[index]
    return marks(on: index).isEmpty && frame.area == screen && !frame.isInterlaced ? frame : nil
  }

  /// A picture that is allowed to be larger than the limit may still be drawn once.
  func checkWork(toReach index: Int) throws(FileProblem) {
    let earlier = marks(on: index)
    // A row costs about as much as 32 of its pixels.
    let work = (earlier + [index]).reduce(0) { $0 + (frames[$1].area.width + 32) * frames[$1].area.height }
    guard work <= Self.workLimit || earlier.isEmpty && screen.contains(frames[index].area) else {
      throw .unsupported(
        .gif, feature: "a frame that takes more than \(Self.workLimit) pixels of drawing to reach")
    }
  }

  func makePlayer(source: ByteSource) -> CanvasPlayer {
    CanvasPlayer(raster: raster, frames: steps) { index, canvas in
      let (frame, visible) = (frames[index], steps[index].area)
      guard !visible.isEmpty else { return }
      let corner = canvas.start + visible.minY * raster.bytesPerRow + visible.minX * raster.bytesPerPixel
      let reader = try GIFFrameReader(source, frame: frame, hasAlpha: raster.layout.hasAlpha)
      for y in frame.storedRows {
        let isVisible = y < visible.height
        try reader.paintRow(
          on: corner + (isVisible ? y * raster.bytesPerRow : 0), count: isVisible ? visible.width : 0)
      }
    }
  }

  private func marks(on index: Int) -> [Int] {
    steps[index].hidesAll ? [] : CanvasPlayer.marks(of: steps, in: 0..<index, raster: raster).frames
  }
}
