import ImgGraph

extension FilterDescriptor {
  static let accordion: FilterDescriptor = {
    let folds = Parameter.integer(
      "folds", "How many folds there are.", default: 3, limits: 1...50, slider: 1...10,
      key: "inputNumberOfFolds")
    let shadow = Parameter.number(
      "shadow", "How dark the folds are.", default: 0.8, limits: 0...1, slider: 0...1,
      key: "inputFoldShadowAmount")
    let bottom = Parameter.length(
      "bottom", "The height of the part below the folds.", default: 0, slider: 0...100, of: .height,
      key: "inputBottomHeight")
    return transition(
      "accordion", coreImage: "CIAccordionFoldTransition", displayName: "Accordion fold",
      summary: "Unfolds another picture like a folded map.",
      details: """
        Natively the second picture unfolds upwards over the first. In the Core Image spelling the height goes from \
        one picture's to the other's while they dissolve, and the folds hold the difference.
        """, example: "0.7", parameters: [folds, shadow, bottom]
    ) { transition, call in
      let (time, images) = (transition.time, [transition.source, transition.target])
      guard !transition.extent.isInfinite, !transition.target.extent.isInfinite || call.spelling == .native
      else {
        throw FilterError.infinite(needing: "the folds need each image's size")
      }
      let isNative = call.spelling == .native
      let frames = images.map { Rectangle(isNative ? call.frame : $0.extent) }
      let heights = frames.map(\.size.y)
      let base = min(call[bottom].rounded(), min(heights[0], heights[1]))
      let length = isNative ? heights[0] - base : abs(heights[1] - heights[0])
      let openness = heights[1] < heights[0] ? 1 - time : time
      let pleats = Pleats(
        count: call[folds], base: base, length: length, height: (length * openness).rounded(),
        width: max(frames[0].size.x, frames[1].size.x), darkness: call[shadow] * (1 - openness))
      guard !isNative else {
        let panel = pleats.applied(
          to: transition.target.cropped(to: call.frame), frame: frames[1], isFolded: true, in: call.frame)
        let top = Scalar(frames[0].bottomRight.y - base)
        let presence = select(
          Point.current.y .> top, Scalar(time), clamp(Point.current.y - top + Scalar(pleats.height + 0.5)))
        // What shows through the second picture fades as the folds flatten, so that the end is that picture alone.
        let behind = transition.source.premultiplied
        let faded = behind * Scalar(transition.target.layout.hasAlpha ? min(5 * (1 - time), 1) : 1)
        return transition.image(mix(behind, panel.over(faded), presence))
      }
      let extent = PixelRect(
        width: Int(saturating: pleats.width),
        height: Int(saturating: min(heights[0], heights[1]) + pleats.height))
      let layers = (0..<2).map {
        pleats.applied(to: images[$0], frame: frames[$0], isFolded: heights[$0] > heights[1 - $0], in: extent)
      }
      return ImageGraph(extent: extent, premultiplied: mix(layers[0], layers[1], Scalar(time)))
    }
  }()
}

/// A level band of a sheet, folded in a zigzag that recedes from the viewer.
private struct Pleats {
  let count: Int
  /// The height of the flat part below.
  let base: Double
  /// The height of the band when it is flat, and as it is now.
  let length: Double
  let height: Double
  let width: Double
  let darkness: Double

  /// The image centred on the bottom of `extent`. If it has no band to fold, one row of it is drawn out instead.
  func applied(to image: ImageGraph, frame: Rectangle, isFolded: Bool, in extent: PixelRect) -> Pixel {
    let bounds = Rectangle(extent)
    let rise = Scalar(bounds.bottomRight.y) - Point.current.y
    let share = clamp((rise - Scalar(base)) * Scalar(1 / max(height, 1e-3)))
    let phase = share * Scalar(2 * count)
    // The viewer is 1.435 widths away: a fit to Core Image.
    let depth = max(length * length - height * height, 0).squareRoot() / Double(2 * count)
    let recession: Scalar = phase.reflected(within: 1) * Scalar(depth / (1.435 * max(width, 1))) + 1
    let position = Point(
      (Point.current.x - Scalar(bounds.center.x)) * recession + Scalar(frame.center.x),
      Scalar(frame.bottomRight.y) - rise - share * Scalar((isFolded ? length : 0) - height))
    let shrinkage = isFolded ? min(length / max(height, 1), 16) : 1
    let sheet = image.warpedSmoothly(extent: extent, edges: .transparent, shrinkage: shrinkage) { _ in
      position
    }
    .premultiplied
    return Pixel(sheet.rgb * (1 - fract(phase) * Scalar(darkness)), alpha: sheet.a)
  }
}
