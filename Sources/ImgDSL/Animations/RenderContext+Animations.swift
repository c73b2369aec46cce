import ImgPixels

// A call whose argument is just `.init(...)` still means an image.
extension RenderContext {
  /// Writes an animation to a GIF, PNG, WebP or AVIF file. An existing file is replaced only once the new one is whole.
  ///
  /// Without a `format`, the path's extension decides. An animation of one frame is written as a still, in any format.
  /// What the frames have in common is computed once.
  @_disfavoredOverload
  public func write(
    _ animation: Animation, to path: String, format: OutputFormat? = nil,
    options: WriteOptions = WriteOptions(),
    cancellation: Cancellation? = nil, progress: ((Double) -> Void)? = nil
  ) throws(ImageError) {
    _ = try write(
      animation, to: Target(path: path, as: format), options: options, cancellation: cancellation,
      progress: progress)
  }

  /// The bytes of the file that an animation would be written as.
  @_disfavoredOverload
  public func encode(
    _ animation: Animation, as format: OutputFormat, options: WriteOptions = WriteOptions(),
    cancellation: Cancellation? = nil, progress: ((Double) -> Void)? = nil
  ) throws(ImageError) -> [UInt8] {
    let target = Target(destination: .memory, format: format.codec)
    return try write(animation, to: target, options: options, cancellation: cancellation, progress: progress)
      .writers[0].bytes
  }

  /// Writes an animation to a file. It takes its turn and is cancelled as
  /// ``rendered(_:region:channels:depth:progress:)`` is.
  @_disfavoredOverload
  public func save(
    _ animation: Animation, to path: String, format: OutputFormat? = nil,
    options: WriteOptions = WriteOptions(),
    progress: (@Sendable (Double) -> Void)? = nil
  ) async throws(ImageError) {
    try await inTurn { (cancellation) throws(ImageError) in
      try self.write(
        animation, to: path, format: format, options: options, cancellation: cancellation, progress: progress)
    }
  }

  /// The bytes of the file that an animation would be written as. It takes its turn and is cancelled as
  /// ``rendered(_:region:channels:depth:progress:)`` is.
  @_disfavoredOverload
  public func encoded(
    _ animation: Animation, as format: OutputFormat, options: WriteOptions = WriteOptions(),
    progress: (@Sendable (Double) -> Void)? = nil
  ) async throws(ImageError) -> [UInt8] {
    try await inTurn { (cancellation) throws(ImageError) in
      try self.encode(animation, as: format, options: options, cancellation: cancellation, progress: progress)
    }
  }

  package func write(
    _ animation: Animation, to target: Target, options: WriteOptions, cancellation: Cancellation? = nil,
    progress: ((Double) -> Void)? = nil
  ) throws(ImageError) -> WriteReport {
    try write(animation.timeline, options: options, cancellation: cancellation, progress: progress) {
      frame, host in
      [Output(try animation.image(at: frame, host: host), to: target)]
    }
  }

  /// Writes a still or an animation. No file is replaced until every frame of every output has been rendered.
  ///
  /// - Parameter frames: Gives a frame's outputs, which are the same but for their images. It is called by one thread
  ///   at a time, with the host under which to measure.
  package func write(
    _ timeline: Timeline, options: WriteOptions, cancellation: Cancellation? = nil,
    progress: ((Double) -> Void)? = nil, frames: @escaping (_ frame: Int, RecipeHost) throws -> [Output]
  ) throws(ImageError) -> WriteReport {
    do {
      guard timeline.isAnimated else {
        let outputs = try frames(0, RecipeHost(context: self, cancellation: cancellation))
        return try write(outputs, options: options, cancellation: cancellation, progress: progress)
      }
      return try AnimationRender(
        timeline: timeline, options: options, context: self, cancellation: cancellation, frames: frames
      ).run { progress?($0) }
    } catch {
      throw ImageError(error, or: .renderFailed)
    }
  }
}
