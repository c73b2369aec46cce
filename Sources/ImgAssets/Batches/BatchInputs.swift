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

  private(set) var inputs: [Input] = []
  private(set) var errors: [ImageError] = []
  private(set) var notes: [String] = []
  /// Canonical. Nil if DIR does not exist yet.
  private let outputFolder: FilePath?
  private let isStrict: Bool

  init(paths: [String], outputFolder folder: String, isStrict: Bool) throws(ImageError) {
    self.isStrict = isStrict
    outputFolder = FilePath(folder).isFolder ? FilePath(folder).canonical : nil
    let outside = paths.filter { !isInOutputFolder($0) }
    if let first = paths.first, outside.isEmpty {
      throw ImageError(
        .invalidArgument, "\(first) is in the output folder, which is never read as input",
        hint: "give the outputs a folder of its own")
    }
    if outside.count < paths.count {
      // A pattern such as * takes in the output folder itself, which is no picture.
      let hasFile = paths.contains { isInOutputFolder($0) && !FilePath($0).isFolder }
      let message = "passed over \((paths.count - outside.count).counted("input")) in the output folder"
      if hasFile { passOver(message) } else { notes.append(message) }
    }
    for path in outside {
      if FilePath(path).isFolder {
        add(folder: path)
      } else {
        inputs.append(Input(path: path, name: FilePath(path).name))
      }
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
    errors += tree.failures.map { ImageError(.unreadableInput, describing: $0) }
    for file in tree.files {
      let path = FilePath(root).appending(file.name).text
      if !file.isLink || !isInOutputFolder(path) { inputs.append(Input(path: path, name: file.name)) }
    }
    if let example = foreign.min() {
      let count = foreign.count.counted("picture")
      passOver("\(root): passed over \(count) in a format that imgdsl does not read, such as \(example)")
    }
  }

  private mutating func passOver(_ message: String) {
    if isStrict { errors.append(ImageError(.unreadableInput, message)) } else { notes.append(message) }
  }

  private func isInOutputFolder(_ path: String) -> Bool {
    outputFolder.map(FilePath(path).isInside) ?? false
  }
}
