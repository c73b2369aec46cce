/// Some 8-bit pixels in memory that someone else owns.
package struct PixelRun {
  private let start: UnsafePointer<UInt8>
  private let channelCount: Int
  let count: Int

  package init(_ start: UnsafePointer<UInt8>, count: Int, layout: ChannelLayout) {
    self.start = start
    self.count = count
    channelCount = layout.count
  }

  @inline(__always) subscript(index: Int) -> ColorPalette.Color {
    let pixel = start + index &* channelCount
    return switch channelCount {
    case 3: ColorPalette.Color(pixel[0], pixel[1], pixel[2], 255)
    case 4: ColorPalette.Color(pixel[0], pixel[1], pixel[2], pixel[3])
    default: ColorPalette.Color(pixel[0], pixel[0], pixel[0], channelCount == 2 ? pixel[1] : 255)
    }
  }
}

extension ColorPalette.Color {
  /// The four channels as one number, for comparing and hashing.
  @inline(__always) var packed: UInt32 { unsafeBitCast(self, to: UInt32.self).littleEndian }
}
