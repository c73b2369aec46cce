import ImgAssets
import ImgDSL
import ImgSystem
import ImgTerminal

/// The file of `batch --manifest`. Pictures are added from any thread.
final class Manifest: Sendable {
  private static let version: Int = 1

  private let path: String
  private let pictures = Locked<[(input: String, entry: JSON)]>([])

  /// Refuses a path that would cost the user a file.
  ///
  /// - Parameter read: The files that the batch reads, apart from its pictures.
  init(path: String, sparing read: [String]) throws(Failure) {
    self.path = path
    guard path != "-" else { return }
    let hint = "name a file of its own, such as manifest.json"
    if FilePath(path).isFolder || FilePath(path).name.isEmpty {
      throw .usage("\(path) is a folder, so it cannot be the manifest", hint: hint)
    }
    if PictureFile.isPictureName(path) || PictureFile.isPicture(at: path) {
      throw .usage("\(path) names a picture, so it cannot be the manifest", hint: hint)
    }
    if read.contains(where: { FilePath($0).canonical == FilePath(path).canonical }) {
      throw .usage("the batch reads \(path), which the manifest would replace", hint: hint)
    }
  }

  /// A picture that failed or was passed over is left out.
  func add(_ outcome: BatchOutcome) {
    guard outcome.error == nil, let size = outcome.size else { return }
    let files = outcome.files.sorted { ($0.path ?? "").utf8.lexicographicallyPrecedes(($1.path ?? "").utf8) }
    let outputs = files.map {
      JSON(
        output: $0.output, path: $0.path, format: $0.format, size: $0.size, byteCount: $0.byteCount,
        frameCount: $0.frameCount)
    }
    let values = outcome.values.sorted { $0.key.utf8.lexicographicallyPrecedes($1.key.utf8) }
    let entry: JSON = [
      "input": .string(outcome.input), "width": JSON(size.width), "height": JSON(size.height),
      "outputs": .array(outputs), "values": .object(values.map { ($0.key, JSON($0.value)) }),
    ]
    pictures.withLock { $0.append((outcome.input, entry)) }
  }

  /// One that would not change is left alone, so that it sets off no build.
  func write() throws {
    let sorted = pictures.withLock { $0 }.sorted { $0.input.utf8.lexicographicallyPrecedes($1.input.utf8) }
    let text = (["version": JSON(Self.version), "pictures": .array(sorted.map(\.entry))] as JSON).indented
    guard path != "-" else { return try Console.output.write(text) }
    let bytes = Array(text.utf8)
    let isRegular = FilePath(path).exists && !FilePath(path).isStream
    if isRegular, (try? FileDescriptor(path: path).readToEnd(limit: bytes.count + 1)) == bytes { return }
    try FilePath(path).folder.makeFolder()
    try ReplacementFile.write(bytes, to: path)
  }
}
