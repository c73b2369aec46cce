import ImgGraph

/// A palette that was given, or the size of one to find in the picture.
enum PaletteChoice {
  case given(Swatches)
  case found(count: Int)

  func row(for image: ImageGraph, call: Call, form: PixelForm) throws(FilterError) -> ImageGraph {
    switch self {
    case .given(let swatches): swatches.row
    case .found(let count): image.clustered(count: count, passes: 8, over: try call.wholeArea(), as: form)
    }
  }
}

extension Parameter<PaletteChoice> {
  static func palette(
    _ name: String, _ summary: String, least: Double, default count: Argument, key: String? = nil
  ) -> Self {
    Self(
      name, summary, type: .mixed("image, list of colours or count"), default: count, key: key
    ) { argument, binder in
      guard case .number = argument else { return .given(try Swatches(argument, binder: binder)) }
      let count = try binder.limited(binder.number(argument), to: least...Double(Swatches.mostColors))
      guard count == count.rounded() else {
        throw binder.error("must be a whole number, not \(count.literal)")
      }
      return .found(count: Int(saturating: count))
    }
  }
}
