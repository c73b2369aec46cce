import ImgCodecs
import ImgDSL
import ImgLanguage
import ImgSystem

/// One input of a batch, and the files that it makes.
struct BatchItem: Sendable {
  struct Product: Sendable {
    /// The name of an `output`, or nil for the recipe's result.
    let output: String?
    /// The path inside DIR.
    let name: String
  }

  /// What `--only` calls the result. It is a reserved word, so no output has it.
  static let resultName: String = "it"

  let input: BatchInputs.Input
  let format: ImageFormat
  let products: [Product]

  /// Without a format, a picture keeps its extension, or gets that of its content if it has no known one.
  init(_ input: BatchInputs.Input, outputs: [String?], format chosen: ImageFormat?) {
    let (stem, ownEnding) = (FilePath(input.name).withoutExtension.text, FilePath(input.name).extension)
    let named = ImageFormat.writable(path: ownEnding)
    let known =
      chosen ?? named ?? ImageFile.format(ofFileAt: input.path)?.nearestWritable
    self.input = input
    format = known ?? .png
    let ending = chosen == nil && named != nil ? ownEnding : "." + format.extensions[0]
    products = outputs.map { Product(output: $0, name: stem + ($0.map { "-" + $0 } ?? "") + ending) }
  }

  /// The outputs that `--only` names, or else all. Nil stands for the result.
  static func outputs(of recipe: Recipe, only list: String?) throws(Failure) -> [String?] {
    var seen: Set<String> = []
    let offered = ([resultName] + recipe.outputNames).filter { seen.insert($0).inserted }
    let asked = list?.split(separator: ",", omittingEmptySubsequences: false).map(String.init) ?? offered
    if let name = asked.first(where: { !seen.contains($0) }) {
      throw .usage(
        "the recipe has no output named '\(name)'",
        hint: Suggestion.hint(for: name, among: offered)
          ?? "--only takes \(offered.listed(with: "and")), where 'it' is the result")
    }
    return offered.filter(asked.contains).map { $0 == resultName ? nil : $0 }
  }

  /// Drops an input that is named twice, and refuses two that would write one file.
  static func distinct(_ items: [BatchItem], in folder: String) throws(Failure) -> [BatchItem] {
    // Bytes, since strings that a file system tells apart can be equal.
    var makers: [[UInt8]: BatchInputs.Input] = [:]
    var kept: [BatchItem] = []
    nextItem: for item in items {
      for product in item.products {
        guard let other = makers.updateValue(item.input, forKey: Array(product.name.utf8)) else { continue }
        if other.name == item.input.name,
          FilePath(other.path).canonical == FilePath(item.input.path).canonical
        {
          continue nextItem
        }
        throw .usage(
          "\(other.path) and \(item.input.path) would both write \(FilePath(folder).appending(product.name).text)",
          hint: "rename one, or name a folder above both, whose layout is then kept")
      }
      kept.append(item)
    }
    return kept
  }
}
