extension ImageGraph {
  /// The same pixels, with what its kernels work out from the position alone, such as a vignette's falloff, as nodes of
  /// their own. Frames whose pictures differ can then share those. Whatever is not stored is fused again.
  package func separatingPositionalWork() -> ImageGraph {
    guard stored == nil else { return self }
    var rebuilt: [Fingerprint: Node] = [:]
    for node in Node.sorted([node]) {
      let inputs = node.inputs.map { rebuilt[$0.fingerprint] ?? $0 }
      if case .kernel(let kernel) = node.operation,
        let split = kernel.separatingPositionalWork(inputs: inputs)
      {
        rebuilt[node.fingerprint] = Node(.kernel(split.kernel), inputs: split.inputs, layout: node.layout)
      } else if !inputs.elementsEqual(node.inputs, by: ===) {
        rebuilt[node.fingerprint] = Node(node.operation, inputs: inputs, layout: node.layout)
      }
    }
    return rebuilt[node.fingerprint].map { ImageGraph(node: $0, form: form, extent: extent) } ?? self
  }
}

extension Kernel {
  /// Below this many additions, computing a plane is as quick as loading it.
  private static let worthwhileCost: Int = 16
  private static let mostPlanes: Int = 4

  /// Nil if there is nothing worth taking out.
  fileprivate func separatingPositionalWork(inputs: [Node]) -> (kernel: Kernel, inputs: [Node])? {
    guard !inputs.isEmpty, instructions.contains(.x) || instructions.contains(.y) else { return nil }
    // What each instruction costs with all that it needs. Nil if it reads a picture.
    var (costs, wanted) = ([Int?](), Set<Int>())
    for instruction in instructions {
      let operands = instruction.operands
      var cost: Int? =
        operands.contains { costs[$0] == nil } ? nil : operands.reduce(0) { $0 + (costs[$1] ?? 0) }
      switch instruction {
      case .tap: cost = nil
      case .operation(let operation, _, _, _):
        cost = cost.map { min($0 + operation.cost, Self.worthwhileCost) }
      case .lookup: cost = cost.map { min($0 + 8, Self.worthwhileCost) }
      case .constant, .x, .y: break
      }
      if cost == nil { wanted.formUnion(operands.filter { costs[$0] == Self.worthwhileCost }) }
      costs.append(cost)
    }
    guard (1...Self.mostPlanes).contains(wanted.count) else { return nil }
    func part(giving outputs: [Int], planes: [Int: Node]) -> (kernel: Kernel, inputs: [Node]) {
      var (builder, copies) = (KernelBuilder(), [Int]())
      for (index, instruction) in instructions.enumerated() {
        let copy =
          switch (planes[index], instruction) {
          case (let plane?, _): builder.tap(plane, plane: 0)
          case (_, .constant), (_, .x), (_, .y): builder.append(instruction)
          case (_, .tap(let tap)):
            builder.tap(inputs[tap.input], plane: tap.plane, offsetX: tap.offsetX, offsetY: tap.offsetY)
          case (_, .operation(let kind, let a, let b, let c)):
            builder.operation(kind, copies[a], copies[b], copies[c])
          case (_, .lookup(let table, let position)): builder.lookup(tables[table], copies[position])
          }
        copies.append(copy)
      }
      return builder.finish(outputs: outputs.map { copies[$0] })
    }
    let planes = wanted.map {
      ($0, Node(.kernel(part(giving: [$0], planes: [:]).kernel), inputs: [], layout: .gray))
    }
    return part(giving: outputs, planes: Dictionary(uniqueKeysWithValues: planes))
  }
}
