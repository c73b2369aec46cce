import ImgLanguage
import ImgSyntax

extension Recipe {
  /// Whether it has an `animate` statement.
  package var animates: Bool { checked.animates }

  /// What its `animate` names, for an input that starts with this picture.
  package func animation(for input: Image, settings: RecipeSettings, in given: FileEnvironment)
    throws(ImageError)
    -> AnimationSettings?
  {
    var environment = given
    environment.host.files = try access(under: given.host.files)
    do {
      return try checked.animation(input: input.graph, overrides: settings.overrides, host: environment)
    } catch {
      throw given.host.explain(ImageError(error))
    }
  }
}

extension ImageError {
  /// The same error, saying in which frame it arose.
  package func naming(frame: Int) -> ImageError {
    guard kind != .cancelled else { return self }
    let noted = diagnostics.map { diagnostic in
      var details = diagnostic.details
      if diagnostic.isError { details.notes.append(.init("in frame \(frame)")) }
      return Recipe.Diagnostic(details)
    }
    return ImageError(kind, "frame \(frame): \(message)", hint: hint, remedy: remedy, diagnostics: noted)
  }
}
