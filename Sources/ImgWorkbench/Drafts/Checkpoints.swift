/// Remembers where a few recent runs over a list had got to, so that a list that starts the same way goes on from there.
struct Checkpoints<Element: AnyObject, State> {
  private static var limit: Int { 6 }

  /// The most recently used is last.
  private var kept: [(elements: [Element], state: State)] = []

  mutating func state(
    after elements: [Element], from initial: @autoclosure () -> State,
    advance: (inout State, Element) throws -> Void
  ) rethrows -> State {
    let matches = kept.indices.filter { elements.starts(with: kept[$0].elements, by: ===) }
    let best = matches.max { kept[$0].elements.count < kept[$1].elements.count }.map { kept.remove(at: $0) }
    if let best { kept.append(best) }
    var state = best?.state ?? initial()
    for index in elements.indices.dropFirst(best?.elements.count ?? 0) {
      try advance(&state, elements[index])
      // The next run most likely adds an element or changes the last.
      guard index >= elements.count - 2 else { continue }
      kept = kept.suffix(Self.limit - 1) + [(Array(elements[...index]), state)]
    }
    return state
  }
}
