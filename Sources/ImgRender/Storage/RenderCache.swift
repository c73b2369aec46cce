import ImgSystem

/// Decoded sources and computed tiles from earlier renders, by fingerprint. The longest unused go first.
///
/// A file's fingerprint changes with the file, and a node's with anything behind it, so nothing is ever stale.
final class RenderCache: Sendable {
  struct Tiles {
    let cell: PixelRect
    /// By their whole cells. A tile may cover only part of its cell.
    var tiles: [PixelRect: Tile]
  }

  private enum Content {
    case bands([Buffer])
    case tiles(Tiles)

    var byteCount: Int {
      switch self {
      case .bands(let buffers): buffers.reduce(0) { $0 + $1.capacity }
      case .tiles(let tiles): tiles.tiles.values.reduce(0) { $0 + $1.buffer.capacity }
      }
    }
  }

  private struct State {
    var entries: [Fingerprint: (content: Content, byteCount: Int, lastUse: Int)] = [:]
    var byteCount = 0
    var clock = 0
  }

  /// What an entry is taken to cost beyond its pixels. It also bounds the search for the oldest.
  private static let entryOverhead: Int = 64 << 10

  let limit: Int
  private let state = Locked(State())

  init(limit: Int) { self.limit = limit }

  var byteCount: Int { state.withLock(\.byteCount) }

  func removeAll() { state.withLock { $0 = State() } }

  func removeAll(except kept: Set<Fingerprint>) {
    state.withLock { state in
      state.entries = state.entries.filter { kept.contains($0.key) }
      state.byteCount = state.entries.values.reduce(0) { $0 + $1.byteCount }
    }
  }

  func bands(of source: Fingerprint) -> [Buffer]? {
    if case .bands(let buffers) = content(for: source) { buffers } else { nil }
  }

  func tiles(of node: Fingerprint) -> Tiles? {
    if case .tiles(let tiles) = content(for: node) { tiles } else { nil }
  }

  func save(bands: [Buffer], of source: Fingerprint) { save(.bands(bands), for: source) }

  /// Adds to the node's tiles, unless they would then fill much of the cache.
  func save(_ new: Tiles, of node: Fingerprint) {
    var all = new
    if let old = tiles(of: node), old.cell == new.cell { all.tiles.merge(old.tiles) { new, _ in new } }
    save(.tiles(Content.tiles(all).byteCount <= limit / 2 ? all : new), for: node)
  }

  private func content(for key: Fingerprint) -> Content? {
    guard limit > 0 else { return nil }
    return state.withLock { state in
      state.clock += 1
      state.entries[key]?.lastUse = state.clock
      return state.entries[key]?.content
    }
  }

  private func save(_ content: Content, for key: Fingerprint) {
    let byteCount = content.byteCount + Self.entryOverhead
    guard byteCount <= limit else { return }
    state.withLock { state in
      state.clock += 1
      let old = state.entries.updateValue((content, byteCount, state.clock), forKey: key)
      state.byteCount += byteCount - (old?.byteCount ?? 0)
      while state.byteCount > limit,
        let oldest = state.entries.min(by: { $0.value.lastUse < $1.value.lastUse })
      {
        state.byteCount -= oldest.value.byteCount
        state.entries[oldest.key] = nil
      }
    }
  }
}
