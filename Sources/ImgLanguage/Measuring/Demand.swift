/// Which of a recipe's results are wanted. A measurement that none of them needs is not made.
package struct Demand: Sendable {
  package static let allResults = Demand(result: true, images: true, values: true)
  package static let result = Demand(result: true)
  /// Also what only a `let` holds, for a session whose later statements may use it.
  static let everything = Demand(result: true, images: true, values: true, takesEveryMeasurement: true)

  /// The current image at the end.
  package var result = false
  /// Every `output` that is an image.
  package var images = false
  /// Every `output` that is not.
  package var values = false
  package var names: Set<String> = []
  private(set) var takesEveryMeasurement = false

  /// - Parameters:
  ///   - name: Nil if it is not known yet.
  ///   - type: Nil if it is not known yet.
  ///   - found: The names that the run's other outputs have.
  func includes(output name: String?, of type: ValueType?, besides found: Set<String>) -> Bool {
    if name.map(names.contains) ?? !names.isSubset(of: found) { return true }
    return type.map { $0 == .image ? images : values } ?? (images || values)
  }
}

extension Demand {
  package init(result: Bool, names: Set<String>, values: Bool) {
    self.init(result: result, values: values, names: names)
  }
}
