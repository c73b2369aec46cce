import ImgFilters
import ImgLanguage
import ImgSyntax
import ImgSystem

extension Filter {
  package static var names: [String] { Catalogue.names }
  package static var natives: [Filter] {
    Catalogue.signatures.filter { $0.spelling == .native }.map(Filter.init)
  }

  package static var coreImageSpellings: [Filter] {
    Catalogue.signatures.filter { $0.spelling == .coreImage }.map(Filter.init)
  }

  /// Each value of ``category``, with a name to show people.
  package static var categories: [(name: String, displayName: String)] {
    Category.allCases.map { ($0.rawValue, $0.displayName) }
  }

  /// Such as `sepia(intensity = 1)`.
  package var call: String {
    let parameters = signature.parameters.map { $0.name + ($0.defaultValue.map { " = " + $0.literal } ?? "") }
    return name + (parameters.isEmpty ? "" : "(\(parameters.joined(separator: ", ")))")
  }

  package var details: String? { signature.filter.details }
  /// A recipe that uses it, in the native spelling if it has one.
  package var example: String { signature.filter.example }
  package var isNative: Bool { signature.spelling == .native }
  package var nativeName: String? { signature.filter.name }
  /// A native call that does the same, for a filter without a native name.
  package var nativeEquivalent: String? { signature.filter.nativeEquivalent }

  /// Whether the word occurs, in any case, in a name, the family or the summary.
  package func mentions(_ word: String) -> Bool {
    [name, coreImageName ?? "", displayName, category, summary].joined(separator: "\n").lowercased()
      .mentions(word.lowercased())
  }
}

extension Filter.Parameter {
  package var plainDefault: PlainValue? { info.defaultValue.map(PlainValue.init) }
  package var plainIdentity: PlainValue? { info.identity.map(PlainValue.init) }

  /// What it takes, in phrases such as "number", "0 or more" and "usually 0 to 1".
  package var facts: [String] {
    let words = choices + (info.type.takesAnchor ? ["a point"] : [])
    let usual = sliderRange == range ? nil : sliderRange.flatMap(Self.phrase).map { "usually \($0)" }
    return [
      words.isEmpty ? type : words.listed(with: "or"), range.flatMap(Self.phrase), usual,
      isRequired ? "required" : nil,
    ].compactMap { $0 }
  }

  private static func phrase(for range: ClosedRange<Double>) -> String? {
    switch (range.lowerBound.isFinite, range.upperBound.isFinite) {
    case (true, true): "\(range.lowerBound.literal) to \(range.upperBound.literal)"
    case (true, false): "\(range.lowerBound.literal) or more"
    case (false, true): "up to \(range.upperBound.literal)"
    case (false, false): nil
    }
  }
}

/// Something that is listed beside the filters: a form such as `map`, a function, or a built-in module.
package struct LanguageTopic {
  package let name: String
  /// How it is written.
  package let usage: String
  /// Without a full stop.
  package let summary: String
  /// A module's filters, each with its parameters.
  package var calls: [String] = []

  package static var forms: [LanguageTopic] {
    SpecialForm.allCases.map { LanguageTopic(name: $0.rawValue, usage: $0.signature, summary: $0.summary) }
  }

  package static var pictureFunctions: [LanguageTopic] {
    PictureFunction.allCases.map {
      LanguageTopic(name: $0.rawValue, usage: $0.signature, summary: $0.summary)
    }
  }

  package static var functions: [LanguageTopic] {
    BuiltInFunction.all.map { LanguageTopic(name: $0.name, usage: $0.signature, summary: $0.summary) }
  }

  package static var modules: [LanguageTopic] {
    BuiltInModule.all.map { module in
      let calls = module.definitions.map { definition in
        let parameters = definition.parameters.map { parameter in
          parameter.name.text
            + (parameter.defaultValue.map { " = " + module.tree.file.text(of: $0.span) } ?? "")
        }
        return "\(module.name).\(definition.name.text)(\(parameters.joined(separator: ", ")))"
      }
      return LanguageTopic(
        name: module.name, usage: "import \(module.name)", summary: module.summary, calls: calls)
    }
  }
}
