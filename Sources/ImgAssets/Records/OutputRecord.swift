import ImgSystem

/// Which file in DIR is the render of what. Each line has an output's key as its seal, and then the file's digest.
///
/// So a line can go out of date or be damaged, but it cannot vouch for the wrong file.
final class OutputRecord: Sendable {
  private let folder: FilePath
  private let file: RecordFile
  private let byKey: [UInt64: [RecordLine]]

  init(options: BatchOptions) {
    folder = FilePath(options.folder)
    file = RecordFile(named: "record", outputFolder: options.folder, shard: options.shard)
    // A strict batch renders again what was made despite a warning, and so meets the warning.
    let usable = file.earlier.filter { !options.isForced && !($0.hadWarning && options.reading.isStrict) }
    byKey = Dictionary(grouping: usable, by: \.seal)
  }

  /// The size of the product's file, if that is what a render would write.
  func byteCount(ifCurrent product: Product) -> Int? {
    let digests = (byKey[product.key] ?? []).filter { FilePath($0.name) == FilePath(product.path) }.map(
      \.fields)
    guard !digests.isEmpty, let content = try? FileContent(path: folder.appending(product.path).text) else {
      return nil
    }
    return digests.contains(Self.fields(of: content)) ? content.byteCount : nil
  }

  /// Makes the product's file from another that is the same render, such as that of an input before it was renamed.
  func copy(_ product: Product) -> (source: String, byteCount: Int)? {
    let path = folder.appending(product.path).text
    for line in byKey[product.key] ?? [] where FilePath(line.name) != FilePath(product.path) {
      let source = folder.appending(line.name)
      // Whatever goes wrong here, the render that follows reports it.
      guard source.exists, source.isInside(folder), let copy = try? ReplacementFile(path: path),
        let content = try? FileContent(path: source.text, copyingTo: copy.descriptor),
        Self.fields(of: content) == line.fields, (try? copy.commit()) != nil
      else { continue }
      file.append([
        RecordLine(seal: product.key, name: product.path, fields: line.fields, hadWarning: line.hadWarning)
      ])
      return (source.text, content.byteCount)
    }
    return nil
  }

  /// For files that were just written.
  func add(_ products: [Product], hadWarning: Bool) {
    file.append(
      products.compactMap { product in
        (try? FileContent(path: folder.appending(product.path).text)).map {
          RecordLine(
            seal: product.key, name: product.path, fields: Self.fields(of: $0), hadWarning: hadWarning)
        }
      })
  }

  /// Returns a warning if the record could not be kept.
  func close() -> String? { file.close { folder.appending($0.name).exists } }

  private static func fields(of content: FileContent) -> [String] { [String(content.digest, radix: 16)] }
}
