import ImgFilters
import ImgLanguage

/// Where a step's point shows in the result: at `origin + value * scale`, in pixels from its top left.
package struct PointPlacement {
  package private(set) var origin: SIMD2<Double>
  package private(set) var scale: SIMD2<Double>

  /// Nil if a step turns the picture, or otherwise moves it in a way that a point cannot follow.
  ///
  /// - Parameter steps: The point's own step, and those after it.
  init?(_ point: Control, of steps: ArraySlice<Evaluation.Step>, in result: PixelRect) {
    guard let own = steps.first else { return nil }
    let frame = Rectangle(own.input.extent)
    let isNative = own.signature?.spelling == .native
    origin = isNative ? frame.topLeft : .zero
    scale = [1, isNative ? 1 : -1]
    for axis in 0..<2 where point.sliders[axis].unitName == Unit.percent.rawValue {
      scale[axis] *= frame.size[axis] / 100
    }
    for step in steps where !Self.leavesPixelsInPlace(step) {
      let (before, after) = (Rectangle(step.input.extent), Rectangle(step.image.extent))
      let factor = after.size / before.size
      // A change of shape may have come from cropping or padding.
      guard ["resize", "scale"].contains(step.signature?.name), abs(factor.x / factor.y - 1) < 0.01 else {
        return nil
      }
      origin = (origin - before.topLeft) * factor + after.topLeft
      scale *= factor
    }
    origin -= Rectangle(result).topLeft
    guard scale.x != 0, scale.y != 0 else { return nil }
  }

  private static func leavesPixelsInPlace(_ step: Evaluation.Step) -> Bool {
    guard let signature = step.signature else { return step.image.extent == step.input.extent }
    guard signature.filter.name == "crop" else { return signature.category != .geometry }
    return !step.arguments.values.contains { $0.value.literal == Focus.attentionWord }
  }
}
