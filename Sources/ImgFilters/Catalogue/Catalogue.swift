/// Every built-in filter, by name.
package enum Catalogue {
  /// The names in both spellings, family by family.
  package static var names: [String] {
    Category.allCases.flatMap(\.filters).flatMap { [$0.name, $0.coreImageName].compactMap { $0 } }
  }

  /// Every filter under each of its names, family by family.
  package static var signatures: [Signature] { names.compactMap(signature(named:)) }

  /// A family's descriptors are made on first use, and making all of them would take a third of a small job.
  package static func signature(named name: String) -> Signature? {
    for category in Category.allCases {
      if let filter = category.filters.first(where: { $0.name == name || $0.coreImageName == name }) {
        return Signature(filter, category: category, spelling: filter.name == name ? .native : .coreImage)
      }
    }
    return nil
  }

  /// The filter that other tools call by this word.
  package static func name(forSynonym word: String) -> String? {
    Category.allCases.lazy.flatMap(\.filters).first { $0.synonyms.contains(word) }?.name
  }

  /// What a contact sheet shows unless it is asked for a family.
  package static var showcase: [Signature] {
    ([FilterDescriptor.sepia] + Category.look.filters).compactMap { $0.name.flatMap(signature(named:)) }
  }

  /// Why one of Core Image's filters is not offered, to follow its name. Nil for any other name.
  package static func reasonMissing(_ name: String) -> String? {
    guard signature(named: name) == nil, let known = CoreImageFilter.named(name) else { return nil }
    return known.need.map { "needs \($0)" } ?? "is not implemented"
  }
}
