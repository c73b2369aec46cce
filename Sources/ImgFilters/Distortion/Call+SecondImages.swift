import ImgGraph

extension Call {
  /// A second image that goes with the input pixel for pixel. Natively it is scaled to cover the frame, and in
  /// Core Image it stays where it is.
  func fitted(_ image: ImageGraph) -> ImageGraph {
    guard spelling == .native, !frame.isInfinite, !frame.isEmpty, !image.extent.isInfinite,
      !image.extent.isEmpty
    else { return image }
    let (own, wanted) = (Rectangle(image.extent), Rectangle(frame))
    guard own.size != wanted.size else { return image.placed(at: .aligned(.zero), in: frame) }
    let step = (own.size / wanted.size).min()
    return image.resampled(
      extent: frame, step: [step, step], origin: own.center - wanted.center * step, filter: .catmullRom,
      edges: .clamp)
  }
}
