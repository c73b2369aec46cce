import ImgSyntax

/// What a check learns of a recipe, apart from its errors.
struct CheckFindings: Sendable {
  /// The tree that each `import` statement stands for.
  var modules: [SourceLocation: SyntaxTree] = [:]
  /// The files that it imports, directly or not.
  var importedFiles: [String] = []
  var parameters = DeclaredParameters()
  var tests: [RecipeTest] = []
  /// Whether any call, in any branch, reads a picture from a file, or a `param` can name one.
  var mayLoadPictures = false
  /// Whether any call, in any branch, measures a picture or reads its EXIF data.
  var readsPictures = false
  /// Where its `animate` stands.
  var animate: SourceLocation?
  var outputs: [DeclaredOutput] = []
  /// The type of each output's value, by the place of its name.
  var outputTypes: [SourceLocation: ValueType] = [:]
  /// How often a run is bound to call a filter from each place.
  var certainCalls: [SourceLocation: Int] = [:]
  /// The text that is given as a path, also in what never runs.
  var pathLiterals: Set<SourceLocation> = []
}
