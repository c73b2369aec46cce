import ImgGraph

/// Colours given to a filter, in a list or as the pixels of an image.
enum Swatches: Sendable {
  static let mostColors: Int = 256

  case colors([ColorValue])
  /// Finite and not empty.
  case image(ImageGraph)

  init(_ argument: Argument, binder: Binder) throws {
    if case .list = argument {
      self = .colors(try binder.list(argument, count: 1...Self.mostColors).map(binder.color))
    } else {
      self = .image(try binder.swatchImage(argument))
    }
  }

  /// The colours in one row. A large image gives evenly spread samples.
  var row: ImageGraph {
    switch self {
    case .colors(let colors):
      let values = colors.map { SIMD4<Float>(SIMD4($0.red, $0.green, $0.blue, $0.alpha)) }
      return ImageGraph(width: values.count, height: 1, values: values, form: .encoded)
    case .image(let image):
      let samples = image.sampled(atMost: Self.mostColors)
      return ImageGraph(digesting: [samples], as: samples.form, name: "palette", count: samples.extent.area) {
        $0[0]
      }
    }
  }
}

extension Binder {
  /// An image given in place of a list of colours. It is finite and not empty.
  func swatchImage(_ argument: Argument) throws(FilterError) -> ImageGraph {
    guard case .image(let image) = argument else {
      throw mismatch(argument, expected: "an image or a list of colours")
    }
    if image.extent.isInfinite { throw .infinite(needing: "'\(label)' needs a size") }
    if image.extent.isEmpty { throw error("is an empty image") }
    return image
  }
}
