import ImgCodecs
import ImgSystem

/// Settles which of two inputs writes a path that was not known beforehand: the one with the longer stem, and then the
/// first by format and by path. That depends on neither the threads nor the shard.
final class Rivals: Sendable {
  private let byStem: [FilePath: [BatchItem]]
  /// By input.
  private let knownPaths = Locked<[FilePath: Set<FilePath>]>([:])

  init(_ items: [BatchItem]) {
    func rank(_ item: BatchItem) -> [UInt8] {
      [UInt8(ImageFormat.FolderRule.allCases.firstIndex(of: item.input.rule) ?? 0)] + item.input.path.utf8
    }
    byStem = Dictionary(grouping: items) { FilePath($0.stem) }
      .mapValues { $0.sorted { rank($0).lexicographicallyPrecedes(rank($1)) } }
  }

  /// The input that comes before `item` and writes one of its paths, if there is one.
  ///
  /// - Parameter paths: Works out the paths of another input. It is asked only about those whose names allow a clash.
  func winner(over item: BatchItem, at path: String, paths: (BatchItem) -> [String]) -> BatchItem? {
    let others = candidates(for: path, withStemsFrom: item.stem.utf8.count).flatMap {
      $0.prefix { FilePath($0.input.path) != FilePath(item.input.path) }
    }
    return first(of: others, writing: path, paths: paths)
  }

  /// Whether any input writes a path.
  func isWritten(_ path: String, paths: (BatchItem) -> [String]) -> Bool {
    first(of: candidates(for: path, withStemsFrom: 0).flatMap { $0 }, writing: path, paths: paths) != nil
  }

  /// The inputs of each stem that a path could start with.
  private func candidates(for path: String, withStemsFrom length: Int) -> [[BatchItem]] {
    let bytes = Array(path.utf8)
    return bytes.indices.dropFirst(length).filter { "-.".utf8.contains(bytes[$0]) }
      .compactMap { byStem[FilePath(String(decoding: bytes[..<$0], as: UTF8.self))] }
  }

  private func first(of others: [BatchItem], writing path: String, paths: (BatchItem) -> [String])
    -> BatchItem?
  {
    others.first { other in
      let key = FilePath(other.input.path)
      let written = knownPaths.withLock { $0[key] } ?? Set(paths(other).map { FilePath($0) })
      knownPaths.withLock { $0[key] = written }
      return written.contains(FilePath(path))
    }
  }
}
