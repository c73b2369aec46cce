import ImgFilters
import ImgSyntax

/// What a walk remembers of the places that it has been to.
struct Trail {
  /// A built-in filter, as it was applied.
  struct AppliedFilter {
    let location: SourceLocation
    let signature: Signature
    let arguments: [Int: (value: Argument, span: Span)]
  }

  /// A stage of a pipeline whose result has so far been handed only to the next stage.
  struct UnusedWork {
    let image: Fingerprint
    let span: Span
    /// If so, not even a filter that takes only its size has a use for it.
    let keepsSize: Bool
  }

  /// An `output` of which something waits for a measurement.
  struct WaitingOutput {
    /// Nil if the name waits too, or whether there is such an output at all.
    let name: String?
    let type: ValueType?
    let ticket: Waits.Ticket
  }

  var waitingOutputs: [WaitingOutput] = []
  /// How many values the outputs are made of.
  var outputSize = 0
  /// The last EXIF tag for which empty text has stood in for a number.
  var missingNumberTag: String?
  /// The statements of each file that has been started, for hints.
  var statements: [SourceFile: [Statement]] = [:]
  /// The frame that holds the names of each imported file that has been run.
  var moduleFrames: [SourceFile: Int] = [:]
  var outputPlaces: [String: SourceLocation] = [:]
  /// Looking a filter up in the catalogue is slow.
  var builtIns: [String: Callee] = [:]
  /// In a check, what the branches of each `if` gave, so that whatever takes its value can judge them all.
  var branchValues: [SourceLocation: [(value: Value, span: Span)]] = [:]
  /// The first stage of the statement being run. A word there that means nothing was meant as a filter.
  var stepSpan: Span?
  var lastFilter: AppliedFilter?
  var unusedWork: UnusedWork?
  /// Whether a formula is being evaluated again, for its miniature.
  var isInMiniature = false
}
