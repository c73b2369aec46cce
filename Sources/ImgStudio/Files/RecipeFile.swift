import ImgDSL
import ImgSystem

/// The file that the recipe is saved to, which an editor may change at any time.
final class RecipeFile: Sendable {
  struct Contents: Encodable {
    /// Nil until the recipe has a file.
    let name: String?
    let text: String
    /// Stands for the file's bytes. Nil if there is no such file.
    let version: String?
  }

  private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

  private let folder: FilePath
  private let path: Locked<FilePath?>

  /// - Parameter path: From the working folder. The file need not exist yet.
  init(path: String?, folder: FilePath) {
    self.folder = folder
    self.path = Locked(path.map(FilePath.init))
  }

  /// What messages call the recipe, and where its paths start.
  var name: String { path.withLock { $0?.text } ?? "<recipe>" }

  var version: String? {
    path.withLock { $0 }.flatMap { try? stored(at: $0) }.map { Self.version(of: $0.storedBytes) }
  }

  func read() throws(ImageError) -> Contents {
    guard let path = path.withLock({ $0 }) else { return Contents(name: nil, text: "", version: nil) }
    let stored = try stored(at: path)
    return Contents(
      name: path.text, text: try stored?.editable() ?? "",
      version: stored.map { Self.version(of: $0.storedBytes) })
  }

  /// - Parameters:
  ///   - version: What the page last saw of the file. Any other file is left as it is.
  ///   - newName: For a recipe that has no file yet.
  func write(_ text: String, over version: String?, newName: String?) throws -> Contents {
    try path.withLock { known in
      let path = try known ?? newPath(named: newName ?? "")
      let old = try stored(at: path)?.storedBytes
      if let old, Self.version(of: old) != version {
        throw Refusal(.conflict, "\(path) has been changed by another program")
      }
      let bytes = Self.bytes(of: text, like: old ?? [])
      guard bytes.count <= RecipeText.byteLimit else { throw Refusal.longRecipe }
      try ReplacementFile.write(bytes, to: folder.appending(path.text).text)
      known = path
      return Contents(name: path.text, text: text, version: Self.version(of: bytes))
    }
  }

  private func stored(at path: FilePath) throws(ImageError) -> RecipeText? {
    let file = folder.appending(path.text)
    guard file.exists else { return nil }
    guard !file.isStream else {
      throw ImageError(.unreadableInput, "\(path): a recipe to edit must be a plain file")
    }
    return try RecipeText(path: path.text, from: try? FileDescriptor(path: file.text))
  }

  private func newPath(named name: String) throws(Refusal) -> FilePath {
    let path = FilePath(RecipeText.isRecipeName(name) ? name : name + ".fx")
    guard !name.isEmpty, path.name == path.text, name == name.printable else {
      throw Refusal(.badRequest, "the recipe needs a plain file name, such as look.fx")
    }
    let file = folder.appending(path.text)
    // A link that leads nowhere counts too, since writing would follow it.
    guard !file.exists, !file.isLink else {
      throw Refusal(.unprocessable, "\(path) is there already", hint: "choose another name")
    }
    return path
  }

  /// With the line ends and the byte order mark that the file had, so that only the edited lines differ.
  private static func bytes(of text: String, like old: [UInt8]) -> [UInt8] {
    let hasReturns = old.firstIndex(of: 0x0A).map { $0 > 0 && old[$0 - 1] == 0x0D } ?? false
    let lines = hasReturns ? text.escaping(["\n": "\r\n"]) : text
    return (old.starts(with: byteOrderMark) ? byteOrderMark : []) + lines.utf8
  }

  private static func version(of bytes: [UInt8]) -> String { String(bytes.hashValue, radix: 36) }
}
