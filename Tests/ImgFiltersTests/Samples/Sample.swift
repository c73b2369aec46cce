import ImgFilters

/// What the catalogue-wide tests cannot make up about a filter.
///
/// Samples are listed under either of the filter's names, and their arguments under the names that the
/// descriptor gives its parameters, not under Core Image's keys. Both spellings use them.
struct Sample {
  /// Given in every call, in place of the defaults.
  var arguments: [String: Argument] = [:]
  /// Another valid value for a parameter, which gives another result.
  var alternatives: [String: Argument] = [:]
  /// Parameters that state the size of another argument, so that any other value must be refused.
  var sizes: Set<String> = []
  /// A picture on which the filter does something, if the usual one is not.
  var input: ImageGraph?

  static func of(_ filter: FilterDescriptor) -> Sample {
    let names = [filter.name, filter.coreImageName].compactMap { $0 }
    return [color, geometry, stylize, distortion].flatMap { samples in names.compactMap { samples[$0] } }
      .first
      ?? Sample()
  }
}
