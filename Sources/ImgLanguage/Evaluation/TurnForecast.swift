import ImgSyntax

/// The work of a walk so far, or of one turn of a loop.
struct Usage {
  let steps: Int
  let nodes: Int
  let bytes: Int
  let decisions: Int

  func since(_ earlier: Usage) -> Usage {
    Usage(
      steps: steps - earlier.steps, nodes: nodes - earlier.nodes, bytes: bytes - earlier.bytes,
      decisions: decisions - earlier.decisions)
  }
}

/// Watches the turns of a loop. After many that added the same work, the rest are taken to be alike.
struct TurnForecast {
  private static let turnsToTrust = 32

  private var alike = 0
  private var previous = (steps: 0, nodes: 0)

  /// True once, when there have been enough of them.
  ///
  /// - Parameter isSteady: False if anything hints that later turns may differ.
  mutating func trusts(_ turn: Usage, isSteady: Bool) -> Bool {
    alike = isSteady && (turn.steps, turn.nodes) == previous ? alike + 1 : 0
    previous = (turn.steps, turn.nodes)
    return alike == Self.turnsToTrust
  }
}

extension Evaluator {
  var usage: Usage {
    Usage(steps: budget.steps, nodes: nodes, bytes: graphSize.bytes, decisions: budget.decisions)
  }

  /// Refusing now saves building a graph that is bound to be thrown away.
  func haltIfBoundToPassALimit(repeating turn: Usage, times remaining: Int, at location: SourceLocation) {
    if nodes + turn.nodes * remaining > EvaluationLimits.nodes {
      haltAtNodeLimit(at: location)
    } else if graphSize.bytes + turn.bytes * (remaining - 1) > options.host.graphByteLimit {
      haltAtMemoryLimit(at: location)
    }
    if budget.steps + turn.steps * remaining > EvaluationLimits.steps { haltAtStepLimit(at: location) }
  }
}
