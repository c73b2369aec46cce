import ImgSystem

/// Holds one render's stored pixels under the memory limit. What arrives when that is full goes to disk.
final class Storage: Sendable {
  private struct State {
    var byteCount = 0
    var peakByteCount = 0
    var spilledByteCount = 0
    var file: FileDescriptor?
    var fileSize = 0
    /// Offsets in the file that can be used again, by size.
    var holes: [Int: [Int]] = [:]
  }

  let pool: BufferPool
  let limit: Int
  private let ledger: MemoryLedger
  private let state = Locked(State())

  init(limit: Int, pool: BufferPool, ledger: MemoryLedger) {
    self.ledger = ledger
    self.limit = limit
    self.pool = pool
  }

  var peakByteCount: Int { state.withLock(\.peakByteCount) }
  var spilledByteCount: Int { state.withLock(\.spilledByteCount) }

  /// Claims room in memory, if there is any. Long-lived pixels leave some for those that come and go.
  func reserve(byteCount: Int, isLongLived: Bool) -> Reservation? {
    guard ledger.claim(byteCount, within: isLongLived ? limit / 4 * 3 : limit) else { return nil }
    state.withLock { state in
      state.byteCount += byteCount
      state.peakByteCount = max(state.peakByteCount, state.byteCount)
    }
    return Reservation(storage: self, byteCount: byteCount)
  }

  func spill(_ bytes: UnsafeRawBufferPointer) throws(RenderError) -> SpilledBlock {
    let size = bytes.count
    do throws(SystemError) {
      let block = try state.withLock { (state) throws(SystemError) -> SpilledBlock in
        let file = if let open = state.file { open } else { try FileDescriptor.unlinkedTemporary() }
        state.file = file
        state.spilledByteCount += size
        let offset = state.holes[size]?.popLast() ?? state.fileSize
        state.fileSize = max(state.fileSize, offset + size)
        return SpilledBlock(storage: self, file: file, offset: offset, byteCount: size)
      }
      try block.file.write(bytes, at: block.offset)
      return block
    } catch {
      throw .temporaryFile(error)
    }
  }

  /// Room in memory, given back with the last reference.
  final class Reservation: Sendable {
    private let storage: Storage
    private let byteCount: Int

    fileprivate init(storage: Storage, byteCount: Int) {
      self.storage = storage
      self.byteCount = byteCount
    }

    deinit {
      let size = byteCount
      storage.state.withLock { $0.byteCount -= size }
      storage.ledger.giveBack(size)
    }
  }

  /// Bytes in the temporary file, whose place is used again after the last reference.
  final class SpilledBlock: Sendable {
    private let storage: Storage
    fileprivate let file: FileDescriptor
    fileprivate let offset: Int
    private let byteCount: Int

    fileprivate init(storage: Storage, file: FileDescriptor, offset: Int, byteCount: Int) {
      self.storage = storage
      self.file = file
      self.offset = offset
      self.byteCount = byteCount
    }

    deinit {
      let (size, hole) = (byteCount, offset)
      storage.state.withLock { $0.holes[size, default: []].append(hole) }
    }

    func read(_ range: Range<Int>, into destination: UnsafeMutableRawPointer) throws(RenderError) {
      do throws(SystemError) {
        let buffer = UnsafeMutableRawBufferPointer(start: destination, count: range.count)
        guard try file.read(into: buffer, at: offset + range.lowerBound) == range.count else {
          throw SystemError(code: EIO)
        }
      } catch {
        throw .temporaryFile(error)
      }
    }
  }
}
