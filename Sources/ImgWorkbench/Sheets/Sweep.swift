import ImgFilters
import ImgSystem

/// A `param` and the two ends of its values.
package struct Sweep: Sendable {
  package static let standardCount: Int = 5

  package let name: String
  private let ends: [Double]
  private let unit: String

  /// From `LOW..HIGH`.
  ///
  /// - Parameter number: Reads a number without its unit.
  package init?(name: String, range: String, number: (String) -> Double?) {
    guard let dots = range.indices.first(where: { range[$0...].hasPrefix("..") }) else { return nil }
    let words = [range[..<dots], range[dots...].dropFirst(2)]
    let units = words.map { word in ["px", "%", "deg", "rad"].first(where: word.hasSuffix) ?? "" }
    self.name = name
    ends = zip(words, units).compactMap { number(String($0.dropLast($1.count))) }
    unit = units.max() ?? ""
    guard ends.count == 2, units.allSatisfy({ $0.isEmpty || $0 == unit }) else { return nil }
  }

  /// Evenly spaced, as a recipe spells them. Those between the ends are rounded to keep labels short.
  func values(count: Int) -> [String] {
    let step = (ends[1] - ends[0]) / Double(count - 1)
    let places = Int(saturating: 2 - log10(max(step.magnitude, 1e-9)).rounded(.down)).clamped(to: 0...9)
    let between = (1..<count - 1).compactMap {
      Double((ends[0] + Double($0) * step).description(places: places))
    }
    return ([ends[0]] + between + [ends[1]]).map { $0.literal + unit }
  }
}
