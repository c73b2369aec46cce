import ImgDSL
import ImgSystem

/// Filters described for people.
package enum FilterPages {
  /// The page of the filter, the form or the module that has this name.
  package static func page(named name: String) -> String? {
    if let filter = try? Filter(named: name) { return description(of: filter) }
    // A word such as `min` is more use as a search, if that finds anything.
    let functions = Filter.all.contains { $0.mentions(name) } ? [] : LanguageTopic.functions
    let topics = LanguageTopic.forms + LanguageTopic.pictureFunctions + LanguageTopic.modules + functions
    guard let topic = topics.first(where: { $0.name == name }) else { return nil }
    return Page.text([
      heading(topic.usage), [topic.summary + "."], Page.section("Filters", topic.calls.map { "  " + $0 }),
    ])
  }

  /// Those that mention a word. If there are none, it fails with the reason or with the nearest name.
  package static func search(_ filters: [Filter], for word: String) throws(ImageError) -> [Filter] {
    let found = filters.filter { $0.mentions(word) }
    return found.isEmpty ? [try Filter(named: word)] : found
  }

  /// One entry a filter, family by family. `withLanguage` adds the forms, the measurements and the modules.
  package static func listing(_ filters: [Filter], withLanguage: Bool = false) -> String {
    var blocks = Filter.categories.map { name, displayName in
      let rows = filters.filter { $0.category == name }.map { ($0.name, $0.summary) }
      return Page.section("\(displayName) (\(name))", twoColumns(rows))
    }
    guard withLanguage else { return Page.text(blocks) }
    for (title, topics) in [
      ("Formulas and loops", LanguageTopic.forms), ("Asking about a picture", LanguageTopic.pictureFunctions),
      ("Modules to import", LanguageTopic.modules),
    ] {
      blocks.append(Page.section(title, twoColumns(topics.map { ($0.name, $0.summary + ".") })))
    }
    return Page.text(blocks + [["'imgdsl filters NAME' describes one."]])
  }

  private static func description(of filter: Filter) -> String {
    let hasExample = filter.isNative || filter.nativeName == nil
    let other =
      filter.isNative
      ? filter.coreImageName.map { "In Core Image's spelling: \($0)" }
      : (filter.nativeName ?? filter.nativeEquivalent).map { "In the native spelling: \($0)" }
    return Page.text([
      heading(filter.call),
      (filter.summary + (filter.details.map { " " + $0 } ?? "")).wrapped(to: Page.width),
      Page.section("Parameters", twoColumns(filter.parameters.map(row))),
      Page.section("Example", hasExample ? filter.example.split(separator: "\n").map { "  \($0)" } : []),
      other?.wrapped(to: Page.width) ?? [],
    ])
  }

  private static func heading(_ text: String) -> [String] {
    text.wrapped(to: Page.width - 2, after: ",").enumerated().map {
      ($0 > 0 ? "  " : "") + Console.output.styled($1, .bold)
    }
  }

  private static func row(for parameter: Filter.Parameter) -> (term: String, text: String) {
    let names = ([parameter.name] + parameter.aliases).joined(separator: ", ")
    return (names, "\(parameter.summary) (\(parameter.facts.joined(separator: "; ")))")
  }
}
