import ImgGraph

extension FilterDescriptor {
  static let nineSlice: FilterDescriptor = FilterDescriptor(
    "nine_slice", coreImage: "CINinePartStretched", displayName: "Nine-part stretch",
    summary: "Changes the size by stretching the middle, so that the corners keep their shape.",
    example: "nine_slice(grow: [50%, 0])", sizing: .changes, parameters: NineParts.parameters
  ) { image, call in
    guard !image.extent.isEmpty else { return image }
    let parts = try NineParts(call)
    let ratios = parts.middle.size / pointwiseMax(parts.grownSize, .one)
    return parts.applied(to: image, shrinkage: ratios.max()) { $0 * Point(ratios) }
  }

  static let nineTile: FilterDescriptor = {
    let flips = Parameter.boolean(
      "flip", "Whether every other row of copies is upside down.", default: true, key: "inputFlipYTiles")
    return FilterDescriptor(
      "nine_tile", coreImage: "CINinePartTiled", displayName: "Nine-part tiling",
      summary: "Changes the size by repeating the middle, so that the corners keep their shape.",
      example: "nine_tile(grow: [60%, 60%])", sizing: .changes, parameters: NineParts.parameters + [flips]
    ) { image, call in
      guard !image.extent.isEmpty else { return image }
      let parts = try NineParts(call)
      let size = Point(parts.middle.size)
      return parts.applied(to: image, shrinkage: 1) { inside in
        Point(mod(inside.x, size.x), call[flips] ? inside.y.reflected(within: size.y) : mod(inside.y, size.y))
      }
    }
  }()
}

/// A picture cut by two lines each way, on whole pixels. Its bottom left corner stays where it is.
private struct NineParts {
  private static let first = Parameter.point(
    "from", "A corner of the middle part.", default: [.percent(33), .percent(33)], key: "inputBreakpoint0")
  private static let second = Parameter.point(
    "to", "The opposite corner.", default: [.percent(67), .percent(67)], key: "inputBreakpoint1")
  private static let growth = Parameter.offset(
    "grow", "What is added to the width and the height. The middle can shrink to nothing.",
    default: [.percent(50), .percent(50)], identity: [0, 0], key: "inputGrowAmount")

  static var parameters: [any AnyParameter] { [first, second, growth] }

  let middle: Rectangle
  let grownSize: SIMD2<Double>
  private let frame: Rectangle

  init(_ call: Call) throws(FilterError) {
    frame = try call.finiteFrame()
    let wanted = Rectangle(
      around: [call[Self.first], call[Self.second]].map { $0.rounded(.toNearestOrEven) })
    let corner = wanted.topLeft.clamped(lowerBound: frame.topLeft, upperBound: frame.bottomRight - 1)
    middle = Rectangle(
      topLeft: corner,
      bottomRight: wanted.bottomRight.clamped(lowerBound: corner + 1, upperBound: frame.bottomRight))
    let added = call[Self.growth] * [1, call.spelling == .native ? 1 : -1]
    let least = pointwiseMax(1 - (frame.size - middle.size), .zero)
    grownSize = (middle.size + added.rounded(.toNearestOrEven)).clamped(
      lowerBound: least, upperBound: [2e6, 2e6])
  }

  /// - Parameter source: From a position in the grown middle to one in the middle, each from its top left.
  func applied(to image: ImageGraph, shrinkage: Double, source: (Point) -> Point) -> ImageGraph {
    let added = grownSize - middle.size
    guard added != .zero else { return image }
    let grown = Rectangle(
      topLeft: frame.topLeft - [0, added.y], bottomRight: frame.bottomRight + [added.x, 0])
    return image.warpedSmoothly(extent: grown.pixels, edges: .clamp, shrinkage: shrinkage) { point in
      let local = point - Point(middle.topLeft - [0, added.y])
      let inner = source(local)
      let axes = (0..<2).map { axis -> Scalar in
        let position = local.components[axis]
        // The middle never borrows the colour of the parts beside it.
        let inside = clamp(inner.components[axis], 0.5, Scalar(middle.size[axis] - 0.5))
        let beyond = select(position .> Scalar(grownSize[axis]), position - Scalar(added[axis]), inside)
        return select(position .< 0, position, beyond)
      }
      return Point(components: axes) + Point(middle.topLeft)
    }
  }
}
