/// The parts of a frame's graphs that another frame has too. They are worth keeping from one render to the next.
package struct SharedWork: Sendable {
  package static let nothing = SharedWork()

  /// The last shared nodes before those that are the frame's own.
  private(set) var nodes: Set<Fingerprint> = []
  /// By the fingerprints of their rows.
  private(set) var sources: Set<Fingerprint> = []
  /// Also the nodes before the last. One that is stored already may well be the last again in a later frame.
  private(set) var everything: Set<Fingerprint> = []

  private init() {}

  /// - Parameter others: The fingerprints of the other frames' nodes, from ``nodes(of:)``.
  package init(of images: [ImageGraph], sharedWith others: Set<Fingerprint>) {
    let roots = images.map(\.node)
    var edge = roots.filter { others.contains($0.fingerprint) }
    for node in Node.sorted(roots) {
      guard others.contains(node.fingerprint) else {
        edge += node.inputs.filter { others.contains($0.fingerprint) }
        continue
      }
      everything.insert(node.fingerprint)
      if case .source(let source) = node.operation { sources.insert(source.rows.fingerprint) }
    }
    everything.formUnion(sources)
    for var node in edge {
      while node.onlyMovesPixels { node = node.inputs[0] }
      if case .source = node.operation { continue }
      nodes.insert(node.fingerprint)
    }
  }

  package static func nodes(of images: [ImageGraph]) -> Set<Fingerprint> {
    Set(Node.sorted(images.map(\.node)).map(\.fingerprint))
  }

  package var isEmpty: Bool { nodes.isEmpty && sources.isEmpty }

  package func contains(_ other: SharedWork) -> Bool {
    nodes.isSuperset(of: other.nodes) && sources.isSuperset(of: other.sources)
  }
}

extension ImageGraph {
  /// Has the animations that the images read decode their frames now.
  package static func preloadSources(of images: [ImageGraph], threadCount: Int) throws {
    for node in Node.sorted(images.map(\.node)) {
      if case .source(let source) = node.operation { try source.rows.preload(threadCount: threadCount) }
    }
  }
}
