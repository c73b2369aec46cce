import ImgFilters
import ImgSyntax

/// What a recipe made of its input. No pixel has been computed, but for measurements.
package struct Evaluation: Sendable {
  package struct Output: Sendable {
    package let name: String
    package let type: ValueType?
    /// Nil if it was not wanted, and needs a measurement that nothing else did.
    package let value: Argument?
    package let settings: OutputSettings
    package let location: SourceLocation

    package var image: ImageGraph? { if case .image(let image) = value { image } else { nil } }
  }

  /// A measurement that the recipe names, once however often.
  package struct Measured: Sendable {
    /// Of the first call.
    package let location: SourceLocation
    /// The small picture that gives it.
    package let image: ImageGraph
    /// Nil if nothing needed it.
    package let value: Argument?
    package fileprivate(set) var callCount: Int = 1
  }

  /// A `param`, and the value that it had.
  package struct Parameter: Sendable {
    package let name: String
    /// Nil for an image that was overridden, whose default is never loaded.
    package let defaultValue: Argument?
    package let value: Argument
    /// In the unit of `value`.
    package let range: ClosedRange<Double>?
    /// Where the default is written.
    package let location: SourceLocation
  }

  /// What a call turned out to call.
  package enum Target: Sendable {
    case filter(Signature)
    case definition(Definition)
    case form(SpecialForm)
  }

  /// One stage of a top-level pipeline.
  package struct Step: Sendable {
    package let location: SourceLocation
    /// Nil if the stage is not a call or a bare name.
    package let call: Invocation?
    /// Set if it is a built-in filter.
    package let signature: Signature?
    /// What a built-in filter was given, by the position of the parameter.
    package let arguments: [Int: (value: Argument, span: Span)]
    package let input: ImageGraph
    package let image: ImageGraph

    /// The filter or `def` as it is written.
    package var name: String? { call?.fullName }
  }

  /// The current image at the end. Empty if it was not wanted, and needs a measurement that nothing else did.
  package internal(set) var image: ImageGraph
  package internal(set) var outputs: [Output] = []
  package internal(set) var parameters: [Parameter] = []
  /// What its `animate` names.
  package internal(set) var animation: AnimationSettings?
  /// The stages that led to `image`, in order.
  package internal(set) var steps: [Step] = []
  /// The imports, pictures and tables that were read, each once.
  package internal(set) var files: [String] = []
  /// Where `width` or `height` was first read.
  package internal(set) var firstSizeRead: SourceLocation?
  /// Where the name or the EXIF data of a picture without a file was first asked for.
  package internal(set) var firstMissingFact: SourceLocation?
  package internal(set) var warnings: [Diagnostic] = []
  /// In a session, what the statements that gave no image gave instead.
  package internal(set) var shownValues: [Argument] = []
  package private(set) var measurements: [Measured] = []
  /// What each call in the main text calls, by the span of its name.
  package internal(set) var targets: [Span: Target] = [:]
  /// Where the text stands that is used as a path, or as the start of one.
  package internal(set) var pathLiterals: Set<SourceLocation> = []
  /// Set if the host asked for a preview.
  package internal(set) var miniatures: Miniatures?
  private var filesSeen: Set<String> = []
  private var measurementIndices: [Fingerprint: Int] = [:]

  init(image: ImageGraph) { self.image = image }

  mutating func record(_ measurement: Measurement, value: Argument?, at location: SourceLocation) {
    if let index = measurementIndices[measurement.fingerprint] { return measurements[index].callCount += 1 }
    measurementIndices[measurement.fingerprint] = measurements.count
    measurements.append(Measured(location: location, image: measurement.image, value: value))
  }

  mutating func record(file path: String, namedAt origin: SourceLocation?) {
    if filesSeen.insert(path).inserted { files.append(path) }
    if let origin { pathLiterals.insert(origin) }
  }
}
