/// Memory that cannot go to a temporary file, as pixels can: a graph with its tables, a plan, or scratch space.
package enum WorkingMemory {
  /// What each may take however low the memory limit is, so that a low limit still runs every ordinary recipe.
  package static let leastLimit: Int = 256 << 20

  package static func limit(forMemoryLimit memoryLimit: Int) -> Int { max(memoryLimit, leastLimit) }
}
