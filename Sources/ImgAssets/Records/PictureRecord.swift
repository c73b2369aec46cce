import FoundationEssentials
import ImgSystem

/// What the recipe made of each input, so that one that is up to date need not be opened or measured.
///
/// Each line has the yield as JSON, under a seal of that and of everything that led to it.
final class PictureRecord: Sendable {
  private let options: BatchOptions
  private let provenance: Provenance
  private let file: RecordFile
  private let byName: [FilePath: [RecordLine]]

  init(options: BatchOptions, provenance: Provenance) {
    (self.options, self.provenance) = (options, provenance)
    file = RecordFile(named: "pictures", outputFolder: options.folder, shard: options.shard)
    let usable = file.earlier.filter { !options.isForced && !($0.hadWarning && options.reading.isStrict) }
    byName = Dictionary(grouping: usable) { FilePath($0.name) }
  }

  /// What an evaluation would give, if an earlier one has shown that.
  func yield(of item: BatchItem, content: FileContent) -> Yield? {
    for line in byName[FilePath(item.input.name)] ?? [] {
      guard let yield = Self.yield(in: line), yield.values != nil || !options.wantsValues,
        line.seal == provenance.seal(line.fields[0], of: item, content: content, references: yield.references)
      else { continue }
      return yield
    }
    return nil
  }

  func add(_ yield: Yield, of item: BatchItem, content: FileContent, hadWarning: Bool) {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    guard let text = (try? encoder.encode(yield)).map({ String(decoding: $0, as: UTF8.self) }),
      let seal = provenance.seal(text, of: item, content: content, references: yield.references)
    else { return }
    file.append([RecordLine(seal: seal, name: item.input.name, fields: [text], hadWarning: hadWarning)])
  }

  /// Returns a warning if the record could not be kept.
  func close() -> String? {
    file.close { line in
      guard let products = Self.yield(in: line)?.products else { return false }
      return products.isEmpty || products.contains { FilePath(options.folder).appending($0.path).exists }
    }
  }

  private static func yield(in line: RecordLine) -> Yield? {
    line.fields.first.flatMap { try? JSONDecoder().decode(Yield.self, from: Data($0.utf8)) }
  }
}
