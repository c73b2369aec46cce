import ImgGraph

/// A moment on the way from the piped image to another.
struct Transition {
  fileprivate static let target = Parameter.image(
    "image", "The picture to end on. Natively it is scaled to cover the frame.", key: "inputTargetImage")
  fileprivate static let time = Parameter.number(
    "time", "How far the transition has got.", default: 0.5, identity: 0, limits: 0...1, slider: 0...1,
    key: "inputTime")

  /// The usual `area`, which sets the pace and crops nothing.
  static let area = Parameter.rectangle(
    "area", "The part that is crossed between times 0 and 1.", key: "inputExtent")

  /// A second picture for the examples.
  static let exampleTarget: String = "it | flip(horizontal) | duotone(navy, gold)"

  let source: ImageGraph
  let target: ImageGraph
  /// Above 0, and at most 1.
  let time: Double
  /// Where the result has pixels.
  let extent: PixelRect

  /// The target where `share` is 1, and the source where it is 0.
  func mixed(_ share: Scalar) -> Pixel { mix(source.premultiplied, target.premultiplied, share) }

  func image(_ premultiplied: Pixel) -> ImageGraph {
    ImageGraph(extent: extent, premultiplied: premultiplied)
  }
}

extension FilterDescriptor {
  /// A filter that takes the target and the time before its own parameters.
  ///
  /// - Parameter arguments: What follows the target in the example.
  static func transition(
    _ name: String, coreImage: String, displayName: String, summary: String, details: String,
    example arguments: String,
    parameters: [any AnyParameter] = [], body: @escaping @Sendable (Transition, Call) throws -> ImageGraph
  ) -> FilterDescriptor {
    FilterDescriptor(
      name, coreImage: coreImage, displayName: displayName, summary: summary, details: details,
      example: "\(name)(\(Transition.exampleTarget), \(arguments))",
      parameters: [Transition.target, Transition.time] + parameters
    ) { image, call in
      guard call[Transition.time] > 0 else { return image }
      let target = call.fitted(call[Transition.target])
      let extent = image.extent.union(target.extent).intersection(call.window)
      guard !extent.isEmpty else { return image }
      return try body(
        Transition(source: image, target: target, time: call[Transition.time], extent: extent), call)
    }
  }

  static let dissolve: FilterDescriptor = transition(
    "dissolve", coreImage: "CIDissolveTransition", displayName: "Dissolve",
    summary: "Fades one picture into another.",
    details: "The two are mixed in linear light.", example: "0.4"
  ) { transition, _ in
    transition.image(transition.mixed(Scalar(transition.time)))
  }
}
