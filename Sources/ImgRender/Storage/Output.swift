/// A target's way out: tiles are packed into bands of samples, whose chunks are prepared and then written.
final class Output: @unchecked Sendable {
  let target: RenderTarget
  /// Whether its program gives light, which is encoded as it is packed.
  let appliesCurve: Bool
  /// The size of a tile. Its height divides a band evenly, or nearly so.
  let tile: PixelRect
  /// Set by the planner.
  var program: TileProgram? {
    didSet { byteRoute = program.flatMap { ByteRoute($0, to: raster, appliesCurve: appliesCurve) } }
  }
  private(set) var byteRoute: ByteRoute?

  private let raster: Raster
  private let bands: Grid
  private let rowsPerChunk: Int
  private let buffers: Slots<Buffer>
  private let writes: Slots<Slots<() throws -> Void>>

  init(_ target: RenderTarget, appliesCurve: Bool, tile wanted: TileShape) {
    (self.target, self.appliesCurve) = (target, appliesCurve)
    raster = target.sink.raster
    rowsPerChunk = target.sink.rowsPerChunk.clamped(to: 1...raster.height)
    let chunkCount = max((wanted.height + rowsPerChunk / 2) / rowsPerChunk, 1)
    let (region, height) = (target.region, chunkCount * rowsPerChunk)
    bands = Grid(
      cell: PixelRect(x: region.minX, y: region.minY, width: region.width, height: height), region: region)
    tile = PixelRect(
      x: 0, y: 0, width: wanted.width,
      height: height.dividedRoundingUp(by: max((height + wanted.height / 2) / wanted.height, 1)))
    buffers = Slots(count: bands.rowCount)
    writes = Slots(count: bands.rowCount)
  }

  /// The last phase, which leads to the others.
  func makeWriter() -> Writer {
    Writer(output: self, preparer: Preparer(output: self, packer: Packer(output: self)))
  }

  var bandCount: Int { bands.rowCount }
  /// The rows of its three phases.
  var stepCount: Int { bandCount * (stripsPerBand + 2) }
  private var stripsPerBand: Int { bands.cell.height.dividedRoundingUp(by: tile.height) }

  private func tiles(ofBand band: Int) -> Grid {
    let rect = bands.row(band)
    return Grid(cell: tile.offset(x: rect.minX, y: rect.minY), region: rect)
  }

  /// Its rows are strips of tiles, several to a band.
  final class Packer: Stage {
    private let output: Output

    init(output: Output) { self.output = output }

    var isSerial: Bool { false }

    private func place(of row: Int) -> (band: Int, strip: Int, tiles: Grid) {
      let (band, strip) = row.quotientAndRemainder(dividingBy: output.stripsPerBand)
      return (band, strip, output.tiles(ofBand: band))
    }

    private func rect(ofRow row: Int) -> PixelRect {
      let (_, strip, tiles) = place(of: row)
      return tiles.row(strip)
    }

    func taskCount(ofRow row: Int) -> Int { place(of: row).tiles.columnCount }
    func byteCount(ofRow row: Int) -> Int { rect(ofRow: row).height * output.raster.bytesPerRow }
    func needs(ofRow row: Int) -> [Need] { output.program?.needs(for: rect(ofRow: row)) ?? [] }
    func release(row: Int) {}

    func begin(row: Int, storage: Storage) throws {
      let (band, _, tiles) = place(of: row)
      guard output.buffers[band] == nil else { return }
      output.buffers[band] = try storage.pool.buffer(
        byteCount: tiles.region.height * output.raster.bytesPerRow)
    }

    func perform(row: Int, task: Int, isLongLived: Bool, worker: Worker) throws {
      let ((band, strip, tiles), raster) = (place(of: row), output.raster)
      guard let program = output.program, let buffer = output.buffers[band] else { return }
      let rect = tiles.tile(row: strip, column: task)
      let offset =
        (rect.minY - tiles.region.minY) * raster.bytesPerRow + (rect.minX - tiles.region.minX)
        * raster.bytesPerPixel
      if let route = output.byteRoute {
        program.countTask()
        return try route.write(
          rect, to: buffer.start + offset, bytesPerRow: raster.bytesPerRow, worker: worker)
      }
      let tile = try program.runAsTask(rect, worker: worker)
      worker.loops.pack(
        tile.planes, into: buffer.start + offset, bytesPerRow: raster.bytesPerRow, type: raster.sampleType,
        appliesCurve: output.appliesCurve)
      withExtendedLifetime(tile) {}
    }
  }

  /// Its rows are bands, and its tasks their chunks.
  final class Preparer: Stage {
    private let output: Output
    private let packer: Packer

    init(output: Output, packer: Packer) {
      self.output = output
      self.packer = packer
    }

    var isSerial: Bool { false }

    private func chunkCount(ofRow row: Int) -> Int {
      output.bands.row(row).height.dividedRoundingUp(by: output.rowsPerChunk)
    }

    /// Tiny chunks are not worth a task each.
    func taskCount(ofRow row: Int) -> Int {
      output.rowsPerChunk * output.raster.bytesPerRow < 1 << 15 ? 1 : chunkCount(ofRow: row)
    }

    func byteCount(ofRow row: Int) -> Int { 0 }
    func begin(row: Int, storage: Storage) { output.writes[row] = Slots(count: chunkCount(ofRow: row)) }
    func release(row: Int) {}

    func needs(ofRow row: Int) -> [Need] {
      let first = row * output.stripsPerBand
      return [Need(stage: packer, rows: first..<first + output.tiles(ofBand: row).rowCount)]
    }

    func perform(row: Int, task: Int, isLongLived: Bool, worker: Worker) throws {
      guard let buffer = output.buffers[row], let writes = output.writes[row] else { return }
      let (band, size, bytesPerRow) = (output.bands.row(row), output.rowsPerChunk, output.raster.bytesPerRow)
      for chunk in stride(from: task, to: chunkCount(ofRow: row), by: taskCount(ofRow: row)) {
        let first = band.minY - output.target.region.minY + chunk * size
        let rows = first..<first + min(size, band.height - chunk * size)
        let bytes = UnsafeMutableRawBufferPointer(
          start: buffer.start + chunk * size * bytesPerRow, count: rows.count * bytesPerRow)
        writes[chunk] = try output.target.sink.prepare(RowChunk(rows: rows, bytes: bytes))
      }
    }
  }

  /// Its rows are bands.
  final class Writer: Stage {
    private let output: Output
    private let preparer: Preparer

    init(output: Output, preparer: Preparer) {
      self.output = output
      self.preparer = preparer
    }

    var isSerial: Bool { true }

    func taskCount(ofRow row: Int) -> Int { 1 }
    func byteCount(ofRow row: Int) -> Int { 0 }
    func begin(row: Int, storage: Storage) {}
    func release(row: Int) {}

    func needs(ofRow row: Int) -> [Need] {
      [.predecessor(of: row, in: self), Need(stage: preparer, rows: row..<row + 1)]
    }

    func perform(row: Int, task: Int, isLongLived: Bool, worker: Worker) throws {
      for chunk in output.writes[row]?.indices ?? 0..<0 { try output.writes[row]?[chunk]?() }
      output.writes[row] = nil
      output.buffers[row] = nil
    }
  }
}
