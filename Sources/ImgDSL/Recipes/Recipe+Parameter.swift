import ImgLanguage

extension Recipe {
  /// One of a recipe's `param`s, with enough to build a control for it.
  public struct Parameter: Sendable {
    /// The key in a dictionary of parameters.
    public let name: String
    /// What it takes: "number", "boolean", "text", "choice", "color", "list" or "image". Nil if that depends on the
    /// picture.
    public let type: String?
    /// The value when none is given, with its unit. Nil if it is a picture or depends on one, as `width / 2` does.
    public let defaultValue: ParameterValue?
    /// The default as the recipe spells it.
    public let defaultText: String
    /// The numbers that it takes, in the unit of the default. Nil if the recipe gives no range, or one that depends
    /// on the picture.
    public let range: ClosedRange<Double>?

    init(_ declared: DeclaredParameter) {
      name = declared.name
      type = declared.type?.rawValue
      defaultValue = declared.defaultValue.flatMap(ParameterValue.init)
      defaultText = declared.location.text
      range = declared.range
    }
  }
}
