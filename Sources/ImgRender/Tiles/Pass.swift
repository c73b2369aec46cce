import Synchronization

/// One operation over a rectangle.
final class Pass: Sendable {
  enum Input {
    /// An earlier pass of the same program.
    case pass(Int)
    /// A program of its own, run for whatever this pass asks. It is for inputs in other coordinates.
    case nested(TileProgram)
  }

  enum Action {
    case load(TileStore)
    case unpack(SourceStore, TableAddresses)
    case kernel(SpanProgram, fusedCount: Int)
    case resample(Resampler)
    /// The node's own operation, which needs nothing prepared.
    case direct
  }

  let node: Node
  let action: Action
  let inputs: [Input]
  private let pixelCounter = Atomic<Int>(0)

  init(node: Node, action: Action, inputs: [Input] = []) {
    self.node = node
    self.action = action
    self.inputs = inputs
  }

  var computedPixelCount: Int { pixelCounter.load(ordering: .relaxed) }

  /// The input that a choice takes all over `rect`, if there is one and its condition has been computed.
  func soleChoice(over rect: PixelRect, earlier: [Tile?], worker: Worker) -> Int? {
    guard case .choice = node.operation, case .pass(let index) = inputs[0], let condition = earlier[index]
    else {
      return nil
    }
    let (low, high) = worker.loops.range(of: condition.planes.cropped(to: rect), plane: 0)
    return low == high ? (low == 0 ? 2 : 1) : nil
  }

  func run(_ rect: PixelRect, earlier: [Tile?], soleChoice: Int?, worker: Worker) throws -> Tile {
    pixelCounter.add(min(rect.area, Int(Int32.max)), ordering: .relaxed)
    func input(_ position: Int, over region: PixelRect) throws -> Tile {
      switch inputs[position] {
      case .nested(let program): try program.run(region, worker: worker)
      case .pass(let index):
        try (region.isEmpty ? nil : earlier[index]?.cropped(to: region))
          ?? worker.tile(.empty, layout: node.inputs[position].layout)
      }
    }
    func input(_ position: Int) throws -> Tile {
      try input(position, over: node.region(ofInput: position, for: rect))
    }

    if let soleChoice { return try input(soleChoice) }
    switch (action, node.operation) {
    case (.load(let store), _):
      return try store.load(rect, worker: worker)
    case (.unpack(let store, let tables), _):
      return try store.load(rect, tables: tables.start, worker: worker)
    case (_, .translate):
      let source = try input(0)
      return Tile(planes: source.planes.moved(to: rect), buffer: source.buffer)
    case (_, .extend(let mode, let bounds)):
      let extender = Extender(mode: mode, bounds: bounds, layout: node.layout)
      return try extender.run(rect, worker: worker) { try input(0, over: $0) }
    case (_, .warp(let interpolation)):
      let warper = Warper(interpolation: interpolation, layout: node.layout)
      return try warper.run(at: input(1), worker: worker) { try input(0, over: $0) }
    default:
      let sources = try inputs.indices.map(input)
      let result = try worker.tile(rect, layout: node.layout)
      try computeInStrips(result.planes, from: sources.map(\.planes), worker: worker)
      withExtendedLifetime(sources) {}
      return result
    }
  }

  /// For a pass whose every pixel depends on the same pixel of its only input.
  func run(on input: Tile, worker: Worker) throws -> Tile {
    pixelCounter.add(input.planes.rect.area, ordering: .relaxed)
    let result = try worker.tile(input.planes.rect, layout: node.layout)
    try computeInStrips(result.planes, from: [input.planes], worker: worker)
    withExtendedLifetime(input) {}
    return result
  }

  /// A pass that may take long is done a few rows at a time, so that it can be cancelled in between.
  private func computeInStrips(_ result: Planes, from sources: [Planes], worker: Worker) throws {
    let rect = result.rect
    guard let height = stripHeight(for: rect) else {
      return try compute(result, from: sources, worker: worker)
    }
    for y in stride(from: rect.minY, to: rect.maxY, by: height) {
      try worker.checkCancellation()
      let strip = PixelRect(x: rect.minX, y: y, width: rect.width, height: height).intersection(rect)
      let parts = sources.enumerated().map { $1.cropped(to: node.region(ofInput: $0, for: strip)) }
      try compute(result.cropped(to: strip), from: parts, worker: worker)
    }
  }

  /// The rows that take a few hundredths of a second. Nil if the rectangle is to be done whole.
  private func stripHeight(for rect: PixelRect) -> Int? {
    let operationCount: Int
    switch (action, node.operation) {
    case (.kernel(let program, _), _): operationCount = program.instructions.count
    case (_, .convolve(let convolution)): operationCount = convolution.weights.count
    case (_, .resample(let resampling)): operationCount = resampling.tapCount
    case (_, .procedure(let procedure)) where procedure.cell == nil: operationCount = 512
    default: return nil
    }
    let height = max((1 << 27) / max(operationCount * rect.width, 1), 1)
    return height < rect.height ? height : nil
  }

  private func compute(_ result: Planes, from sources: [Planes], worker: Worker) throws {
    switch (action, node.operation) {
    case (.kernel(let program, _), _): try program.run(into: result, from: sources, worker: worker)
    case (.resample(let resampler), _): try resampler.run(into: result, from: sources[0], worker: worker)
    case (_, .convolve(let convolution)): convolution.run(into: result, from: sources[0], loops: worker.loops)
    case (_, .orient(let orientation)): orientation.run(into: result, from: sources[0])
    case (_, .choice): result.select(where: sources[0], sources[1], sources[2])
    case (_, .procedure(let procedure)): procedure.compute(result, from: sources)
    default: preconditionFailure("\(node.operation.name) has no action")
    }
  }
}

/// The addresses of some look-up tables, as the hot loops take them.
final class TableAddresses: @unchecked Sendable {
  private let tables: [LookupTable]
  private let addresses: UnsafeMutableBufferPointer<UnsafePointer<Float>>

  init(_ tables: [LookupTable]) {
    self.tables = tables
    addresses = .allocate(capacity: tables.count)
    _ = addresses.initialize(fromContentsOf: tables.map(\.start))
  }

  deinit {
    addresses.deallocate()
  }

  /// Nil if there are no tables.
  var start: UnsafePointer<UnsafePointer<Float>>? {
    tables.isEmpty ? nil : UnsafePointer(addresses.baseAddress)
  }
}
