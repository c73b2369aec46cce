import Foundation
import ImgFilters

extension CIFilter {
  /// The names of the filters in a category, in order. Nil gives all that imgdsl has.
  public static func filterNames(inCategory category: String?) -> [String] {
    filterNames(inCategories: category.map { [$0] })
  }

  /// The names of the filters that are in every one of the categories, in order.
  public static func filterNames(inCategories categories: [String]?) -> [String] {
    BuiltIn.all.filter { Set(categories ?? []).isSubset(of: $0.categories) }.map(\.name)
  }

  /// The words of a filter's name, such as "Bump Distortion". Nil if imgdsl has no such filter.
  public static func localizedName(forFilterName filterName: String) -> String? {
    try? BuiltIn(named: filterName).displayName
  }

  /// The words of a category's name, such as "Color Effect".
  public static func localizedName(forCategory category: String) -> String {
    words(of: category, after: "CICategory")
  }

  /// What a filter does, in a sentence. Nil if imgdsl has no such filter.
  public static func localizedDescription(forFilterName filterName: String) -> String? {
    try? BuiltIn(named: filterName).signature.filter.summary
  }
}

extension BuiltIn {
  fileprivate var displayName: String { words(of: name, after: "CI") }

  fileprivate var categories: [String] {
    ["CICategory" + declaration.category, kCICategoryVideo, kCICategoryStillImage, kCICategoryBuiltIn]
  }

  var attributes: [String: Any] {
    var attributes: [String: Any] = [
      kCIAttributeFilterName: name, kCIAttributeFilterDisplayName: displayName,
      kCIAttributeFilterCategories: categories,
    ]
    for input in declaration.inputs {
      var own: [String: Any] = [
        kCIAttributeClass: input.className, kCIAttributeDisplayName: words(of: input.key, after: "input"),
      ]
      let summary = signature.parameters.first { $0.name == input.key }?.summary
      own[kCIAttributeDescription] = summary ?? "The picture to filter."
      if !["vector", "data", "string", "object", "number"].contains(input.type) {
        own[kCIAttributeType] = "CIAttributeType" + input.type.prefix(1).uppercased() + input.type.dropFirst()
      }
      own[kCIAttributeDefault] = input.defaultValue.flatMap(input.object)
      own[kCIAttributeIdentity] = input.identity.flatMap(input.object)
      own[kCIAttributeMin] = input.minimum.map(attributeNumber)
      own[kCIAttributeMax] = input.maximum.map(attributeNumber)
      own[kCIAttributeSliderMin] = input.sliderRange.map { attributeNumber($0.lowerBound) }
      own[kCIAttributeSliderMax] = input.sliderRange.map { attributeNumber($0.upperBound) }
      attributes[input.key] = own
    }
    return attributes
  }
}

/// "CMYK Halftone" for "CICMYKHalftone", and "Color 0" for "inputColor0".
private func words(of name: String, after prefix: String) -> String {
  let letters = Array(name.trimmingPrefix(prefix))
  return letters.indices.reduce(into: "") { text, index in
    let followsWord = index > 0 && letters[index - 1].isLowercase && !letters[index].isLowercase
    let endsAcronym =
      index > 0 && letters[index].isUppercase && letters.dropFirst(index + 1).first?.isLowercase == true
    text += (followsWord || endsAcronym ? " " : "") + String(letters[index])
  }
}
