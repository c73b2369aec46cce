extension Int {
  func limited(to range: ClosedRange<Int>) -> Int {
    Swift.min(Swift.max(self, range.lowerBound), range.upperBound)
  }

  /// How many cells of this size it takes to hold it.
  func cells(of size: Int) -> Int { (self + size - 1) / size }

  /// A length on the screen, from 0 to far beyond it.
  init(length: Double) { self = length > 0 ? Int(Swift.min(length, 1e9).rounded()) : 0 }
}
