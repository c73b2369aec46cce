/// Counts the distinct nodes of a graph as it grows, and the memory that it holds, visiting each node once.
package struct NodeCensus: Sendable {
  /// A node, its lists and its entries here.
  private static let bytesPerNode: Int = 400

  private var visited: Set<Int> = []
  private var distinct: Set<Fingerprint> = []
  private var tables: Set<Fingerprint> = []

  /// Equal nodes count once.
  package var count: Int { distinct.count }
  /// An estimate. Equal nodes that were built apart each take their own memory.
  package private(set) var byteCount: Int = 0

  package init() {}

  package mutating func add(_ image: ImageGraph) {
    var pending = [image.node]
    while let node = pending.popLast() {
      guard visited.insert(node.serialNumber).inserted else { continue }
      // Counting a kernel's compiled form now refuses early what could not be planned.
      if distinct.insert(node.fingerprint).inserted, case .kernel(let kernel) = node.operation {
        byteCount += kernel.instructions.count * WorkingMemory.bytesPerCompiledInstruction
      }
      byteCount += Self.bytesPerNode + newBytes(of: node.operation)
      pending += node.inputs
    }
  }

  private mutating func newBytes(of operation: Node.Operation) -> Int {
    switch operation {
    case .kernel(let kernel):
      return kernel.instructions.count * MemoryLayout<Kernel.Instruction>.stride + newBytes(of: kernel.tables)
    case .source(let source):
      return newBytes(of: source.tables)
    case .convolve(let convolution): return 4 * convolution.weights.count
    case .procedure(let procedure): return procedure.byteCount
    case .translate, .orient, .extend, .resample, .warp, .choice: return 0
    }
  }

  private mutating func newBytes(of tables: [LookupTable]) -> Int {
    tables.reduce(0) { $0 + (self.tables.insert($1.fingerprint).inserted ? 4 * $1.count : 0) }
  }
}
