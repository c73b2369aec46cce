import ImgGraph

/// Removes noise from the cosine transforms of overlapping blocks, after Yu and Sapiro.
///
/// With one input, it drops what is no stronger than noise. With that result as a second input, it is a Wiener filter.
struct BlockShrinkage: Procedure {
  /// The sigma of the noise in each plane.
  let noise: SIMD3<Double>
  /// A corner of one block of the first grid.
  let origin: SIMD2<Int>

  private static let firstGrids: [SIMD2<Int>] = [[0, 0], [4, 2], [2, 4], [6, 6]]
  private static let secondGrids: [SIMD2<Int>] = [
    [2, 0], [4, 6], [6, 4], [0, 2], [3, 3], [5, 1], [7, 7], [1, 5],
  ]

  /// A block counts less towards its edges, where it would otherwise show.
  private static let window = CosineBlock.Row(0.1951, 0.5556, 0.8315, 0.9808, 0.9808, 0.8315, 0.5556, 0.1951)

  var name: String { "block shrinkage" }

  var fingerprint: Fingerprint {
    Fingerprint(
      name, numbers: [noise.x, noise.y, noise.z],
      rect: PixelRect(x: origin.x, y: origin.y, width: 8, height: 8))
  }

  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect { rect.outset(by: 7) }

  func compute(_ output: Planes, from inputs: [Planes]) {
    let area = inputs[0].rect
    let sums = UnsafeMutablePointer<Float>.allocate(capacity: 2 * area.area)
    defer { sums.deallocate() }
    let totals = Planes(
      start: sums, rect: area, layout: .grayAlpha, rowStride: area.width, planeStride: area.area)
    for plane in 0..<output.layout.count {
      let isNoisy = noise[plane] > 1e-6
      if isNoisy {
        sums.initialize(repeating: 0, count: 2 * area.area)
        addBlocks(of: inputs, plane: plane, to: totals)
      }
      for y in output.rect.rows {
        let (row, x) = (output.row(y, plane: plane), output.rect.minX)
        guard isNoisy else {
          row.update(from: inputs[0].address(plane: plane, x: x, y: y), count: output.rect.width)
          continue
        }
        let (sum, weight) = (totals.address(plane: 0, x: x, y: y), totals.address(plane: 1, x: x, y: y))
        for index in 0..<output.rect.width { row[index] = sum[index] / weight[index] }
      }
    }
  }

  /// Each grid adds to a pixel once, so the order of its sum does not depend on the rectangle.
  private func addBlocks(of inputs: [Planes], plane: Int, to totals: Planes) {
    let memory = UnsafeMutablePointer<CosineBlock.Row>.allocate(capacity: 24)
    defer { memory.deallocate() }
    let (block, gains, spare) = (
      CosineBlock(rows: memory), CosineBlock(rows: memory + 8), CosineBlock(rows: memory + 16)
    )
    let (noisy, pilot, area) = (inputs[0], inputs.count > 1 ? inputs[1] : nil, totals.rect)
    let (variance, window) = (Float(noise[plane] * noise[plane]), Self.window)
    // Colour has little fine detail, so half of the grids do for it.
    for grid in pilot == nil ? Self.firstGrids[...] : Self.secondGrids.prefix(plane == 0 ? 8 : 4) {
      let start = (grid &+ origin &- [area.minX, area.minY]) & 7 &+ [area.minX, area.minY]
      for y in stride(from: start.y, through: area.maxY - 8, by: 8) {
        for x in stride(from: start.x, through: area.maxX - 8, by: 8) {
          block.load(
            transformOf: noisy.address(plane: plane, x: x, y: y), stride: noisy.rowStride, spare: spare)
          let (values, shares) = (block.numbers, gains.numbers)
          if let pilot {
            gains.load(
              transformOf: pilot.address(plane: plane, x: x, y: y), stride: pilot.rowStride, spare: spare)
            for index in 0..<64 {
              shares[index] = 1 - variance / (1.2 * shares[index] * shares[index] + variance)
            }
          } else {
            for index in 0..<64 { shares[index] = values[index] * values[index] > 7.3 * variance ? 1 : 0 }
          }
          shares[0] = 1
          var kept = CosineBlock.Row.zero
          for row in 0..<8 {
            block.rows[row] = block.rows[row] * gains.rows[row]
            kept = kept + gains.rows[row] * gains.rows[row]
          }
          block.invert(spare: spare)
          // A block that kept little is the surer of its pixels.
          let half = kept.lowHalf + kept.highHalf
          let trust = 1 / ((half.x + half.z) + (half.y + half.w))
          for row in 0..<8 {
            let weights = window * CosineBlock.Row(repeating: window[row] * trust)
            Self.add(block.rows[row] * weights, at: totals.address(plane: 0, x: x, y: y &+ row))
            Self.add(weights, at: totals.address(plane: 1, x: x, y: y &+ row))
          }
        }
      }
    }
  }

  @inline(__always) private static func add(_ row: CosineBlock.Row, at address: UnsafeMutablePointer<Float>) {
    let memory = UnsafeMutableRawPointer(address)
    memory.storeBytes(of: memory.loadUnaligned(as: CosineBlock.Row.self) + row, as: CosineBlock.Row.self)
  }
}
