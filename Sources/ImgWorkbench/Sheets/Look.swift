import ImgDSL
import ImgFilters
import ImgLanguage
import ImgSyntax
import ImgSystem

/// A filter as it is offered among thumbnails.
package struct Look: Sendable {
  package let name: String
  /// With arguments, if it cannot do without.
  package let call: String
  /// The built-in module that it comes from.
  var module: String?
  /// Whether its effect on a large picture is too fine to be seen in a thumbnail.
  var isFine = false
  /// The family of filters that it was offered in, unless that was the standard choice or a module.
  var category: Category?

  package static var familyNames: [String] {
    Category.allCases.map(\.rawValue) + BuiltInModule.all.map(\.name)
  }

  package static var standard: [Look] { Catalogue.showcase.map { Look(name: $0.name, call: $0.name) } }

  /// A family of filters, or a built-in module.
  package static func family(named name: String) throws(ImageError) -> [Look] {
    if let category = Category(rawValue: name) { return family(category) }
    guard let module = BuiltInModule.named(name) else {
      let hint =
        Suggestion.hint(for: name, among: familyNames) ?? "there are \(familyNames.listed(with: "and"))"
      throw ImageError(.invalidArgument, "no family is named '\(name)'", hint: hint)
    }
    return module.definitions.map { Look(name: $0.name.text, call: "\(name).\($0.name.text)", module: name) }
  }

  private static func family(_ category: Category) -> [Look] {
    let trial = LookTrial()
    return Catalogue.signatures.filter { $0.category == category && $0.spelling == .native }.compactMap {
      signature in
      trial.call(thatShows: signature).map {
        Look(name: signature.name, call: $0, isFine: signature.worksAtPixelScale, category: category)
      }
    }
  }

  /// The call, after an `import` if the draft lacks it.
  package func statements(after draft: Draft) -> String {
    guard let module, !draft.steps.contains(where: { $0.text == "import \(module)" }) else {
      // A bare word would mean the value, where the draft has one of that name.
      return draft.startingWithFilter(Entry(call)).source.text
    }
    return "import \(module); \(call)"
  }

  /// The draft with this look at its end, or in the place of the one that is there.
  package func applied(to draft: Draft) -> Draft {
    guard let step = draft.step(replacedBy: self), let stage = step.stage else {
      return draft.with(entries: draft.entries + entries(after: draft))
    }
    let added = entries(after: draft.with(entries: Array(draft.entries[..<step.entry])))
    let entry = draft.entries[step.entry]
    let replaced = entry.replacing([(entry.stages[stage].span, added.last?.source.text ?? call)])
    var result = draft
    result.entries.replaceSubrange(step.entry...step.entry, with: added.dropLast() + [replaced])
    return result
  }

  private func entries(after draft: Draft) -> [Entry] {
    Entry.entries(of: SourceFile(name: "", text: statements(after: draft)))
  }
}

/// Tries filters on a small stand-in.
private struct LookTrial {
  private let picture = ImageGraph.standIn(width: 64, height: 64)
  private let context = RenderContext(threadCount: 1, cacheLimit: 0)
  private var sealed: FileEnvironment { FileEnvironment(host: RecipeHost(context: context, files: .denied)) }

  /// The filter's name or, if that would show nothing, its example. Nil if that reads files, which are not the user's.
  func call(thatShows signature: Signature) -> String? {
    if !signature.filter.isShownByExample, showsSomethingAlone(signature) { return signature.name }
    var (files, readsFiles) = (sealed, false)
    files.observer = { _ in readsFiles = true }
    let example = signature.filter.example
    _ = try? CheckedRecipe(SourceFile(name: "", text: example)).evaluate(input: picture, host: files)
    return readsFiles ? nil : example
  }

  private func showsSomethingAlone(_ signature: Signature) -> Bool {
    // One whose size depends on the pixels does nothing to noise, but may to a photograph.
    if signature.filter.measuresPixels { return true }
    do {
      let result = try signature.apply(to: picture, environment: sealed)
      guard result.extent == picture.extent else { return true }
      let pair = try [picture, result].map {
        try context.renderer.values(of: $0, in: picture.extent, as: .premultiplied)
      }
      return zip(pair[0], pair[1]).contains { (($0 - $1) * ($0 - $1)).max() > 1e-6 }
    } catch {
      return false
    }
  }
}
