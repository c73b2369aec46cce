import ImgSyntax

/// A place in a recipe, for looking up names: a frame, and how many definitions had been made by then.
struct Scope: Sendable {
  let frame: Int
  var horizon = Int.max
}

/// A `def` with the names that it sees.
struct Closure: Sendable {
  let definition: Definition
  let file: SourceFile
  let scope: Scope
  /// What the static check found that it gives.
  var resultType: ValueType?
  var leastCost = Cost()
}

/// One namespace of one frame. A name keeps its earlier meanings, for the `def`s that saw them.
struct Namespace<Meaning: Sendable>: Sendable {
  struct Entry: Sendable {
    let serial: Int
    let meaning: Meaning
    /// Where the name is written in the statement that defines it.
    let location: SourceLocation
    /// Whether importers do not get it, as with what this file imported itself.
    let isPrivate: Bool
  }

  fileprivate(set) var history: [String: [Entry]] = [:]

  func entry(for name: String, before horizon: Int) -> Entry? {
    guard !history.isEmpty, let entries = history[name] else { return nil }
    var (low, high) = (0, entries.count)
    while low < high {
      let middle = (low + high) / 2
      if entries[middle].serial < horizon { low = middle + 1 } else { high = middle }
    }
    return low > 0 ? entries[low - 1] : nil
  }

  /// What the frame's own statements last defined under a name.
  func exportedEntry(_ name: String) -> Entry? { history[name]?.last { !$0.isPrivate } }
  func export(_ name: String) -> Meaning? { exportedEntry(name)?.meaning }

  var exports: [(name: String, entry: Entry)] {
    history.keys.compactMap { name in exportedEntry(name).map { (name, $0) } }
  }
}

/// The names of one file, block or call.
struct Frame: Sendable {
  var parent: Scope?
  /// The offset in its file past which its names cannot be used.
  var end = Int.max
  var values = Namespace<Value>()
  var functions = Namespace<Closure>()
  /// The frames of imported files. Nil stands for one that could not be read.
  var modules = Namespace<Int?>()
  /// Whether a failed import or a damaged statement may have defined names that are missing.
  var isIncomplete = false
  /// Whether it is the inside of a `map` or `warp`, which has `x` and `y`.
  var hasPosition = false
}

/// Every live frame. A `def` is not a value and cannot outlive its block, so frames form a stack and refer to one
/// another by index: there are no reference cycles, and a copy is a snapshot.
struct Scopes: Sendable {
  var frames: [Frame] = []
  private var serial = 0

  /// The scope as it is now, blind to what is defined later.
  func frozen(_ scope: Scope) -> Scope { Scope(frame: scope.frame, horizon: min(scope.horizon, serial)) }

  mutating func push(inside parent: Scope?, endingAt end: Int = .max) -> Scope {
    frames.append(Frame(parent: parent, end: end))
    return Scope(frame: frames.count - 1)
  }

  mutating func pop() { frames.removeLast() }

  mutating func define<Meaning>(
    _ name: String, as meaning: Meaning, in space: WritableKeyPath<Frame, Namespace<Meaning>>,
    of scope: Scope,
    at location: SourceLocation, isPrivate: Bool = false
  ) {
    let entry = Namespace.Entry(serial: serial, meaning: meaning, location: location, isPrivate: isPrivate)
    frames[scope.frame][keyPath: space].history[name, default: []].append(entry)
    serial += 1
  }

  func find<Meaning>(_ name: String, in space: (Frame) -> Namespace<Meaning>, from scope: Scope) -> Meaning? {
    entry(for: name, in: space, from: scope)?.meaning
  }

  func entry<Meaning>(for name: String, in space: (Frame) -> Namespace<Meaning>, from scope: Scope)
    -> Namespace<Meaning>.Entry?
  {
    var next: Scope? = scope
    while let current = next {
      if let entry = space(frames[current.frame]).entry(for: name, before: current.horizon) { return entry }
      next = frames[current.frame].parent
    }
    return nil
  }

  func names<Meaning>(in space: (Frame) -> Namespace<Meaning>, from scope: Scope) -> [String] {
    chain(from: scope).flatMap { link in
      space(frames[link.frame]).history.filter { $0.value[0].serial < link.horizon }.keys
    }
  }

  func isIncomplete(_ scope: Scope) -> Bool { chain(from: scope).contains { frames[$0.frame].isIncomplete } }

  func hasPosition(_ scope: Scope) -> Bool { chain(from: scope).contains { frames[$0.frame].hasPosition } }

  private func chain(from scope: Scope) -> [Scope] {
    Array(sequence(first: scope) { frames[$0.frame].parent })
  }
}
