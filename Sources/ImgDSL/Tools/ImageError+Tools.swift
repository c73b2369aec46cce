import ImgFilters
import ImgLanguage
import ImgSystem

extension ImageError {
  package static func timedOut(after seconds: Double) -> ImageError {
    ImageError(
      .cancelled, "the work took longer than the limit of \(seconds.literal) s",
      remedy: .raiseTimeLimit(seconds: seconds))
  }

  /// Any error as the library's. One that has no kind of its own gets `kind`.
  package init(_ error: any Error, or kind: Kind) {
    self =
      error as? ImageError ?? (error as? RecipeError).map(ImageError.init)
      ?? ImageError(kind, describing: error)
  }
}
