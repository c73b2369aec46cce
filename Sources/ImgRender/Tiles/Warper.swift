/// Samples an image at computed positions, fetching only what lies around them.
struct Warper {
  /// A part of the result, and the pixels around all of its positions.
  private struct Piece {
    let rect: PixelRect
    let region: PixelRect
  }

  /// What one fetch costs beyond its pixels, in pixels.
  private static let fetchOverhead: Int = 2048
  /// The most pixels to fetch at once, for a usual tile.
  private static let largestFetch: Int = 1 << 18

  let interpolation: Interpolation
  let layout: ChannelLayout

  func run(at coordinates: Tile, worker: Worker, input: (PixelRect) throws -> Tile) throws -> Tile {
    let positions = coordinates.planes.inPairs
    func piece(_ rect: PixelRect) -> Piece {
      let region = positions.reduce(PixelRect.empty) { region, pair in
        let part = pair.cropped(to: rect)
        let (x, y) = (worker.loops.range(of: part, plane: 0), worker.loops.range(of: part, plane: 1))
        return region.union(interpolation.region(x: x.low...x.high, y: y.low...y.high))
      }
      return Piece(rect: rect, region: region)
    }
    let samples = try positions.map { try worker.tile($0.rect, layout: layout) }
    let result = samples[0]
    var pending = [piece(result.planes.rect)]
    while let whole = pending.popLast() {
      let (size, fetched) = (whole.rect.area, whole.region.area)
      // A slanted or scattered piece would fetch mostly pixels that it does not read. Its halves may fetch fewer.
      if fetched > 2 * size + Self.fetchOverhead {
        let parts = halves(of: whole.rect).map(piece)
        let isTooLarge = fetched > min(max(Self.largestFetch, 4 * size), 128 * size + Self.fetchOverhead)
        if isTooLarge || parts[0].region.area + parts[1].region.area + Self.fetchOverhead < fetched {
          pending += parts
          continue
        }
      }
      let source = try input(whole.region)
      let parts = zip(samples, positions).map {
        ($0.planes.cropped(to: whole.rect), $1.cropped(to: whole.rect))
      }
      try sample(source.planes, into: parts, worker: worker)
      withExtendedLifetime(source) {}
    }
    if samples.count == 2 { average(result.planes, with: samples[1].planes, loops: worker.loops) }
    withExtendedLifetime((coordinates, samples)) {}
    return result
  }

  private func sample(_ source: Planes, into parts: [(result: Planes, positions: Planes)], worker: Worker)
    throws
  {
    let (loops, tapCount) = (worker.loops, interpolation.tapCount)
    guard tapCount == 4 else {
      for part in parts {
        loops.sample(into: part.result, from: source, at: part.positions, tapCount: tapCount)
      }
      return
    }
    // An odd number of cache lines, as in a tile.
    let rowStride = 64 * source.rect.width.dividedRoundingUp(by: 16) + 16
    let scratch = try worker.pool.buffer(byteCount: 4 * rowStride * source.rect.height)
    let pixels = InterleavedPixels(
      start: scratch.start.bindMemory(to: Float.self, capacity: rowStride * source.rect.height),
      rect: source.rect,
      rowStride: rowStride)
    loops.interleave(source, into: pixels)
    for part in parts {
      loops.sampleCubically(
        into: part.result, from: pixels, at: part.positions, limitsRinging: interpolation == .limitedCubic)
    }
    withExtendedLifetime(scratch) {}
  }

  private func average(_ result: Planes, with other: Planes, loops: any PixelLoops) {
    [Float(0.5), 0.5].withUnsafeBufferPointer { halves in
      for plane in 0..<layout.count {
        for y in result.rect.rows {
          let row = result.row(y, plane: plane)
          loops.weightedSum(
            into: row, count: result.rect.width, first: row, stride: other.row(y, plane: plane) - row,
            weights: halves)
        }
      }
    }
  }

  private func halves(of rect: PixelRect) -> [PixelRect] {
    guard rect.width >= rect.height else { return halves(of: rect.transposed).map(\.transposed) }
    let middle = rect.minX + rect.width / 2
    return [
      PixelRect(minX: middle, minY: rect.minY, maxX: rect.maxX, maxY: rect.maxY),
      PixelRect(minX: rect.minX, minY: rect.minY, maxX: middle, maxY: rect.maxY),
    ]
  }
}

extension Planes {
  /// Views of two planes each.
  fileprivate var inPairs: [Planes] {
    stride(from: 0, to: layout.count, by: 2).map {
      Planes(
        start: start + $0 * planeStride, rect: rect, layout: .grayAlpha, rowStride: rowStride,
        planeStride: planeStride)
    }
  }
}
