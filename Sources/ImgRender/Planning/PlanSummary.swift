/// What a render would do, for people to read.
package struct PlanSummary: Sendable {
  /// Something that is decoded, stored or written.
  package struct Stage: Sendable {
    package enum Kind: Sendable {
      /// `isDecoded` if an earlier render has left its rows.
      case source(name: String, isDecoded: Bool)
      /// Computed once and kept for as long as it is read.
      case store(reason: String)
      /// The target with this index.
      case output(Int)
    }

    package let kind: Kind
    package let region: PixelRect
    package let layout: ChannelLayout
    package let tileWidth: Int
    package let tileHeight: Int
    /// What is done for each tile, in order.
    package let passes: [String]
    /// The indices of the stages that it reads.
    package let inputs: [Int]
  }

  /// Each after those it reads.
  package let stages: [Stage]
  /// The distinct nodes of the graph.
  package let nodeCount: Int
  /// The kernels that became part of another.
  package let fusedKernelCount: Int
  /// The most bytes of pixels held at once, in memory or beyond the memory limit on disk.
  package let peakByteCount: Int
  /// What the sources' decoders hold besides, which is always in memory.
  package let decoderByteCount: Int

  init(_ plan: Plan, schedule: Schedule) {
    let stores = Array(plan.stores.reversed())
    let identities = plan.sources.map(ObjectIdentifier.init) + stores.map(ObjectIdentifier.init)
    let indices = Dictionary(uniqueKeysWithValues: zip(identities, 0...))
    var fusedCount = 0
    func stage(
      _ kind: Stage.Kind, _ region: PixelRect, _ layout: ChannelLayout, _ tile: PixelRect,
      _ program: TileProgram?, notes: [String] = []
    )
      -> Stage
    {
      var inputs: Set<Int> = []
      let passes = (program?.allPasses ?? []).map { pass -> String in
        switch pass.action {
        case .load(let store as AnyObject), .unpack(let store as AnyObject, _):
          let index = indices[ObjectIdentifier(store), default: 0]
          inputs.insert(index)
          return "read stage \(index + 1)"
        case .kernel(let program, let count):
          fusedCount += count - 1
          return "kernel of \(program.instructions.count) operations"
            + (count > 1 ? ", fused from \(count)" : "")
        case .resample, .direct:
          return pass.node.operation.summary
        }
      }
      return Stage(
        kind: kind, region: region, layout: layout, tileWidth: min(tile.width, region.width),
        tileHeight: min(tile.height, region.height), passes: passes + notes, inputs: inputs.sorted())
    }
    let sources = plan.sources.map { source in
      let raster = source.rows.raster
      return stage(
        .source(name: source.rows.name, isDecoded: source.isCached), source.region, raster.layout,
        source.band, nil)
    }
    let stored = stores.map {
      stage(.store(reason: $0.reason), $0.grid.region, $0.node.layout, $0.grid.cell, $0.program)
    }
    let outputs = plan.outputs.enumerated().map { index, output in
      stage(
        .output(index), output.target.region, output.target.sink.raster.layout, output.tile, output.program,
        notes: (output.appliesCurve ? ["encode as sRGB"] : [])
          + (output.byteRoute == nil ? [] : ["(all as one copy of bytes, through a table for each channel)"]))
    }
    stages = sources + stored + outputs
    nodeCount = plan.nodeCount
    fusedKernelCount = fusedCount
    peakByteCount = schedule.peakByteCount
    decoderByteCount = plan.sources.reduce(0) { $0 + $1.rows.readerByteCount }
  }
}

extension Node.Operation {
  /// The operation with its main settings.
  package var summary: String {
    switch self {
    case .source(let source): "source \(source.rows.name)"
    case .kernel(let kernel): "kernel of \(kernel.instructions.count { !$0.operands.isEmpty }) operations"
    case .translate(let x, let y): "translate by (\(x), \(y))"
    case .orient(let orientation): "orient (\(orientation))"
    case .extend(let mode, _): "extend (\(mode))"
    case .convolve(let convolution): "convolve (\(convolution.axis), \(convolution.weights.count) taps)"
    case .resample(let resampling):
      "resample (\(resampling.axis), \(resampling.tapCount) taps\(resampling.role == .plain ? "" : ", limited ringing"))"
    case .warp(let interpolation): "warp (\(interpolation))"
    case .choice: "choice of two"
    case .procedure(let procedure): procedure.name
    }
  }
}
