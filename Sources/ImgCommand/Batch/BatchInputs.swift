import ImgCodecs
import ImgDSL
import ImgSystem

/// The pictures that a command line's files and folders come to, without those in DIR.
struct BatchInputs {
  struct Input: Sendable {
    let path: String
    /// Its path from the folder that was named, or else its last component.
    let name: String
  }

  private static let listLimit: Int = 1 << 30

  private(set) var inputs: [Input] = []
  private(set) var failures: [Failure] = []
  private(set) var notes: [String] = []
  /// Canonical. Nil if DIR does not exist yet.
  private let outputFolder: FilePath?

  init(paths: [String], outputFolder folder: String) throws(Failure) {
    outputFolder = FilePath(folder).isFolder ? FilePath(folder).canonical : nil
    let outside = paths.filter { !isInOutputFolder($0) }
    if let first = paths.first, outside.isEmpty {
      throw .usage(
        "\(first) is in the output folder, which is never read as input",
        hint: "give --out a folder of its own")
    }
    if outside.count < paths.count {
      notes.append("passed over \((paths.count - outside.count).counted("input")) in the output folder")
    }
    for path in outside {
      if FilePath(path).isFolder {
        add(folder: path)
      } else {
        inputs.append(Input(path: path, name: FilePath(path).name))
      }
    }
  }

  /// The paths in a file: one a line, or separated by NULs if it has any.
  static func paths(listedIn path: String) throws(Failure) -> [String] {
    let bytes: [UInt8]
    do {
      bytes = try (path == "-" ? .standardInput : FileDescriptor(path: path)).readToEnd(limit: listLimit)
    } catch {
      throw .failed("\(path): cannot read the list: \(error)")
    }
    guard bytes.count < listLimit else { throw .usage("\(path): the list is longer than 1 GB") }
    let lines =
      bytes.contains(0)
      ? bytes.split(separator: 0) : bytes.split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
    return try lines.map { line throws(Failure) in
      guard let text = String(validating: line, as: UTF8.self) else {
        throw .usage("\(path): '\(String(decoding: line.prefix(200), as: UTF8.self))' is not valid UTF-8")
      }
      return text
    }
  }

  private mutating func add(folder root: String) {
    var foreign: [String] = []
    let tree = FileTree(
      root: FilePath(root), entering: { !isInOutputFolder(FilePath(root).appending($0).text) },
      taking: { name in
        guard let format = ImageFormat(path: name) else { return false }
        if !format.isReadable { foreign.append(name) }
        return format.isReadable
      })
    failures += tree.failures.map(Failure.init)
    for file in tree.files {
      let path = FilePath(root).appending(file.name).text
      if !file.isLink || !isInOutputFolder(path) { inputs.append(Input(path: path, name: file.name)) }
    }
    if let example = foreign.min() {
      let count = foreign.count.counted("picture")
      notes.append("\(root): passed over \(count) in a format that imgdsl does not read, such as \(example)")
    }
  }

  private func isInOutputFolder(_ path: String) -> Bool {
    outputFolder.map(FilePath(path).isInside) ?? false
  }
}
