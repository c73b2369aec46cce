import Synchronization

/// The passes that compute any rectangle of a node from stored pixels. Each pass runs once at most, over all
/// that its readers need of it.
final class TileProgram: Sendable {
  /// Each comes after those it reads, and the last gives the result.
  let passes: [Pass]
  /// For each pass, how many inputs of other passes it is.
  let readerCounts: [Int]
  private let taskCounter = Atomic<Int>(0)

  init(passes: [Pass]) {
    var readerCounts = [Int](repeating: 0, count: passes.count)
    for case .pass(let input) in passes.lazy.flatMap(\.inputs) { readerCounts[input] += 1 }
    self.passes = passes
    self.readerCounts = readerCounts
  }

  /// How many tiles of a store or an output it has computed.
  var taskCount: Int { taskCounter.load(ordering: .relaxed) }

  /// This program's passes and those of the programs inside it, each after those it reads.
  var allPasses: [Pass] {
    passes.flatMap { pass in
      pass.inputs.flatMap { if case .nested(let program) = $0 { program.allPasses } else { [Pass]() } } + [
        pass
      ]
    }
  }

  func regions(for rect: PixelRect) -> [PixelRect] {
    var regions = [PixelRect](repeating: .empty, count: passes.count)
    regions[passes.count - 1] = rect
    for index in passes.indices.reversed() {
      for case (let position, .pass(let input)) in passes[index].inputs.enumerated() {
        regions[input] = regions[input].union(
          passes[index].node.region(ofInput: position, for: regions[index]))
      }
    }
    return regions
  }

  /// The stored rows that computing `rect`, or any part of it, can read.
  func needs(for rect: PixelRect) -> [Need] {
    zip(passes, regions(for: rect)).flatMap { pass, region -> [Need] in
      guard !region.isEmpty else { return [] }
      switch pass.action {
      case .load(let store): return [store.need(for: region)]
      case .unpack(let store, _): return [store.need(for: region)]
      default:
        return pass.inputs.enumerated().flatMap { position, input -> [Need] in
          guard case .nested(let program) = input else { return [] }
          return program.needs(for: pass.node.region(ofInput: position, for: region))
        }
      }
    }
  }

  func runAsTask(_ rect: PixelRect, worker: Worker) throws -> Tile {
    countTask()
    return try run(rect, worker: worker)
  }

  func countTask() { taskCounter.add(1, ordering: .relaxed) }

  /// Works back from the result, so that a pass runs only if a choice does not rule it out. It keeps its own stack,
  /// because a chain of passes can be very long.
  func run(_ rect: PixelRect, worker: Worker) throws -> Tile {
    let regions = regions(for: rect)
    var tiles = [Tile?](repeating: nil, count: passes.count)
    var readersLeft = readerCounts
    var pending: [(index: Int, position: Int, soleChoice: Int?)] =
      rect.isEmpty ? [] : [(passes.count - 1, 0, nil)]
    while let (index, position, known) = pending.popLast() {
      let pass = passes[index]
      let soleChoice =
        position == 1 ? pass.soleChoice(over: regions[index], earlier: tiles, worker: worker) : known
      if position < pass.inputs.count {
        pending.append((index, position + 1, soleChoice))
        if case .pass(let input) = pass.inputs[position], soleChoice ?? position == position,
          tiles[input] == nil,
          !regions[input].isEmpty
        {
          pending.append((input, 0, nil))
        }
        continue
      }
      try worker.checkCancellation()
      tiles[index] = try pass.run(regions[index], earlier: tiles, soleChoice: soleChoice, worker: worker)
      // What a skipped pass would have read stays until the end of the tile.
      for case .pass(let input) in pass.inputs {
        readersLeft[input] -= 1
        if readersLeft[input] == 0 { tiles[input] = nil }
      }
    }
    return try tiles[passes.count - 1] ?? worker.tile(.empty, layout: passes[passes.count - 1].node.layout)
  }
}
