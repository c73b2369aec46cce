import ImgSyntax

/// The diagnostics of a check or a run. Each is kept once, however often its code is evaluated.
struct Report: Sendable {
  /// What an error is due to.
  enum Cause: Sendable {
    case recipe
    /// A picture or a table could not be read.
    case file
    /// A stand-in's size may be to blame.
    case size
  }

  struct Entry: Sendable {
    var diagnostic: Diagnostic
    /// The offset in the main file of the statement that led to it.
    let order: Int
    var cause = Cause.recipe
    /// The call that failed, if it is a filter's. Which argument is blamed may differ from size to size.
    var call: SourceLocation?
  }

  private var entries: [Entry] = []
  /// Whether a limit ended the evaluation.
  var wasCutShort = false

  var count: Int { entries.count }
  var isFull: Bool { entries.count > SyntaxLimits.diagnostics }
  var hasErrors: Bool { isFull || entries.contains { $0.diagnostic.severity == .error } }

  var diagnostics: [Diagnostic] { entries.sorted { $0.order < $1.order }.map(\.diagnostic).limited }

  var error: RecipeError {
    let errors = entries.filter { $0.diagnostic.severity == .error }
    return RecipeError(
      diagnostics: diagnostics, isFileFailure: !errors.isEmpty && errors.allSatisfy { $0.cause == .file })
  }

  var withoutFileFailures: Report { Report(entries: entries.filter { $0.cause != .file }) }

  mutating func add(_ entry: Entry) {
    guard let index = firstIndex(like: entry) else {
      if !isFull { entries.append(entry) }
      return
    }
    // A `def` is checked where it is written, before any call that could be shown.
    if entries[index].diagnostic.notes.isEmpty { entries[index].diagnostic.notes = entry.diagnostic.notes }
  }

  /// Adds what a later pass found in places that this one had nothing to say about.
  mutating func add(_ later: Report) {
    let places = Set(entries.filter { $0.diagnostic.severity == .error }.compactMap(\.diagnostic.location))
    for entry in later.entries where !(entry.diagnostic.location.map(places.contains) ?? false) { add(entry) }
  }

  /// Whether a picture of yet another size could clear one of the errors.
  var dependsOnSize: Bool { entries.contains { $0.cause == .size } }

  /// Keeps what a run on another picture met too. An error counts whatever its numbers, but then rests on the size.
  mutating func keepShared(with other: Report) {
    entries = entries.compactMap { entry in
      guard other.firstIndex(like: entry) == nil else { return entry }
      return other.hasError(whereIs: entry)
        ? Entry(diagnostic: entry.diagnostic, order: entry.order, cause: .size, call: entry.call) : nil
    }
  }

  /// The same, for the errors that rest on the size alone.
  mutating func confirmSizeErrors(with other: Report) {
    entries.removeAll { $0.cause == .size && !other.hasError(whereIs: $0) }
  }

  /// A very large stand-in passes limits that say nothing of another error in the same place.
  private func hasError(whereIs entry: Entry) -> Bool {
    entry.diagnostic.severity == .error
      && entries.contains {
        $0.diagnostic.severity == .error
          && $0.call ?? $0.diagnostic.location == entry.call ?? entry.diagnostic.location
          && $0.diagnostic.notes == entry.diagnostic.notes && $0.diagnostic.remedy == entry.diagnostic.remedy
      }
  }

  private func firstIndex(like entry: Entry) -> Int? {
    entries.firstIndex {
      $0.diagnostic.location == entry.diagnostic.location && $0.diagnostic.message == entry.diagnostic.message
    }
  }
}
