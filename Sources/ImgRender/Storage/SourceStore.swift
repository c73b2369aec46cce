import ImgSystem

/// A source's rows as it decodes them, in bands. They keep their 8 or 16 bits: a quarter or a half of floats.
final class SourceStore: Stage, @unchecked Sendable {
  private enum Band {
    case resident(Buffer, Storage.Reservation?)
    /// In blocks of ``blockWidth`` columns, so that reading a narrow strip does not read whole rows.
    case spilled(Storage.SpilledBlock)
  }

  private static let blockWidth: Int = 64

  let rows: any RowSource
  let isCached: Bool
  /// Whether the bands stay after the render, for the cache.
  let isKept: Bool
  private let raster: Raster
  private let grid: Grid
  private let bands: Slots<Band>
  private var reader: (any RowReader)?
  private let readersLookahead = Locked<(any Lookahead)?>(nil)
  private var slab = Slab()
  private var needed: PixelRect = .empty
  private(set) var decodedRowCount = 0

  init(_ source: Source, cached: [Buffer]?, isKept: Bool) {
    rows = source.rows
    raster = rows.raster
    isCached = cached != nil
    self.isKept = isKept || isCached
    let extent = source.extent
    let height = ((1 << 20) / raster.bytesPerRow).clamped(to: 8...32)
    grid = Grid(cell: PixelRect(x: 0, y: extent.minY, width: extent.width, height: height), region: extent)
    bands = Slots(count: grid.rowCount)
    for (index, buffer) in (cached ?? []).enumerated() { bands[index] = .resident(buffer, nil) }
  }

  var rowCount: Int { grid.rowCount }
  var band: PixelRect { grid.cell }
  var isSerial: Bool { true }
  var lookahead: (any Lookahead)? { readersLookahead.withLock { $0 } }

  /// What is decoded: whole bands, of which only some columns may count.
  var region: PixelRect {
    guard rows.readsRegions, !isKept, !needed.isEmpty else { return grid.region }
    let bands = needed.aligned(to: grid.cell).intersection(grid.region)
    return PixelRect(minX: needed.minX, minY: bands.minY, maxX: needed.maxX, maxY: bands.maxY)
  }

  var decodedBands: Range<Int> { grid.cells(under: region).rows }

  /// To be called for all that the render reads, before it is scheduled.
  func include(_ rect: PixelRect) { needed = needed.union(rect.intersection(grid.region)) }

  /// Every band, if all are in memory.
  var buffers: [Buffer]? {
    let resident = bands.indices.compactMap {
      if case .resident(let buffer, _) = bands[$0] { buffer } else { nil }
    }
    return resident.count == rowCount ? resident : nil
  }

  func need(for rect: PixelRect) -> Need {
    Need(stage: self, rows: isCached ? 0..<0 : grid.cells(under: rect.intersection(region)).rows)
  }
  func taskCount(ofRow row: Int) -> Int { 1 }
  func byteCount(ofRow row: Int) -> Int { grid.row(row).height * raster.bytesPerRow }
  func needs(ofRow row: Int) -> [Need] {
    row == decodedBands.lowerBound ? [] : [.predecessor(of: row, in: self)]
  }
  func begin(row: Int, storage: Storage) {}

  func release(row: Int) {
    if !isKept { bands[row] = nil }
  }

  func perform(row: Int, task: Int, isLongLived: Bool, worker: Worker) throws {
    let reader = try self.reader ?? startReading(worker: worker)
    let (height, size) = (grid.row(row).height, byteCount(ofRow: row))
    let pool = worker.storage.pool
    // A slab's spare room is not counted, so the limit must be far away.
    let isAmple = raster.byteCount >= Slab.byteCount && raster.byteCount <= worker.storage.limit / 4
    let buffer =
      try isAmple && (isLongLived || isKept)
      ? slab.buffer(byteCount: size, from: pool) : pool.buffer(byteCount: size)
    try reader.readRows(height, into: buffer.start)
    decodedRowCount += height
    if row == decodedBands.upperBound - 1 {
      try reader.finish()
      (self.reader, slab) = (nil, Slab())
      readersLookahead.withLock { $0 = nil }
    }
    if let reservation = worker.storage.reserve(byteCount: buffer.capacity, isLongLived: isLongLived) {
      bands[row] = .resident(buffer, reservation)
      return
    }
    let blocks = try worker.pool.buffer(byteCount: size)
    var next = blocks.start
    for x in stride(from: 0, to: raster.width, by: Self.blockWidth) {
      let length = min(Self.blockWidth, raster.width - x) * raster.bytesPerPixel
      for y in 0..<height {
        next.copyMemory(
          from: buffer.start + y * raster.bytesPerRow + x * raster.bytesPerPixel, byteCount: length)
        next += length
      }
    }
    bands[row] = .spilled(try worker.storage.spill(UnsafeRawBufferPointer(start: blocks.start, count: size)))
    withExtendedLifetime((buffer, blocks)) {}
  }

  private func startReading(worker: Worker) throws -> any RowReader {
    let reader = try rows.makeReader(
      region: region.offset(x: 0, y: -grid.region.minY), threadCount: worker.threadCount)
    self.reader = reader
    let lookahead = reader.lookahead
    readersLookahead.withLock { $0 = lookahead }
    return reader
  }

  /// Unpacks a rectangle. `tables` are the addresses of the source node's tables, if it has any.
  func load(_ rect: PixelRect, tables: UnsafePointer<UnsafePointer<Float>>?, worker: Worker) throws -> Tile {
    let tile = try worker.tile(rect, layout: raster.layout)
    try forEachBlock(under: rect, worker: worker) { part, samples, bytesPerRow in
      worker.loops.unpack(
        into: tile.planes.cropped(to: part), from: samples, bytesPerRow: bytesPerRow, type: raster.sampleType,
        tables: tables)
    }
    return tile
  }

  /// Hands on a rectangle's samples, in the parts that lie together in memory.
  func forEachBlock(
    under rect: PixelRect, worker: Worker,
    _ body: (_ part: PixelRect, _ samples: UnsafeRawPointer, _ bytesPerRow: Int) -> Void
  ) throws {
    func handOn(_ block: PixelRect, at start: UnsafeMutableRawPointer) {
      let (part, bytesPerRow) = (block.intersection(rect), block.width * raster.bytesPerPixel)
      body(
        part,
        start + (part.minY - block.minY) * bytesPerRow + (part.minX - block.minX) * raster.bytesPerPixel,
        bytesPerRow)
    }
    assert(region.contains(rect), "\(rect) is outside what was planned for \(rows.name)")
    for row in grid.cells(under: rect).rows {
      let band = grid.row(row)
      switch bands[row] {
      case .resident(let buffer, _):
        handOn(band, at: buffer.start)
      case .spilled(let spilled):
        let span = rect.aligned(to: PixelRect(x: 0, y: 0, width: Self.blockWidth, height: 1)).intersection(
          band)
        let bytesPerColumn = band.height * raster.bytesPerPixel
        let scratch = try worker.pool.buffer(byteCount: span.width * bytesPerColumn)
        try spilled.read(span.minX * bytesPerColumn..<span.maxX * bytesPerColumn, into: scratch.start)
        for x in stride(from: span.minX, to: span.maxX, by: Self.blockWidth) {
          let block = PixelRect(x: x, y: band.minY, width: Self.blockWidth, height: band.height)
          handOn(block.intersection(band), at: scratch.start + (x - span.minX) * bytesPerColumn)
        }
        withExtendedLifetime(scratch) {}
      case nil:
        assertionFailure("the schedule left out band \(row) of \(rows.name)")
      }
    }
  }
}
