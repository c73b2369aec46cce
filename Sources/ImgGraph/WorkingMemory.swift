/// Memory that cannot go to a temporary file, as pixels can: a graph with its tables, a plan, or scratch space.
package enum WorkingMemory {
  /// The memory limit of a context that sets none.
  package static let defaultLimit: Int = 1 << 30
  /// What each may take however low the memory limit is, so that a low limit still runs every ordinary recipe.
  package static let leastLimit: Int = 256 << 20
  /// What one instruction of a kernel takes once it is compiled. It is measured, and rounded down.
  package static let bytesPerCompiledInstruction: Int = 48

  package static func limit(forMemoryLimit memoryLimit: Int) -> Int { max(memoryLimit, leastLimit) }
}
