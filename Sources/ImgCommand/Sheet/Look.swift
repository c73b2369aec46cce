import ImgFilters
import ImgLanguage
import ImgRender
import ImgSyntax

/// A filter as it is offered among thumbnails.
struct Look {
  let name: String
  /// With arguments, if it cannot do without.
  let call: String
  /// The built-in module that it comes from.
  var module: String?

  static var familyNames: [String] { Category.allCases.map(\.rawValue) + BuiltInModule.all.map(\.name) }

  /// Sepia and the eight looks.
  static var standard: [Look] { [Look(name: "sepia", call: "sepia")] + family(.look) }

  /// A family of filters, or a built-in module.
  static func family(named name: String) throws(Failure) -> [Look] {
    if let category = Category(rawValue: name) { return family(category) }
    guard let module = BuiltInModule.named(name) else {
      let hint =
        Suggestion.hint(for: name, among: familyNames) ?? "there are \(familyNames.listed(with: "and"))"
      throw .usage("no family is named '\(name)'", hint: hint)
    }
    return module.definitions.map { Look(name: $0.name.text, call: "\(name).\($0.name.text)", module: name) }
  }

  private static func family(_ category: ImgFilters.Category) -> [Look] {
    Catalogue.signatures.filter { $0.category == category && $0.spelling == .native }.compactMap {
      signature in
      let needsArguments = !showsSomethingAlone(signature)
      let example = signature.filter.example
      // The files that an example names are not the user's.
      let readsFiles =
        signature.parameters.contains { $0.type == .path }
        || example.split(separator: "(").contains {
          $0.hasSuffix("load")
        }
      return needsArguments && readsFiles
        ? nil : Look(name: signature.name, call: needsArguments ? example : signature.name)
    }
  }

  /// Whether a filter runs without arguments, and then does something.
  private static func showsSomethingAlone(_ signature: Signature) -> Bool {
    let noise = (0..<4).map { Scalar.random(at: .current, seed: Scalar($0)) }
    let trial = ImageGraph(extent: PixelRect(width: 64, height: 64), linear: Pixel(components: noise))
    do {
      let result = try signature.apply(to: trial)
      guard result.extent == trial.extent else { return true }
      let context = Renderer(options: RenderOptions(threadCount: 1, cacheLimit: 0))
      let pair = try [trial, result].map { try context.values(of: $0, in: trial.extent, as: .premultiplied) }
      return zip(pair[0], pair[1]).contains { (($0 - $1) * ($0 - $1)).max() > 1e-6 }
    } catch {
      // One that measures pixels cannot be tried here.
      return (error as? FilterError)?.dependsOnSize ?? false
    }
  }

  /// The call, after an `import` if the draft lacks it.
  func statements(after draft: Draft) -> String {
    guard let module, !draft.steps.contains(where: { $0.text == "import \(module)" }) else {
      // A bare word would mean the value, where the draft has one of that name.
      return draft.startingWithFilter(Entry(call)).source.text
    }
    return "import \(module); \(call)"
  }

  func applied(to draft: Draft) -> Draft {
    let added = Entry.entries(of: SourceFile(name: "", text: statements(after: draft)))
    return Draft(entries: draft.entries + added, input: draft.input)
  }
}
