import ImgCodecs
import ImgPixels

/// An immutable description of a moving picture: an ``Image`` for each frame, and how long each is shown.
///
/// Like an image, it computes no pixels. A ``RenderContext`` writes it, a few frames at a time.
///
/// ```swift
/// let small = try Animation(contentsOf: "in.gif").map { image, _ in try image.resize(width: 240) }
/// try RenderContext().write(small, to: "out.webp")
/// ```
public struct Animation: Sendable {
  /// Where a frame stands in its animation. A recipe has the same four values.
  public struct Moment: Hashable, Sendable {
    /// The frame's number, from 0.
    public let frame: Int
    /// The number of frames.
    public let frameCount: Int
    /// When the frame appears, in seconds.
    public let time: Double
    /// `frame / frameCount`, which stays below 1, so that a loop joins up.
    public var progress: Double { Double(frame) / Double(frameCount) }
  }

  /// Makes a frame. The host's context and cancellation are those of the render that asks for it.
  typealias Maker = @Sendable (_ frame: Int, RecipeHost) throws -> Image

  package let timeline: Timeline
  let make: Maker

  /// The number of frames. A still has 1.
  public var frameCount: Int { timeline.frameCount }
  /// How long each frame is shown, in seconds. As in browsers, a file's delay of 10 ms or less counts as 100 ms.
  public var delays: [Double] { timeline.delays.map(\.seconds) }
  /// The seconds that one play takes.
  public var duration: Double { timeline.duration }
  /// How many times it plays. 0 is for ever.
  public var loopCount: Int { timeline.loopCount }

  /// Opens an animated GIF, PNG, WebP, AVIF or JPEG XL file. Any other picture gives one frame, as does a
  /// ``ReadOptions/frame``.
  ///
  /// No pixel is decoded yet. The file stays open, and frames that are rendered in order are decoded in one pass.
  public init(contentsOf path: String, options: ReadOptions = ReadOptions()) throws(ImageError) {
    let file = try ImageError.reading { try ImageFile(path: path, options: options.animationOptions) }
    try self.init(file, at: path, options: options, isWhole: options.frame == nil)
  }

  /// Reads the bytes of a file.
  public init(encoded bytes: some Sequence<UInt8>, options: ReadOptions = ReadOptions()) throws(ImageError) {
    let file = try ImageError.reading {
      try ImageFile(bytes: Array(bytes), options: options.animationOptions)
    }
    try self.init(file, at: "", options: options, isWhole: options.frame == nil)
  }

  /// Makes an animation of one frame, for a recipe's `animate` to make more of.
  public init(_ still: Image) { self.init(timeline: .still) { _, _ in still } }

  /// Makes an animation whose frames a function describes.
  ///
  /// - Parameters:
  ///   - frameCount: From 1 to 100,000.
  ///   - framesPerSecond: From 0.01 to 1000.
  ///   - loopCount: How many times it plays, up to 65,535. 0 is for ever.
  ///   - image: Is called when a frame is needed, on any thread, and may be called again for the same frame. Every
  ///     frame must have the size of the first.
  public init(
    frameCount: Int, framesPerSecond: Double, loopCount: Int = 0,
    image: @escaping @Sendable (Moment) throws -> Image
  ) throws(ImageError) {
    let limits = [
      ("frameCount", frameCount, 1...Timeline.frameLimit), ("loopCount", loopCount, 0...Timeline.loopLimit),
    ]
    for (name, value, range) in limits where !range.contains(value) {
      throw ImageError(
        .invalidArgument, "\(name) must be from \(range.lowerBound) to \(range.upperBound), not \(value)")
    }
    guard FrameDelay.rateRange.contains(framesPerSecond) else {
      throw ImageError(.invalidArgument, "framesPerSecond must be from 0.01 to 1000, not \(framesPerSecond)")
    }
    let timeline = Timeline(frameCount: frameCount, framesPerSecond: framesPerSecond, loopCount: loopCount)
    self.init(timeline: timeline) { frame, _ in try image(Moment(frame, in: timeline)) }
  }

  init(timeline: Timeline, make: @escaping Maker) { (self.timeline, self.make) = (timeline, make) }

  /// - Parameter isWhole: False for only the frame at which the file was opened.
  package init(_ file: ImageFile, at path: String, options: ReadOptions, isWhole: Bool) throws(ImageError) {
    guard isWhole, let timeline = file.timeline else {
      self.init(Image(file, at: path, options: options))
      return
    }
    try ImageError.reading { try file.checkLength(maxPixels: options.maximumPixels) }
    self.init(timeline: timeline) { frame, _ in Image(frame: frame, of: file, at: path, options: options) }
  }

  /// One frame, counted from 0, as a player shows it.
  public func image(at frame: Int) throws(ImageError) -> Image {
    guard (0..<frameCount).contains(frame) else {
      throw ImageError(
        .invalidArgument, "there is no frame \(frame)", hint: "it has frames 0 to \(frameCount - 1)")
    }
    return try image(at: frame, host: RecipeHost())
  }

  package func image(at frame: Int, host: RecipeHost) throws(ImageError) -> Image {
    do { return try make(frame, host) } catch { throw ImageError(error, or: .renderFailed) }
  }

  /// An animation with the same timing, whose frames a function makes from this one's.
  ///
  /// The function is called when a frame is needed, on any thread, and may be called again for the same frame.
  public func map(_ transform: @escaping @Sendable (Image, Moment) throws -> Image) -> Animation {
    Animation(timeline: timeline) { [timeline, make] frame, host in
      try transform(make(frame, host), Moment(frame, in: timeline))
    }
  }
}

extension Animation.Moment {
  fileprivate init(_ frame: Int, in timeline: Timeline) {
    self.init(frame: frame, frameCount: timeline.frameCount, time: timeline.moment(ofFrame: frame).time)
  }
}
