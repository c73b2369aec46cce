import ImgDSL

extension OutputFormat {
  static let animated: [OutputFormat] = [.png, .gif, .webp, .avif].filter(\.isAvailable)
}

extension Animation {
  /// Frames whose RGBA pixels a function of the frame, x and y gives.
  init(count: Int, width: Int = 48, height: Int = 32, loopCount: Int = 0, pixel: (Int, Int, Int) -> [UInt8])
    throws
  {
    let images = try (0..<count).map { frame in
      let bytes = (0..<width * height).flatMap { pixel(frame, $0 % width, $0 / width) }
      return Image(try Bitmap(width: width, height: height, channels: .rgba, bytes: bytes))
    }
    try self.init(frameCount: count, framesPerSecond: 20, loopCount: loopCount) { images[$0.frame] }
  }

  init(_ text: String, on input: Image) throws { self = try Animation(input).applying(Recipe(text)) }

  /// Each frame's RGBA bytes.
  func frames() throws -> [[UInt8]] {
    let context = RenderContext(threadCount: 1, cacheLimit: 0)
    return try (0..<frameCount).map { try context.render(image(at: $0)).bytes }
  }

  func bytes(as format: OutputFormat, options: WriteOptions = WriteOptions(isLossless: true)) throws
    -> [UInt8]
  {
    try RenderContext(threadCount: 2).encode(self, as: format, options: options)
  }

  /// What reading its file gives.
  func reread(as format: OutputFormat, options: WriteOptions = WriteOptions(isLossless: true)) throws
    -> Animation
  {
    try Animation(encoded: bytes(as: format, options: options))
  }
}

/// An opaque colour that looks random, of far more than a palette holds.
func speckle(_ x: Int, _ y: Int) -> [UInt8] {
  let mixed =
    UInt32(truncatingIfNeeded: (x &* 7919 &+ y &* 104_729 &+ 1) &* (x &* 31 &+ y &* 17 &+ 5)) &* 2_654_435_761
  return [UInt8(mixed >> 24), UInt8(mixed >> 16 & 255), UInt8(mixed >> 8 & 255), 255]
}
