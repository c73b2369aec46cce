import Synchronization

/// An immutable step of the lazy graph: planes of floats as a function of its inputs' planes.
///
/// A node has no extent of its own. ``Image`` knows where each is defined, and builds nodes so that none is
/// ever asked for a pixel outside that.
package final class Node: @unchecked Sendable {
  package enum Operation: Sendable {
    case source(Source)
    case kernel(Kernel)
    case translate(x: Int, y: Int)
    /// Swaps x and y, then negates either, as the orientation says.
    case orient(Orientation)
    /// The input inside `bounds`, continued without end.
    case extend(EdgeMode, bounds: PixelRect)
    case convolve(Convolution)
    case resample(Resampling)
    /// The first input, sampled at the x and y that the two planes of the second hold. With four planes, it is
    /// `a * 0.5 + b * 0.5` of the samples at two positions.
    case warp(Interpolation)
    /// The second input where the first is 1, and the third where it is 0. Only what a tile needs is computed.
    case choice
    case procedure(any Procedure)
  }

  package let operation: Operation
  /// Changed only while the node is being destroyed.
  package private(set) var inputs: [Node]
  package let layout: ChannelLayout
  /// Equal for nodes that compute the same pixels in the same way.
  package let fingerprint: Fingerprint
  /// Nil unless it can be computed on another grid.
  let redrawing: Redrawing?
  let highlights: Highlights
  /// Its own, unlike its address, which a later node can take over.
  let serialNumber: Int = Node.serialNumbers.add(1, ordering: .relaxed).newValue

  private static let serialNumbers = Atomic<Int>(0)

  package init(
    _ operation: Operation, inputs: [Node], layout: ChannelLayout, compressesHighlights: Bool = false
  ) {
    var fingerprint = operation.fingerprint
    fingerprint.combine(layout.count)
    for input in inputs { fingerprint.combine(input.fingerprint) }
    self.operation = operation
    self.inputs = inputs
    self.layout = layout
    self.fingerprint = fingerprint
    var highlights = inputs.reduce(Highlights.none) { max($0, $1.highlights) }
    if case .source(let source) = operation, source.rows.hasHighlights { highlights = .kept }
    self.highlights = compressesHighlights ? min(highlights, .compressed) : highlights
    redrawing = Redrawing(operation, inputs: inputs)
  }

  /// The same node, with its own way to be computed on another grid.
  init(_ node: Node, redrawing: Redrawing) {
    (operation, inputs, layout, fingerprint) = (node.operation, node.inputs, node.layout, node.fingerprint)
    self.redrawing = redrawing
    highlights = node.highlights
  }

  // Releasing a long chain link by link would overflow the stack.
  deinit {
    var pending = inputs
    inputs = []
    while var node = pending.popLast() {
      guard isKnownUniquelyReferenced(&node) else { continue }
      pending += node.inputs
      node.inputs = []
    }
  }

  /// A node with one input and the same planes.
  func followed(by operation: Operation) -> Node { Node(operation, inputs: [self], layout: layout) }

  /// The distinct nodes behind `roots`, each after its inputs, leaving out those in `seen` and adding to it.
  package static func sorted(_ roots: [Node], seen: inout Set<Fingerprint>) -> [Node] {
    var order: [Node] = []
    var pending = roots.reversed().map { (node: $0, isExpanded: false) }
    while let (node, isExpanded) = pending.popLast() {
      if isExpanded {
        order.append(node)
      } else if seen.insert(node.fingerprint).inserted {
        pending.append((node, true))
        pending += node.inputs.reversed().map { ($0, false) }
      }
    }
    return order
  }

  /// The distinct nodes behind `roots`, each after its inputs.
  package static func sorted(_ roots: [Node]) -> [Node] {
    var seen: Set<Fingerprint> = []
    return sorted(roots, seen: &seen)
  }
}

extension Node.Operation {
  fileprivate var fingerprint: Fingerprint {
    var fingerprint = Fingerprint(name)
    switch self {
    case .source(let source):
      fingerprint.combine(source.rows.fingerprint)
      for table in source.tables { fingerprint.combine(table.fingerprint) }
    case .kernel(let kernel):
      kernel.add(to: &fingerprint)
    case .translate(let x, let y):
      fingerprint.combine(x)
      fingerprint.combine(y)
    case .orient(let orientation):
      fingerprint.combine(orientation.rawValue)
    case .extend(let mode, let bounds):
      fingerprint.combine(mode.rawValue)
      fingerprint.combine(bounds)
    case .convolve(let convolution):
      fingerprint.combine(convolution.axis == .horizontal)
      fingerprint.combine(convolution.weights)
    case .resample(let resampling):
      fingerprint.combine(resampling.axis == .horizontal)
      fingerprint.combine(resampling.step)
      fingerprint.combine(resampling.origin)
      resampling.filter.add(to: &fingerprint)
      fingerprint.combine(resampling.role.rawValue)
    case .warp(let interpolation):
      fingerprint.combine(interpolation.rawValue)
    case .choice:
      break
    case .procedure(let procedure):
      fingerprint.combine(procedure.fingerprint)
    }
    return fingerprint
  }

  /// The kind of operation, in a word.
  package var name: String {
    switch self {
    case .source: "source"
    case .kernel: "kernel"
    case .translate: "translate"
    case .orient: "orient"
    case .extend: "extend"
    case .convolve: "convolve"
    case .resample: "resample"
    case .warp: "warp"
    case .choice: "choice"
    case .procedure(let procedure): procedure.name
    }
  }
}
