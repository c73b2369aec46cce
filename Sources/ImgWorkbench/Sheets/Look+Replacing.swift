import ImgFilters

extension Look {
  private static let presetModule = "looks"

  static func isFilter(_ name: String) -> Bool { Catalogue.signature(named: name) != nil }

  /// Whether choosing this takes the place of a recipe's last step, and does not stack on it.
  ///
  /// Sepia, the eight looks and the presets replace one another. A filter of another family only replaces one of that
  /// family which stands as it was offered, so that nobody's own settings are lost.
  func replaces(_ step: String, calling name: String?) -> Bool {
    guard let name else { return false }
    let signature = Catalogue.signature(named: name)
    if let module, module != Self.presetModule { return step == name && name.hasPrefix(module + ".") }
    if let category, category != .look {
      guard let signature, signature.category == category else { return false }
      return [name, name + "()", signature.filter.example].contains(step)
    }
    return name.hasPrefix(Self.presetModule + ".")
      || Catalogue.showcase.contains { $0.name == signature?.filter.name }
  }
}
