import ImgGraph

extension Ringing {
  /// The least share of its light that sharpening by `amount` leaves a pixel, if there is a limit.
  func leastShare(sharpenedBy amount: Double) -> Scalar? {
    self == .limited && amount > 0 ? Scalar(1 / (1 + 3 * amount)) : nil
  }
}
