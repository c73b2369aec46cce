import ImgRender

// These have names of their own, because overloads would break callers of the blocking methods in asynchronous code.
extension RenderContext {
  /// Renders an image, or a region of it, to sRGB pixels in memory, without blocking the task's thread.
  ///
  /// Asynchronous renders take turns, as many at a time as the context has threads. Cancelling the task stops one
  /// with an error of the kind ``ImageError/Kind/cancelled``. `progress` is called on one of the context's threads.
  public func rendered(
    _ image: Image, region: Region? = nil, channels: Bitmap.Channels = .rgba, depth: Depth = .uint8,
    progress: (@Sendable (Double) -> Void)? = nil
  ) async throws(ImageError) -> Bitmap {
    try await inTurn { (cancellation) throws(ImageError) in
      try self.render(
        image, region: region, channels: channels, depth: depth, cancellation: cancellation,
        progress: progress)
    }
  }

  /// The bytes of the file that an image, or a region of it, would be written as. It takes its turn and is cancelled
  /// as ``rendered(_:region:channels:depth:progress:)`` is.
  public func encoded(
    _ image: Image, region: Region? = nil, as format: OutputFormat, options: WriteOptions = WriteOptions(),
    progress: (@Sendable (Double) -> Void)? = nil
  ) async throws(ImageError) -> [UInt8] {
    try await inTurn { (cancellation) throws(ImageError) in
      try self.encode(
        image, region: region, as: format, options: options, cancellation: cancellation, progress: progress)
    }
  }

  /// Writes an image, or a region of it, to a file. It takes its turn and is cancelled as
  /// ``rendered(_:region:channels:depth:progress:)`` is.
  ///
  /// An existing file is replaced only once the new one is whole. Without a `format`, the path's extension decides.
  public func save(
    _ image: Image, region: Region? = nil, to path: String, format: OutputFormat? = nil,
    options: WriteOptions = WriteOptions(), progress: (@Sendable (Double) -> Void)? = nil
  ) async throws(ImageError) {
    try await inTurn { (cancellation) throws(ImageError) in
      let output = Output(image, region: region, to: try Target(path: path, as: format))
      try self.write([output], options: options, cancellation: cancellation, progress: progress)
    }
  }

  /// Writes several images, by path, in one render. It takes its turn and is cancelled as
  /// ``rendered(_:region:channels:depth:progress:)`` is.
  public func save(
    _ images: [String: Image], options: WriteOptions = WriteOptions(),
    progress: (@Sendable (Double) -> Void)? = nil
  ) async throws(ImageError) {
    try await inTurn { (cancellation) throws(ImageError) in
      try self.write(images, options: options, cancellation: cancellation, progress: progress)
    }
  }

  func inTurn<Value: Sendable>(_ work: @escaping @Sendable (Cancellation) throws(ImageError) -> Value)
    async throws(ImageError) -> Value
  {
    let (cancellation, queue) = (Cancellation(), renderer.queue)
    let outcome: Result<Value, ImageError> = await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        queue.add(cancellation: cancellation.flag) {
          continuation.resume(returning: Result { () throws(ImageError) in try work(cancellation) })
        } abandon: {
          let refusal = ImageError(.renderFailed, "the system has no thread left for a render")
          continuation.resume(returning: .failure(cancellation.isCancelled ? cancellation.error : refusal))
        }
      }
    } onCancel: {
      cancellation.cancel()
      queue.dropWork(of: cancellation.flag)
    }
    return try outcome.get()
  }
}
