import ImgSystem

/// The files that a recipe reads. A result in place of one would destroy it, and change the next result.
package struct LoadedFiles: Sendable {
  private let paths: Set<FilePath>

  package init(_ paths: [String]) { self.paths = Set(paths.map { FilePath($0).canonical }) }

  package func checkNotReplaced(by path: String) throws(ImageError) {
    guard !paths.isEmpty, paths.contains(FilePath(path).canonical) else { return }
    throw Self.refusal(toReplace: path)
  }

  package static func refusal(toReplace path: String) -> ImageError {
    ImageError(
      .invalidArgument, "the recipe reads \(path), which a result would replace",
      hint: "write the result somewhere else, or have the recipe read a copy")
  }
}
