import ImgPixels
import ImgSystem

/// Lets an idle core decode later rows of a JPEG file, while its reader is busy with earlier ones.
///
/// A scout runs ahead until its lead is long enough, and a second pass starts there. When the reader arrives, it takes
/// over that pass with its rows. At anything unusual the helper stops, and the reader never knows.
final class JPEGLookahead: Lookahead, @unchecked Sendable {
  /// A pass, and the rows that it has decoded from `firstRow` on.
  struct Head {
    let pass: JPEGPass
    let firstRow: Int
    let rows: ByteBuffer
  }

  private struct Progress {
    /// The row up to which the reader decodes by itself.
    var claimedRow: Int
    /// Where the head starts.
    var meetingRow: Int?
  }

  /// The most bytes of rows that wait for the reader.
  private static let byteLimit: Int = 8 << 20
  /// A shorter file is done before a helper would gain anything.
  static let leastFileSize: Int = 200_000
  private static let secondsAtOnce: Double = 0.0004

  private let rows: JPEGPass.Rows
  private let fixedByteLimit: Int?
  private let progress: Locked<Progress>
  private let clock = Stopwatch()
  /// Guards all that follows.
  private let work = Locked(())
  private var scout: JPEGScout?
  private var head: Head?
  private var busySeconds: Double = 0
  private var isOver = false

  /// - Parameters:
  ///   - scout: One that has already come some of the way.
  ///   - fixedByteLimit: With one, the clock has no say in where the helper starts, so that tests can repeat it.
  init(_ rows: JPEGPass.Rows, scout: JPEGScout?, fixedByteLimit: Int?) {
    (self.rows, self.scout, self.fixedByteLimit) = (rows, scout, fixedByteLimit)
    progress = Locked(Progress(claimedRow: rows.region.minY))
  }

  /// Tells how far, up to `row`, the reader must decode by itself.
  func claim(upTo row: Int) -> Int {
    progress.withLock {
      $0.claimedRow = min(row, $0.meetingRow ?? row)
      return $0.claimedRow
    }
  }

  /// For a reader whose claim fell short. Nil if the helper has failed since.
  func takeHead() -> Head? {
    // The helper stops once it sees this, and so cannot keep the lock from the reader.
    progress.withLock { $0.claimedRow = .max }
    return work.withLock { _ in
      defer { head = nil }
      let reached = head?.pass.nextRow ?? 0
      progress.withLock { $0 = Progress(claimedRow: reached) }
      return head
    }
  }

  func stop() { progress.withLock { $0 = Progress(claimedRow: .max) } }

  /// For a reader that has stopped it, and wants to go on from where the scout has come.
  func takeScout() -> JPEGScout? {
    work.withLock { _ in
      defer { (scout, isOver) = (nil, true) }
      return scout
    }
  }

  func advance() -> Bool {
    guard progress.withLock(\.claimedRow) < rows.region.maxY else { return false }
    return work.ifFree { _ in
      let (start, before) = (Stopwatch(), busySeconds)
      while !isOver, step() {
        busySeconds = before + start.seconds
        if start.seconds > Self.secondsAtOnce { return true }
      }
      return false
    } ?? false
  }

  /// False if there is nothing to do.
  private func step() -> Bool {
    do throws(FileProblem) {
      if let head { return try decode(head) }
      scout = scout ?? JPEGLayout(rows.file.source).flatMap { JPEGScout(rows.file.source, layout: $0) }
      isOver = if scout?.advance() == true { try !startHeadIfFarEnough() } else { true }
    } catch {
      (head, isOver) = (nil, true)
    }
    return true
  }

  private func decode(_ head: Head) throws(FileProblem) -> Bool {
    let done = head.pass.nextRow - head.firstRow
    let count = min(max(16 / rows.shrink, 2), head.rows.count / rows.byteCount - done)
    if count > 0 { try head.pass.read(count, into: head.rows.start + done * rows.byteCount) }
    return count > 0
  }

  /// False if no place is left where one could start.
  private func startHeadIfFarEnough() throws(FileProblem) -> Bool {
    guard let scout else { return false }
    let row = (scout.unitRow + 1) * scout.layout.unitHeight / rows.shrink
    let count = min(rows.region.maxY - row, (fixedByteLimit ?? Self.byteLimit) / rows.byteCount)
    // In the share of the time that it has had so far, the helper would finish just as the reader arrives.
    let share = fixedByteLimit == nil ? min(busySeconds / max(clock.seconds, 1e-6), 1) : 1
    guard count > 0, Double(count) <= Double(row - progress.withLock(\.claimedRow)) * share else {
      return count > 0
    }
    try startHead(rowCount: count)
    return true
  }

  private func startHead(rowCount: Int) throws(FileProblem) {
    guard let scout, let entrance = scout.entrance else { return }
    let row = entrance.firstTrueUnitRow * scout.layout.unitHeight / rows.shrink
    let pass = try JPEGPass(rows, from: (entrance, scout.layout))
    try pass.skip(to: row)
    let buffer = try ByteBuffer(count: rowCount * rows.byteCount)
    let isInTime = progress.withLock {
      if $0.claimedRow <= row { $0.meetingRow = row }
      return $0.meetingRow != nil
    }
    if isInTime { head = Head(pass: pass, firstRow: row, rows: buffer) }
  }
}
