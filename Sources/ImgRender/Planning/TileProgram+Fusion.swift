extension TileProgram {
  /// A longer chain is cut, which bounds the memory and the time of compiling one kernel.
  private static let mostFusedInstructions: Int = 1 << 16

  /// Compiles a frame. A kernel that only one group of kernels reads, pixel for pixel, joins that group, and its
  /// planes never exist.
  convenience init(_ frame: Frame, budget: PlanBudget) throws(RenderError) {
    let groups = Self.groups(of: frame)
    var passes: [Pass] = []
    var positions: [Fingerprint: Int] = [:]
    for member in frame.members.reversed() {
      try budget.checkCancellation()
      let key = member.node.fingerprint
      switch member {
      case .loaded(let store):
        passes.append(Pass(node: store.node, action: .load(store)))
      case .unpacked(let node, let source, let store):
        passes.append(Pass(node: node, action: .unpack(store, TableAddresses(source.tables))))
      case .computed(let node, let region, let nested):
        var (node, action) = (node, Pass.Action.direct)
        if case .resample(let resampling) = node.operation {
          action = .resample(Resampler(resampling, over: region, budget: budget))
        } else if case .kernel = node.operation {
          guard let group = groups[key] else { continue }
          let (kernel, inputs) = Self.fuse(group)
          node = Node(.kernel(kernel), inputs: inputs, layout: node.layout)
          action = .kernel(SpanCompiler.compile(kernel), fusedCount: group.count)
        }
        let inputs = try node.inputs.indices.map { (index) throws(RenderError) -> Pass.Input in
          guard let frame = nested[index] else {
            return .pass(positions[node.inputs[index].fingerprint, default: 0])
          }
          return .nested(try TileProgram(frame, budget: budget))
        }
        passes.append(Pass(node: node, action: action, inputs: inputs))
      }
      positions[key] = passes.count - 1
    }
    self.init(passes: passes)
  }

  /// The kernels of each group, each before those it reads, by the fingerprint of the one that gives the result.
  private static func groups(of frame: Frame) -> [Fingerprint: [(node: Node, kernel: Kernel)]] {
    var groups: [Fingerprint: [(node: Node, kernel: Kernel)]] = [:]
    // The group that a node would join. A node that cannot join any has its own fingerprint here.
    var leaders: [Fingerprint: Fingerprint] = [:]
    var sizes: [Fingerprint: Int] = [:]
    for case .computed(let node, _, let nested) in frame.members {
      var leader = leaders[node.fingerprint] ?? node.fingerprint
      var kernel: Kernel?
      if case .kernel(let own) = node.operation {
        kernel = own
        if sizes[leader, default: 0] > mostFusedInstructions { leader = node.fingerprint }
        sizes[leader, default: 0] += own.instructions.count
        groups[leader, default: []].append((node, own))
      }
      for (index, input) in node.inputs.enumerated() where nested[index] == nil {
        let canJoin =
          kernel?.isPointwise(input: index) == true && leaders[input.fingerprint, default: leader] == leader
        leaders[input.fingerprint] = canJoin ? leader : input.fingerprint
      }
    }
    return groups
  }

  private static func fuse(_ group: [(node: Node, kernel: Kernel)]) -> (kernel: Kernel, inputs: [Node]) {
    guard group.count > 1 else { return (group[0].kernel, group[0].node.inputs) }
    var builder = KernelBuilder()
    var values: [Fingerprint: [Int]] = [:]
    var outputs: [Int] = []
    for (node, kernel) in group.reversed() {
      outputs = builder.inline(kernel) { builder, tap in
        let input = node.inputs[tap.input]
        return values[input.fingerprint]?[tap.plane]
          ?? builder.tap(input, plane: tap.plane, offsetX: tap.offsetX, offsetY: tap.offsetY)
      }
      values[node.fingerprint] = outputs
    }
    return builder.finish(outputs: outputs)
  }
}

extension Frame.Member {
  fileprivate var node: Node {
    switch self {
    case .computed(let node, _, _), .unpacked(let node, _, _): node
    case .loaded(let store): store.node
    }
  }
}
