import ImgPixels

/// Reads a region of a JPEG file. If libjpeg complains but every pixel proves to be there, it reads on with a warning.
final class JPEGReader: RowReader {
  private let rows: JPEGPass.Rows
  private let warn: (String) throws -> Void
  private var helper: JPEGLookahead?
  /// The one that found the entrance, unless the helper has it.
  private var scout: JPEGScout?
  private var pass: JPEGPass?
  /// Whether the pass started below the top. Only one from the top judges a file.
  private var hasEntered = false
  /// Rows that the helper has decoded.
  private var head: JPEGLookahead.Head?
  private var verifiedEnd: Int?
  private var nextRow: Int
  private(set) var helpedRowCount = 0

  var lookahead: (any Lookahead)? { helper }

  /// - Parameter helperByteLimit: Nil leaves it to the file's size whether there is a helper.
  init(_ file: JPEGDecoder, job: DecodingJob, helperByteLimit: Int? = nil) throws {
    rows = JPEGPass.Rows(file: file, part: job.part, region: job.region ?? job.part.whole)
    (warn, nextRow) = (job.warn, rows.region.minY)
    scout = enter()
    if job.threadCount > 1, file.readsRegions,
      helperByteLimit != nil || file.source.count >= JPEGLookahead.leastFileSize
    {
      helper = JPEGLookahead(rows, scout: scout, fixedByteLimit: helperByteLimit)
      scout = nil
    }
    try persisting { _ in }
  }

  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
    let (bytes, first) = (destination.assumingMemoryBound(to: UInt8.self), nextRow)
    while nextRow < first + count {
      try read(upTo: first + count, into: bytes + (nextRow - first) * rows.byteCount)
    }
    // Files store 255 for no ink, as Adobe's programs do, whether or not they carry Adobe's marker.
    if rows.file.header.isCMYK { for index in 0..<count * rows.byteCount { bytes[index] = ~bytes[index] } }
  }

  func finish() throws {
    helper?.stop()
    if nextRow < rows.part.height, restSeemsSound() { return }
    try persisting { (pass) throws(FileProblem) in try pass.finish() }
  }

  /// Without restart markers, damage above a region changes it and shows only at the scan's end. So the scout goes
  /// there, unless that would take several times as long as the region did.
  private func restSeemsSound() -> Bool {
    let source = rows.file.source
    guard let layout = JPEGLayout(source) else { return false }
    guard layout.restartInterval == 0, source.count < 1 << 20 || 4 * nextRow > rows.part.height else {
      return JPEGScanData.reachesEndMarker(in: source, from: layout.scanStart)
    }
    var scout = helper?.takeScout() ?? scout ?? JPEGScout(source, layout: layout)
    return scout?.endsWithScan() == true
  }

  /// Reads some of the rows, or takes over from the helper.
  private func read(upTo end: Int, into bytes: UnsafeMutablePointer<UInt8>) throws {
    if let head, nextRow < head.pass.nextRow {
      let count = min(end, head.pass.nextRow) - nextRow
      bytes.update(
        from: head.rows.start + (nextRow - head.firstRow) * rows.byteCount, count: count * rows.byteCount)
      (nextRow, helpedRowCount) = (nextRow + count, helpedRowCount + count)
      return
    }
    head = nil
    let count = (helper?.claim(upTo: end) ?? end) - nextRow
    if count > 0 {
      try persisting { (pass) throws(FileProblem) in try pass.read(count, into: bytes) }
      nextRow += count
    } else if let taken = helper?.takeHead() {
      (head, pass, hasEntered) = (taken, taken.pass, true)
    }
  }

  /// Starts just above the region, if the file allows that. Returns a scout that is still of use.
  private func enter() -> JPEGScout? {
    guard nextRow >= 64 / rows.shrink, let layout = JPEGLayout(rows.file.source),
      var scout = JPEGScout(rows.file.source, layout: layout)
    else { return nil }
    let last = nextRow * rows.shrink / layout.unitHeight - 1
    var entrance: JPEGEntrance?
    while scout.unitRow < last {
      guard scout.advance() else { return nil }
      // One at a restart marker costs nothing, but not every row has one.
      if layout.restartInterval > 0 || scout.unitRow >= last - 1 { entrance = scout.entrance ?? entrance }
    }
    pass = entrance.flatMap { try? JPEGPass(rows, from: ($0, layout)) }
    hasEntered = pass != nil
    return scout
  }

  /// Does something with a pass that stands at the next row, and after a complaint again with a fresh one.
  private func persisting(_ body: (JPEGPass) throws(FileProblem) -> Void) throws {
    while true {
      do throws(FileProblem) {
        let current = if let pass { pass } else { try JPEGPass(rows, verifiedEnd: verifiedEnd) }
        pass = current
        try current.skip(to: nextRow)
        return try body(current)
      } catch {
        helper?.stop()
        if !hasEntered { try excuse(error) }
        (helper, pass, hasEntered) = (nil, nil, false)
      }
    }
  }

  /// Throws the problem again unless harmless damage explains it.
  private func excuse(_ problem: FileProblem) throws {
    guard verifiedEnd == nil, case .damaged = problem,
      let verified = try? JPEGVerifier(rows.file.source, raster: rows.file.header.raster),
      !verified.warnings.isEmpty
    else { throw problem }
    verifiedEnd = verified.end
    try verified.warnings.forEach(warn)
  }
}
