extension Node {
  var onlyMovesPixels: Bool {
    switch operation {
    case .translate, .orient, .extend: true
    default: false
    }
  }

  var turnsRows: Bool {
    if case .orient(let orientation) = operation { orientation.swapsAxes } else { false }
  }

  /// Whether what it reads of an input is known only from computed pixels.
  func samples(input: Int) -> Bool {
    if case .warp = operation { input == 0 } else { false }
  }

  /// Whether it reads an input near the pixel being computed. Only such requests can be merged into one rectangle.
  func sharesCoordinates(withInput input: Int, over region: PixelRect) -> Bool {
    switch operation {
    case .source, .kernel, .convolve, .choice, .extend(.transparent, _): true
    case .extend(.clamp, let bounds): bounds.outset(by: 256).contains(region)
    case .warp: input == 1
    case .translate, .orient, .extend, .resample, .procedure: false
    }
  }

  /// By how much it shrinks, if a usual tile of it would need too large a piece of its input.
  var shrinkFactor: (axis: Axis, step: Double)? {
    guard case .resample(let resampling) = operation, resampling.step > 1.5 else { return nil }
    return (resampling.axis, resampling.step)
  }

  /// The cell for a store of this node: small enough that what it reads stays in the second-level cache.
  func tile(default size: TileShape, isChosen: Bool) -> PixelRect {
    var (width, height) = (size.width, size.height)
    if let (axis, step) = shrinkFactor, !isChosen {
      if axis == .horizontal {
        width = (Int(saturating: 1024 / step) / 16 * 16).clamped(to: 16...width)
      } else {
        (width, height) = (192, Int(saturating: 256 / step).clamped(to: 1...64))
      }
    }
    if case .resample(let resampling) = operation, resampling.role == .first, !isChosen { height *= 2 }
    return PixelRect(x: 0, y: 0, width: width, height: height)
  }
}
