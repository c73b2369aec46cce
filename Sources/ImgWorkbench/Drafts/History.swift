/// The drafts that can be gone back to, and those that were gone back from.
struct History {
  /// A draft, and what made it.
  struct Revision {
    let draft: Draft
    let cause: String
  }

  private static let limit: Int = 1000

  private(set) var current: Revision
  private var earlier: [Revision] = []
  private var later: [Revision] = []

  init(_ draft: Draft) { current = Revision(draft: draft, cause: "") }

  mutating func add(_ revision: Revision) {
    earlier = earlier.suffix(Self.limit - 1) + [current]
    (current, later) = (revision, [])
  }

  /// False if there is nothing to go back to.
  mutating func goBack() -> Bool {
    guard let previous = earlier.popLast() else { return false }
    later.append(current)
    current = previous
    return true
  }

  mutating func goForward() -> Bool {
    guard let next = later.popLast() else { return false }
    earlier.append(current)
    current = next
    return true
  }
}
