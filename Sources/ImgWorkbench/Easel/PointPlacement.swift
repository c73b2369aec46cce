import ImgDSL
import ImgFilters
import ImgLanguage

/// Where a step's point shows in the result: at `origin + value * scale`, in pixels from its top left.
package struct PointPlacement {
  package private(set) var origin: SIMD2<Double>
  package private(set) var scale: SIMD2<Double>

  /// Nil if a step turns the picture, or otherwise moves it in a way that a point cannot follow.
  ///
  /// - Parameter steps: The point's own step, and those after it.
  init?(_ point: Control, of steps: ArraySlice<Evaluation.Step>, in result: Image) {
    // A loop lies between two steps.
    let gaps = zip(steps.map(\.image), steps.dropFirst().map(\.input) + [result.graph])
    guard let own = steps.first, gaps.allSatisfy(Self.leavesPixelsInPlace) else { return nil }
    let frame = Rectangle(own.input.extent)
    let isNative = own.signature?.spelling == .native
    origin = isNative ? frame.topLeft : .zero
    scale = [1, isNative ? 1 : -1]
    for axis in 0..<2 where point.sliders[axis].unitName == Unit.percent.rawValue {
      scale[axis] *= frame.size[axis] / 100
    }
    for step in steps where !Self.leavesPixelsInPlace(step) {
      guard let (corner, factor) = Self.framing(by: step) else { return nil }
      origin =
        (origin - Rectangle(step.input.extent).topLeft - corner) * factor
        + Rectangle(step.image.extent).topLeft
      scale *= factor
    }
    origin -= Rectangle(result.bounds).topLeft
    guard scale.x != 0, scale.y != 0 else { return nil }
  }

  private static func leavesPixelsInPlace(_ step: Evaluation.Step) -> Bool {
    guard let signature = step.signature else { return leavesPixelsInPlace(from: step.input, to: step.image) }
    return signature.category != .geometry
      && (step.image.extent == step.input.extent || signature.spelling == .coreImage)
  }

  /// For work that no descriptor describes: whether one picture reaches the other, and only by ways that move nothing.
  private static func leavesPixelsInPlace(from start: ImageGraph, to end: ImageGraph) -> Bool {
    var (waiting, isReached) = ([(node: end.node, isMoved: false)], false)
    var seen: [Bool: Set<Fingerprint>] = [:]
    while let (node, isMoved) = waiting.popLast() {
      guard seen[isMoved, default: []].insert(node.fingerprint).inserted else { continue }
      if node.fingerprint == start.node.fingerprint {
        guard !isMoved else { return false }
        isReached = true
        continue
      }
      let moves =
        switch node.operation {
        case .translate, .orient, .resample, .warp: true
        default: false
        }
      waiting += node.inputs.map { ($0, isMoved || moves) }
    }
    return isReached && start.extent == end.extent
  }

  /// The part of its input that a plain crop or resize starts at, and by how much it enlarges that.
  private static func framing(by step: Evaluation.Step) -> (corner: SIMD2<Double>, factor: SIMD2<Double>)? {
    guard let signature = step.signature else { return nil }
    let size = Rectangle(step.input.extent).size
    if ["resize", "scale"].contains(signature.name) {
      let factor = Rectangle(step.image.extent).size / size
      // A change of shape may have come from cropping or padding.
      return abs(factor.x / factor.y - 1) < 0.01 ? (.zero, factor) : nil
    }
    let names = step.arguments.keys.map { signature.parameters[$0].name }
    guard signature.name == "crop", names.allSatisfy(["x", "y", "width", "height"].contains) else {
      return nil
    }
    let corner = [0, 1].map { axis -> Double in
      guard case .number(let number, let unit) = step.arguments[axis]?.value else { return 0 }
      return max(unit == .percent ? number * size[axis] / 100 : number, 0)
    }
    return (SIMD2(corner), .one)
  }
}
