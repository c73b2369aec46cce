import ImgCodecs
import ImgDSL
import ImgSystem

/// The pictures that a command line's files and folders come to, without those in DIR.
struct BatchInputs {
  struct Input: Sendable {
    let path: String
    /// Its path from the folder that was named, or else its last component.
    let name: String
    /// That of its extension's format, if it was found in a folder.
    var rule: ImageFormat.FolderRule = .always
  }

  private(set) var inputs: [Input] = []
  private(set) var errors: [ImageError] = []
  private(set) var notes: [(message: String, remedy: Remedy?)] = []
  /// Canonical. Nil if DIR does not exist yet.
  private let outputFolder: FilePath?
  private let options: BatchOptions

  init(paths: [String], options: BatchOptions) throws(ImageError) {
    self.options = options
    let folder = options.folder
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
      if hasFile { passOver(message) } else { notes.append((message, nil)) }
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
    var unwanted: [ImageFormat: [String]] = [:]
    let tree = FileTree(
      root: FilePath(root), entering: { !isInOutputFolder(FilePath(root).appending($0).text) },
      taking: { name in
        guard let format = ImageFormat(path: name) else { return false }
        let isTaken =
          format.folderRule == .always || isWanted(format) && format.isReadable && format.isBuiltIn
        if !isTaken { unwanted[format, default: []].append(name) }
        return isTaken
      })
    errors += tree.failures.map { ImageError(.unreadableInput, describing: $0) }
    for file in tree.files {
      let path = FilePath(root).appending(file.name).text
      guard !file.isLink || !isInOutputFolder(path) else { continue }
      inputs.append(Input(path: path, name: file.name, rule: ImageFormat.folderRule(path: path) ?? .always))
    }
    for format in ImageFormat.known {
      guard let names = unwanted[format], let example = names.min() else { continue }
      let message = "\(root): passed over \(names.count.counted("\(format) file")), such as \(example)"
      if !isWanted(format) {
        passOver(message, remedy: .includeFormats([format.name]))
      } else {
        passOver(
          message + ": "
            + (format.isReadable ? "\(FileProblem.notBuiltIn(format))" : "imgdsl does not read it"))
      }
    }
  }

  private func isWanted(_ format: ImageFormat) -> Bool {
    format.folderRule != .onRequest || options.includedFormats.contains(format.name)
  }

  mutating func passOver(_ message: String, remedy: Remedy? = nil) {
    guard options.reading.isStrict else { return notes.append((message, remedy)) }
    errors.append(ImageError(.unreadableInput, message, remedy: remedy))
  }

  private func isInOutputFolder(_ path: String) -> Bool {
    outputFolder.map(FilePath(path).isInside) ?? false
  }
}
