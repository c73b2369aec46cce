import ImgFilters
import ImgSyntax

/// A `param` as it is written.
package struct DeclaredParameter: Sendable {
  package let name: String
  let nameLocation: SourceLocation
  /// Where the default is written.
  package let location: SourceLocation
  /// In the unit of the default. Nil if there is none, or if it depends on the picture.
  package let range: ClosedRange<Double>?
  let standard: Value
  let bounds: [Quantity]?

  package var type: ValueType? { standard.type }
  /// Nil if it depends on the picture, or is one.
  package var defaultValue: Argument? { standard.argument }
}

/// The main file's `param`s, as far as the check knows them. Of two with one name, the later counts.
struct DeclaredParameters: Sendable {
  private(set) var names: [String] = []
  private(set) var byName: [String: DeclaredParameter] = [:]

  var all: [DeclaredParameter] { names.compactMap { byName[$0] } }

  mutating func add(_ parameter: DeclaredParameter) {
    if byName.updateValue(parameter, forKey: parameter.name) == nil { names.append(parameter.name) }
  }
}
