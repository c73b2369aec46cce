/// A kernel compiled for the hot loops: each instruction runs over a span of a row, between registers that stay
/// in the processor's first-level cache.
struct SpanProgram: Sendable {
  /// What an entry of the table of addresses points at.
  enum Slot {
    /// One float for the whole span: a constant, y, or something computed from those.
    case uniform(Float)
    case register
    case x
    case tap(Kernel.Tap)
    case output(plane: Int)
    case table(LookupTable)
  }

  var instructions: [SpanInstruction] = []
  var slots: [Slot] = []
  /// The uniform slot that holds y, if the kernel reads it.
  var ySlot: Int?
  var registerCount = 0

  /// Long enough to hide the cost of choosing each loop, unless so many registers would not fit in a cache.
  private var longestSpan: Int { ((1 << 14) / max(registerCount, 1) / 64 * 64).clamped(to: 128...640) }

  func run(into result: Planes, from inputs: [Planes], worker: Worker) throws(RenderError) {
    let rect = result.rect
    let spanCount = rect.width.dividedRoundingUp(by: longestSpan)
    let length = rect.width.dividedRoundingUp(by: 16 * spanCount) * 16
    // The gap keeps registers from sharing the low bits of their addresses, which stalls loads behind stores.
    let registerStride = length + 16
    let floatCount = (registerCount + 1) * registerStride + slots.count
    let scratch = try worker.pool.buffer(byteCount: 4 * floatCount)
    let xs = scratch.start.bindMemory(to: Float.self, capacity: floatCount)
    let uniforms = xs + (registerCount + 1) * registerStride
    let addresses = UnsafeMutablePointer<UnsafeMutablePointer<Float>>.allocate(capacity: slots.count)
    defer { addresses.deallocate() }

    var moving: [(slot: Int, start: UnsafeMutablePointer<Float>, rowStride: Int)] = []
    var nextRegister = xs
    for (index, slot) in slots.enumerated() {
      addresses[index] = xs
      switch slot {
      case .x:
        break
      case .uniform(let value):
        uniforms[index] = value
        addresses[index] = uniforms + index
      case .register:
        nextRegister += registerStride
        addresses[index] = nextRegister
      case .table(let table):
        addresses[index] = UnsafeMutablePointer(mutating: table.start)
      case .tap(let tap):
        let input = inputs[tap.input]
        let start = input.address(plane: tap.plane, x: rect.minX + tap.offsetX, y: rect.minY + tap.offsetY)
        moving.append((index, start, input.rowStride))
      case .output(let plane):
        moving.append((index, result.row(rect.minY, plane: plane), result.rowStride))
      }
    }

    let (loops, ySlot) = (worker.loops, ySlot)
    instructions.withUnsafeBufferPointer { program in
      moving.withUnsafeBufferPointer { moving in
        for offset in stride(from: 0, to: rect.width, by: length) {
          let left = Int32(truncatingIfNeeded: rect.minX + offset)
          for index in 0..<length { xs[index] = Float(left &+ Int32(truncatingIfNeeded: index)) + 0.5 }
          for row in 0..<rect.height {
            if let ySlot { uniforms[ySlot] = Float(rect.minY + row) + 0.5 }
            for (slot, start, rowStride) in moving { addresses[slot] = start + (row &* rowStride &+ offset) }
            loops.run(program, slots: addresses, count: min(length, rect.width - offset))
          }
        }
      }
    }
    withExtendedLifetime(scratch) {}
  }
}
