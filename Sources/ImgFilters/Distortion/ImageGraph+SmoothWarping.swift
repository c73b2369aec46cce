import ImgGraph

extension ImageGraph {
  /// A warp that is antialiased where it shrinks the picture. Elsewhere it gives the pixels of `warped`.
  ///
  /// - Parameters:
  ///   - shrinkage: The least and the most input pixels that a step of one output pixel crosses, in any direction
  ///     and anywhere. The least is taken out once, up front. Their ratio sets the samples for each pixel: one at
  ///     1, two up to 1.5, four up to 3.5, and two more for each doubling. Beyond the most, detail aliases.
  ///   - mapping: From a position in the result, the position to read. It may jump.
  package func warpedSmoothly(
    extent target: PixelRect, edges: EdgeMode, interpolation: Interpolation = .linear,
    shrinkage: ClosedRange<Double>, from mapping: (Point) -> Point
  ) -> ImageGraph {
    guard interpolation != .nearest, !samplesNearest, !extent.isEmpty, !target.isEmpty else {
      return warped(extent: target, edges: edges, interpolation: interpolation, from: mapping(.current))
    }
    let least =
      shrinkage.lowerBound > Self.negligibleShrinkage
      ? min(shrinkage.lowerBound, extent.isInfinite ? 64 : 1e6) : 1
    let most = min(shrinkage.upperBound / least, 1e6)
    let full = DetailLevel(self, edges: edges)
    let ringing: Ringing = interpolation == .limitedCubic ? .limited : .full
    let base = least > 1 ? full.shrunk(by: least, filter: .catmullRom, ringing: ringing) : full
    var position = mapping(.current)
    guard most > Self.negligibleShrinkage else {
      let plain = base.sample(at: position, within: target, interpolation: interpolation)
      return ImageGraph(extent: target, premultiplied: plain)
    }

    let field = PositionField(position, over: target)
    let footprint = WarpFootprint(field, unit: least)
    // Stored positions spare computing the mapping for every sample, but hide from the planner which part of the
    // input is read. A mapping that needs coarser levels reads most of it anyway.
    let factors = Self.levelFactors(upTo: min(most, largestUsefulShrinkage / least))
    let isStored = !factors.isEmpty && extent.area <= 1 << 28
    if isStored { position = field.position() }

    /// - Parameter index: 0 for the base, and from 1 for the coarser levels.
    func mean(of level: DetailLevel, index: Int, at spreads: [Point]) -> Pixel {
      let reach = Scalar(index == 0 ? 3 : factors[index - 1])
      // Where the next level has taken over, reading one spot spares fetching a wide area for nothing.
      let isUnused =
        isStored && index < factors.count
        ? footprint.levelFactor .>= Scalar(factors[index]) : Condition(false)
      let samples = spreads.map { spread in
        level.sample(
          at: select(isUnused, Point(gridOrigin), position),
          spread: clamp(spread, -reach, reach) * Scalar(least),
          within: target, interpolation: index == 0 ? interpolation : .linear)
      }
      return samples.count == 1 ? samples[0] : (samples[0] + samples[1]) * 0.5
    }

    // Most tiles need one level, and many a single sample of it.
    var color = choose(
      footprint.shrinks, mean(of: base, index: 0, at: most > 1.5 ? footprint.twoPairs : [footprint.onePair]),
      base.sample(at: position, within: target, interpolation: interpolation), within: target)
    var (level, finer) = (base, 1.0)
    for (index, factor) in zip(1..., factors) {
      level = level.shrunk(by: factor / finer, filter: .box)
      let start = max(finer, 2)
      let weight = clamp((footprint.levelFactor - Scalar(start)) / Scalar(factor - start))
      let coarse = ImageGraph(
        extent: target, premultiplied: mean(of: level, index: index, at: [footprint.coarsePair])
      )
      .premultiplied
      let blend = choose(weight .< 1, mix(color, coarse, weight), coarse, within: target)
      color = choose(weight .> 0, blend, color, within: target)
      finer = factor
    }
    return ImageGraph(extent: target, premultiplied: color)
  }

  /// The same, for a mapping that may also leave the scale alone or enlarge.
  package func warpedSmoothly(
    extent target: PixelRect, edges: EdgeMode, interpolation: Interpolation = .linear, shrinkage most: Double,
    from mapping: (Point) -> Point
  ) -> ImageGraph {
    warpedSmoothly(
      extent: target, edges: edges, interpolation: interpolation, shrinkage: 1...(most > 1 ? most : 1),
      from: mapping)
  }

  private static let negligibleShrinkage: Double = 1.02

  /// Past its own size a picture is one pixel. An endless one needs a limit on the work behind each pixel.
  private var largestUsefulShrinkage: Double {
    extent.isInfinite ? 32 : 2 * Double(max(extent.width, extent.height))
  }

  /// How much smaller than the base each coarser level is. The last few are far apart, as they cover few pixels.
  private static func levelFactors(upTo shrinkage: Double) -> [Double] {
    let ladder: [(factor: Double, neededAbove: Double)] = [(4, 3.5), (8, 6), (16, 12), (64, 32), (512, 128)]
    return ladder.filter { $0.neededAbove < shrinkage }.map(\.factor)
  }
}

extension Matrix3 {
  /// For an affine mapping, the least and the most that it lengthens a step: the `shrinkage` of a warp by it.
  package var stretchRange: ClosedRange<Double> {
    let (a, b, c, d) = (rows[0].x, rows[0].y, rows[1].x, rows[1].y)
    let turning = ((a + d) * (a + d) + (c - b) * (c - b)).squareRoot() / 2
    let mirroring = ((a - d) * (a - d) + (c + b) * (c + b)).squareRoot() / 2
    return (turning + mirroring).isFinite ? abs(turning - mirroring)...(turning + mirroring) : 1...1
  }
}
