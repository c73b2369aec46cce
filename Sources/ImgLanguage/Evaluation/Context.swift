import ImgSyntax

/// Where an expression is evaluated.
struct Context {
  var file: SourceFile
  var scope: Scope
  /// An image, known or not.
  var it: Value
  /// Set inside `map` and `warp`, and in the `def`s that they call.
  var pixel: PixelContext?

  func location(_ span: Span) -> SourceLocation { SourceLocation(file, span) }

  func with(it image: Value) -> Context { Context(file: file, scope: scope, it: image, pixel: pixel) }
}
