import ImgPixels

/// Where a frame lies in a GIF file and in the picture, and how it is shown.
struct GIFFrame: Sendable {
  /// What a graphic control extension says of the frame after it.
  struct Control: Sendable {
    var disposal = CanvasPlayer.Disposal.keep
    /// In hundredths of a second.
    var delay = 0
    var transparentIndex: Int?
  }

  /// Of the frame's descriptor.
  let offset: Int
  /// Of the byte after its data.
  let end: Int
  let area: PixelRect
  let isInterlaced: Bool
  /// Where its own palette lies, or else the file's.
  let palette: Range<Int>?
  let control: Control

  /// The frame's rows, in the order in which they are stored.
  var storedRows: some Sequence<Int> {
    let passes = isInterlaced ? [(0, 8), (4, 8), (2, 4), (1, 2)] : [(0, 1)]
    return passes.map { stride(from: $0, to: area.height, by: $1) }.joined()
  }

  func covers(_ screen: PixelRect) -> Bool { area.contains(screen) }

  /// Whether nothing that was there before shows while the frame does.
  func hides(_ screen: PixelRect) -> Bool { covers(screen) && control.transparentIndex == nil }
}

extension GIFFrame.Control {
  init(_ bytes: [UInt8]) throws(FileProblem) {
    guard bytes.count >= 4 else { throw .damaged(.gif, cause: "a frame's control block is invalid") }
    // Some old programs write 4 for 3, and browsers follow them.
    disposal =
      switch bytes[0] >> 2 & 7 {
      case 2: .clear
      case 3, 4: .restore
      default: .keep
      }
    delay = bytes.unsigned(at: 1, size: 2)
    transparentIndex = bytes[0] & 1 == 1 ? Int(bytes[3]) : nil
  }
}
