import ImgCodecs
import ImgDSL
import ImgSystem

/// One input of a batch, and the files that it makes.
struct BatchItem: Sendable {
  struct Product: Sendable {
    /// The name of an `output`, or nil for the recipe's result.
    let output: String?
    /// The path inside DIR.
    let name: String
  }

  let input: BatchInputs.Input
  let format: ImageFormat
  let products: [Product]

  /// Without a format, a picture keeps its extension, or gets that of its content if it has no known one.
  init(_ input: BatchInputs.Input, outputs: [String?], format chosen: ImageFormat?) {
    let (stem, ownEnding) = (FilePath(input.name).withoutExtension.text, FilePath(input.name).extension)
    let named = ImageFormat.writable(path: ownEnding)
    // The first release went by the content of a file that it could not write by its name.
    let isTrusted = named?.folderRule == .always
    self.input = input
    format =
      chosen ?? (isTrusted ? nil : ImageFile.format(ofFileAt: input.path)?.nearestWritable) ?? named ?? .png
    let ending = chosen == nil && named == format ? ownEnding : "." + format.extensions[0]
    products = outputs.map { Product(output: $0, name: stem + ($0.map { "-" + $0 } ?? "") + ending) }
  }

  /// Drops an input that is named twice or that gives way to another, and refuses two that would write one file.
  static func distinct(_ items: [BatchItem], in folder: String, passOver: (String) -> Void) throws(ImageError)
    -> [BatchItem]
  {
    // Bytes, since strings that a file system tells apart can be equal.
    var makers: [[UInt8]: BatchInputs.Input] = [:]
    var isKept = items.map { _ in false }
    let byPrecedence = ImageFormat.FolderRule.allCases.flatMap { rule in
      items.indices.filter { items[$0].input.rule == rule }
    }
    nextItem: for index in byPrecedence {
      let (input, products) = (items[index].input, items[index].products)
      for product in products {
        guard let other = makers[Array(product.name.utf8)] else { continue }
        if other.name == input.name, FilePath(other.path).canonical == FilePath(input.path).canonical {
          continue nextItem
        }
        let output = FilePath(folder).appending(product.name).text
        guard input.rule == .always else {
          passOver("passed over \(input.path), since \(other.path) writes \(output)")
          continue nextItem
        }
        throw ImageError(
          .invalidArgument, "\(other.path) and \(input.path) would both write \(output)",
          hint: "rename one, or name a folder above both, whose layout is then kept")
      }
      for product in products { makers[Array(product.name.utf8)] = input }
      isKept[index] = true
    }
    return zip(items, isKept).filter(\.1).map(\.0)
  }
}
