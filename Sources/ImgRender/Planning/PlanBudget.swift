/// Adds up the memory of a plan and its schedule before they are built, so that too large a one is refused at once.
/// Each step of planning passes through it, so it also notices cancellation.
final class PlanBudget {
  // Measured, and rounded down: a plan that fits must not be refused.
  private static let bytesPerPass: Int = 400
  private static let bytesPerRow: Int = 240

  private let limit: Int
  private let cancellation: CancellationFlag?
  private var byteCount = 0
  private var weights: [ResamplingWeights.Key: ResamplingWeights] = [:]

  init(limit: Int, cancellation: CancellationFlag?) {
    self.limit = limit
    self.cancellation = cancellation
  }

  func checkCancellation() throws(RenderError) {
    if cancellation?.isCancelled == true { throw .cancelled }
  }

  func charge(bytes: Int) throws(RenderError) {
    byteCount += bytes
    guard byteCount <= limit else { throw .planTooLarge(limit: limit) }
  }

  /// For each tile program that computes or loads the node.
  func charge(passes count: Int) throws(RenderError) {
    try checkCancellation()
    try charge(bytes: count * Self.bytesPerPass)
  }

  /// For what a pass prepares. Weights count at each use, even if they come to be shared: that bounds how many
  /// passes over a huge picture a short recipe can ask for.
  func charge(computing node: Node, over region: PixelRect) throws(RenderError) {
    if case .kernel(let kernel) = node.operation {
      try charge(bytes: kernel.instructions.count * WorkingMemory.bytesPerCompiledInstruction)
    } else if case .resample(let resampling) = node.operation {
      for key in resampling.weightKeys(over: region) where key.isWorthKeeping {
        try charge(bytes: key.byteCount)
      }
    }
  }

  /// For rows of tiles, each of which becomes a step of the schedule.
  func charge(rows count: Int) throws(RenderError) { try charge(bytes: count * Self.bytesPerRow) }

  /// Weights for the whole render, which equal resamplings share. Nil if each tile is to work out its own.
  func weights(for key: ResamplingWeights.Key) -> ResamplingWeights? {
    if key.isWorthKeeping, weights[key] == nil { weights[key] = ResamplingWeights(key) }
    return weights[key]
  }
}
