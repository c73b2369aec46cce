import ImgCodecs
import ImgDSL
import ImgSystem

/// One input of a batch, and the names of the files that it makes.
struct BatchItem: Sendable {
  let input: BatchInputs.Input
  /// Of the outputs that name none.
  let format: ImageFormat
  /// What all its paths inside DIR start with.
  let stem: String
  private let ending: String

  /// Without a format, a picture keeps its extension, or gets that of its content if it has no known one.
  init(_ input: BatchInputs.Input, format chosen: ImageFormat?) {
    stem = FilePath(input.name).withoutExtension.text
    let ownEnding = FilePath(input.name).extension
    let named = ImageFormat.writable(path: ownEnding)
    // The first release went by the content of a file that it could not write by its name.
    let isTrusted = named?.folderRule == .always
    self.input = input
    format =
      chosen ?? (isTrusted ? nil : ImageFile.format(ofFileAt: input.path)?.nearestWritable) ?? named ?? .png
    ending = chosen == nil && named == format ? ownEnding : "." + format.extensions[0]
  }

  /// Inside DIR.
  ///
  /// - Parameters:
  ///   - output: Nil for the recipe's result.
  ///   - format: One that the output names.
  func path(of output: String?, as format: ImageFormat? = nil) -> String {
    stem + (output.map { "-" + $0 } ?? "") + (format.map { "." + $0.extensions[0] } ?? ending)
  }

  /// Drops an input that is named twice or that gives way to another, and refuses two that would write one file.
  ///
  /// - Parameter outputs: Those whose paths are known before any picture is opened.
  static func distinct(
    _ items: [BatchItem], outputs: [String?], in folder: String, passOver: (String) -> Void
  )
    throws(ImageError) -> [BatchItem]
  {
    // Bytes, since strings that a file system tells apart can be equal.
    var makers: [[UInt8]: BatchInputs.Input] = [:]
    var seen: [FilePath: [String]] = [:]
    var isKept = items.map { _ in false }
    let byPrecedence = ImageFormat.FolderRule.allCases.flatMap { rule in
      items.indices.filter { items[$0].input.rule == rule }
    }
    nextItem: for index in byPrecedence {
      let (input, paths) = (items[index].input, outputs.map { items[index].path(of: $0) })
      let namesakes = seen[FilePath(input.name)] ?? []
      if namesakes.contains(where: { FilePath($0).canonical == FilePath(input.path).canonical }) { continue }
      for path in paths {
        guard let other = makers[Array(path.utf8)] else { continue }
        let output = FilePath(folder).appending(path).text
        guard input.rule == .always else {
          passOver("passed over \(input.path), since \(other.path) writes \(output)")
          continue nextItem
        }
        throw collision(of: other, and: input, at: output)
      }
      for path in paths { makers[Array(path.utf8)] = input }
      seen[FilePath(input.name)] = namesakes + [input.path]
      isKept[index] = true
    }
    return zip(items, isKept).filter(\.1).map(\.0)
  }

  static func collision(of first: BatchInputs.Input, and second: BatchInputs.Input, at path: String)
    -> ImageError
  {
    ImageError(
      .invalidArgument, "\(first.path) and \(second.path) would both write \(path)",
      hint: "rename one, or name a folder above both, whose layout is then kept")
  }
}
