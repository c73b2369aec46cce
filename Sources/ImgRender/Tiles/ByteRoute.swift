import ImgSystem

/// A way from an 8-bit source to an 8-bit output without floats, for a program that only moves pixels and changes
/// each channel by itself. Its kernels run once, on the 256 values, so the bytes are the same.
final class ByteRoute: Sendable {
  private let source: SourceStore
  private let decoding: TableAddresses
  /// Those after the first, which reads the source.
  private let passes: [Pass]
  private let layout: ChannelLayout
  private let appliesCurve: Bool
  /// Nil until the first tile. Empty if no value changes.
  private let tables = Locked<[UInt8]?>(nil)

  init?(_ program: TileProgram, to raster: Raster, appliesCurve: Bool) {
    self.appliesCurve = appliesCurve
    let all = program.allPasses
    guard raster.sampleType == .uint8, case .unpack(let source, let decoding) = all[0].action,
      source.rows.raster.sampleType == .uint8, all.allSatisfy({ $0.node.layout == raster.layout }),
      all.dropFirst().allSatisfy(Self.keepsChannelsApart)
    else { return nil }
    (self.source, self.decoding, passes, layout) = (source, decoding, Array(all.dropFirst()), raster.layout)
  }

  private static func keepsChannelsApart(_ pass: Pass) -> Bool {
    switch (pass.action, pass.node.operation) {
    case (.direct, .translate), (.direct, .orient): return true
    case (.kernel, .kernel(let kernel)) where pass.inputs.count == 1 && kernel.isColorFunction:
      var planesRead: [Int] = []
      for instruction in kernel.instructions {
        let own = if case .tap(let tap) = instruction { 1 << tap.plane } else { 0 }
        planesRead.append(instruction.operands.reduce(own) { $0 | planesRead[$1] })
      }
      return kernel.outputs.enumerated().allSatisfy { planesRead[$1] & ~(1 << $0) == 0 }
    default: return false
    }
  }

  func write(_ rect: PixelRect, to start: UnsafeMutableRawPointer, bytesPerRow: Int, worker: Worker) throws {
    let tables = try self.tables.withLock { known in
      let tables = try known ?? makeTables(worker: worker)
      known = tables
      return tables
    }
    let channels = layout.count
    try source.forEachBlock(under: origin(of: rect), worker: worker) { block, samples, sourceBytesPerRow in
      let part = destination(of: block)
      func offset(x: Int, y: Int) -> Int {
        let pixel = origin(of: PixelRect(x: part.minX + x, y: part.minY + y, width: 1, height: 1))
        return (pixel.minY - block.minY) * sourceBytesPerRow + (pixel.minX - block.minX) * channels
      }
      let (first, target) = (
        offset(x: 0, y: 0), start + (part.minY - rect.minY) * bytesPerRow + (part.minX - rect.minX) * channels
      )
      tables.withUnsafeBufferPointer { tables in
        worker.loops.copyPixels(
          into: target.assumingMemoryBound(to: UInt8.self), bytesPerRow: bytesPerRow,
          size: (part.width, part.height),
          channels: channels, from: (samples + first).assumingMemoryBound(to: UInt8.self),
          steps: (offset(x: 1, y: 0) - first, offset(x: 0, y: 1) - first),
          tables: tables.isEmpty ? nil : tables.baseAddress)
      }
    }
  }

  private func origin(of rect: PixelRect) -> PixelRect {
    passes.reversed().reduce(rect) { $1.node.region(ofInput: 0, for: $0) }
  }

  private func destination(of rect: PixelRect) -> PixelRect {
    passes.reduce(rect) { rect, pass in
      switch pass.node.operation {
      case .translate(let x, let y): rect.offset(x: x, y: y)
      case .orient(let orientation): orientation.applied(to: rect)
      default: rect
      }
    }
  }

  private func makeTables(worker: Worker) throws -> [UInt8] {
    let (channels, row) = (layout.count, PixelRect(x: 0, y: 0, width: 256, height: 1))
    let ramp = (0..<256 * channels).map { UInt8($0 / channels) }
    var (tile, changed) = (try worker.tile(row, layout: layout), ramp)
    worker.loops.unpack(
      into: tile.planes, from: ramp, bytesPerRow: ramp.count, type: .uint8, tables: decoding.start)
    for pass in passes where !pass.node.onlyMovesPixels {
      try worker.checkCancellation()
      tile = try pass.run(on: tile, worker: worker)
    }
    worker.loops.pack(
      tile.planes, into: &changed, bytesPerRow: ramp.count, type: .uint8, appliesCurve: appliesCurve)
    withExtendedLifetime(tile) {}
    return changed == ramp ? [] : ramp.indices.map { changed[$0 % 256 * channels + $0 / 256] }
  }
}
