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
    let known =
      chosen ?? named ?? ImageFile.format(ofFileAt: input.path)?.nearestWritable
    self.input = input
    format = known ?? .png
    let ending = chosen == nil && named != nil ? ownEnding : "." + format.extensions[0]
    products = outputs.map { Product(output: $0, name: stem + ($0.map { "-" + $0 } ?? "") + ending) }
  }

  /// Drops an input that is named twice, and refuses two that would write one file.
  static func distinct(_ items: [BatchItem], in folder: String) throws(ImageError) -> [BatchItem] {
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
        throw ImageError(
          .invalidArgument,
          "\(other.path) and \(item.input.path) would both write \(FilePath(folder).appending(product.name).text)",
          hint: "rename one, or name a folder above both, whose layout is then kept")
      }
      kept.append(item)
    }
    return kept
  }
}
