import ImgDSL

/// Gives each of a recipe's names a Swift name of its own.
struct SwiftNames {
  /// Keywords, and what the exported code itself refers to.
  private static let reserved: Set<String> = Set(
    """
    any as associatedtype async await borrowing break case catch class consume consuming continue copy default defer \
    deinit discard do each else enum extension fallthrough false fileprivate for func guard if import in init inout \
    internal is isolated let nil nonisolated operator precedencegroup private protocol public repeat rethrows return \
    self sending some static struct subscript super switch throw throws true try typealias unsafe var where while yield \
    abs animation image input max min parameters recipe
    """.split(separator: " ").map(String.init))

  private var taken: Set<String> = []

  mutating func take(_ name: String) -> String {
    var stem = Self.camelCase(name)
    if Self.reserved.contains(stem) { stem += "Value" }
    if stem.first?.isLetter != true {
      stem = "value" + stem
    }
    var (result, count) = (stem, 1)
    while !taken.insert(result).inserted {
      count += 1
      result = stem + String(count)
    }
    return result
  }

  mutating func release(_ name: String) { taken.remove(name) }

  /// The letters and digits of any text, with a small letter first, so that it hides no type.
  static func camelCase(_ text: String) -> String {
    let scalars = text.unicodeScalars.map { scalar -> String in
      let isLetter = scalar.properties.isXIDStart && !(0xFD3E...0xFE4F).contains(scalar.value)
      return isLetter || ("0"..."9").contains(scalar) ? String(scalar) : "_"
    }
    let name = SwiftSpelling.camelCase(scalars.joined())
    return name.prefix(1).lowercased() + name.dropFirst()
  }
}
