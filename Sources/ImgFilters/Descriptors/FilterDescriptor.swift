import ImgGraph

/// One filter, described once. Binding, help, completion, sliders, docs and catalogue-wide tests all read this.
package struct FilterDescriptor: Sendable {
  /// What the native spelling does with the size. The Core Image spelling always gives the body's own result.
  package enum Sizing: Sendable {
    /// The result is cropped or padded to the extent of the input.
    case keeps
    /// The result is moved so that its bottom left corner is the origin.
    case changes
    /// The filter makes a picture of the size of `it`, or of the `width` and `height` that it then takes.
    case generates
  }

  /// The native name. Without one, ``nativeEquivalent`` says what to write instead.
  package let name: String?
  package let coreImageName: String?
  package let displayName: String
  package let summary: String
  /// More for the reference page: the formula, limits, and whether it is a fit to Core Image.
  package let details: String?
  /// A recipe that shows the filter well on a photograph.
  package let example: String
  package let nativeEquivalent: String?
  package let sizing: Sizing
  package let scaling: ScaleBehavior
  /// Whether applying it computes pixels at once, because its size depends on them.
  package let measuresPixels: Bool
  /// Whether it shows nothing of use without the other filters in its example.
  package let isShownByExample: Bool
  /// What other tools call it. Such a word is an error, with this filter as the hint.
  package let synonyms: [String]
  package let parameters: [any AnyParameter]
  let body: @Sendable (ImageGraph, Call) throws -> ImageGraph

  package init(
    _ name: String?, coreImage coreImageName: String? = nil, displayName: String, summary: String,
    details: String? = nil, example: String, nativeEquivalent: String? = nil, sizing: Sizing = .keeps,
    scaling: ScaleBehavior = .fullSize, measuresPixels: Bool = false, isShownByExample: Bool = false,
    synonyms: [String] = [],
    parameters: [any AnyParameter] = [],
    body: @escaping @Sendable (_ image: ImageGraph, _ call: Call) throws -> ImageGraph
  ) {
    self.name = name
    self.coreImageName = coreImageName
    self.displayName = displayName
    self.summary = summary
    self.details = details
    self.example = example
    self.nativeEquivalent = nativeEquivalent
    self.sizing = sizing
    self.scaling = scaling
    self.measuresPixels = measuresPixels
    self.isShownByExample = isShownByExample
    self.synonyms = synonyms
    self.parameters = parameters + (sizing == .generates ? [Self.canvasWidth, Self.canvasHeight] : [])
    self.body = body
  }

  static let canvasWidth: Parameter<Double?> = Parameter.length(
    "width", "The width of the result. By default, that of the current image.", limits: 1...1e6,
    slider: 1...4000, of: .width
  ).optional

  static let canvasHeight: Parameter<Double?> = Parameter.length(
    "height", "The height of the result. By default, that of the current image.", limits: 1...1e6,
    slider: 1...4000, of: .height
  ).optional
}

/// The two ways to call a filter.
package enum Spelling: Sendable {
  case native
  case coreImage
}
