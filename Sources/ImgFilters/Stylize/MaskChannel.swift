import ImgGraph

/// What is read from a mask.
enum MaskChannel: String, CaseIterable, Sendable {
  case luma, red, green, blue, alpha
}

extension Call {
  /// A second image where the spelling expects it: natively, with its top left corner on the picture's.
  func laidOverFrame(_ image: ImageGraph) -> ImageGraph {
    spelling == .native ? image.placed(at: .aligned(.zero), in: frame) : image
  }

  /// A mask's value from 0 to 1, times its alpha. Natively a mid-grey is a half; Core Image reads linear light.
  func level(of mask: ImageGraph, in channel: MaskChannel) -> Scalar {
    let pixel = laidOverFrame(mask).pixel(as: toneForm)
    let value: Scalar =
      switch channel {
      case .luma: pixel.rgb.luma
      case .red: pixel.r
      case .green: pixel.g
      case .blue: pixel.b
      case .alpha: 1
      }
    return clamp(value * pixel.a)
  }
}
