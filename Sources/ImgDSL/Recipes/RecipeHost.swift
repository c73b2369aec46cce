/// What a recipe gets from outside while it is read and applied.
///
/// ```swift
/// let host = RecipeHost(context: context, cancellation: Cancellation(timeout: 5), files: .folder("/srv/assets"))
/// let result = try photo.applying(Recipe(text, host: host), host: host)
/// ```
public struct RecipeHost: Sendable {
  /// Measures pixels for `mean`, `trim` and the like, with its threads and its limits. Its cache spares a later render
  /// decoding the picture again. Nil means a context with the default limits, for that measurement alone.
  public var context: RenderContext?
  /// Stops the evaluation, and any measurement in it.
  public var cancellation: Cancellation?
  /// Which files the recipe may read.
  public var files: FileAccess
  /// Below 1, the results are smaller by this factor, and quicker to render. They look like the full-size ones, shrunk,
  /// but are not exact. The recipe still sees its pictures' full sizes.
  public var previewScale: Double
  /// The frame to read of an animation or a document that the recipe loads without naming one. Nil means that of
  /// the input's ``ReadOptions``, and failing that an animation follows the recipe's `time`.
  public var frame: Int?

  /// Makes a host. By default it restricts nothing.
  public init(
    context: RenderContext? = nil, cancellation: Cancellation? = nil, files: FileAccess = .unrestricted,
    previewScale: Double = 1, frame: Int? = nil
  ) {
    self.context = context
    self.cancellation = cancellation
    self.files = files
    self.previewScale = previewScale
    self.frame = frame
  }

  /// Once it has been cancelled, that is the cause of any error.
  package func explain(_ error: ImageError) -> ImageError {
    cancellation.flatMap { $0.isCancelled ? $0.error : nil } ?? error
  }

  func validate() throws(ImageError) {
    guard previewScale > 0, previewScale <= 1 else {
      throw ImageError(.invalidArgument, "previewScale must be above 0 and at most 1, not \(previewScale)")
    }
  }
}
