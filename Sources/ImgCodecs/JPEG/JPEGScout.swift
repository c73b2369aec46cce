import ImgKernels

/// Goes down a JPEG scan much faster than decoding does, to find places where libjpeg can start.
struct JPEGScout {
  /// The row of units that it stands before.
  private(set) var unitRow = 0
  let layout: JPEGLayout
  private let loops: any CodecLoops
  private let tables: ByteBuffer
  private var blocks: [JPEGBlock] = []
  private var data: JPEGScanData
  /// In bits, within `data`.
  private var position = 0
  /// Each channel's last DC value.
  private var sums: [Int] = [0, 0, 0, 0]
  /// The restart markers that it has passed.
  private var restartCount = 0
  private var isLost = false

  init?(_ source: ByteSource, layout: JPEGLayout, loops: any CodecLoops = InstructionSet.preferred.loops) {
    let stored =
      layout.restartInterval > 0 ? [] : Array(Set(layout.channels.flatMap { [$0.dcTable, $0.acTable] }))
    guard let tables = try? ByteBuffer(count: stored.count * JPEGSkipTable.byteCount),
      var data = try? JPEGScanData(source), data.load(from: layout.scanStart)
    else { return nil }
    var prepared: [[UInt8]: JPEGSkipTable] = [:]
    for (index, codes) in stored.enumerated() {
      let table = JPEGSkipTable(start: tables.start + index * JPEGSkipTable.byteCount)
      table.stored.update(from: codes, count: codes.count)
      guard loops.prepare(table) else { return nil }
      prepared[codes] = table
    }
    for (index, channel) in layout.channels.enumerated() {
      guard let dc = prepared[channel.dcTable], let ac = prepared[channel.acTable] else { continue }
      blocks += repeatElement(JPEGBlock(channel: index, dc: dc, ac: ac), count: channel.blockCount)
    }
    (self.layout, self.loops, self.tables, self.data) = (layout, loops, tables, data)
  }

  /// Passes a row of units. False at the last, or at anything unusual, after which it is of no more use.
  mutating func advance() -> Bool {
    unitRow = min(unitRow + 1, layout.unitRowCount)
    guard unitRow < layout.unitRowCount, !isLost else { return false }
    isLost = !(layout.restartInterval > 0 ? passMarkers() : passCodes() && position < 8 * data.count)
    return !isLost
  }

  /// Whether the last unit ends at the end marker, in a scan without restarts. Codes find their way again after
  /// damage, so it shows only in their number.
  mutating func endsWithScan() -> Bool {
    while advance() {}
    guard !isLost, passCodes() else { return false }
    if data.marker == nil {
      guard data.load(from: data.offset(ofByte: position / 8)) else { return false }
      position %= 8
    }
    return data.marker == 0xD9 && 8 * data.count - position < 8
  }

  /// Nil if libjpeg cannot be made to start at this row.
  var entrance: JPEGEntrance? {
    guard layout.restartInterval > 0 else {
      let offset = data.offset(ofByte: position / 8 + 1)
      return JPEGEntrance(
        layout, unitRow: unitRow, dcValues: sums, firstByte: data.bytes.start[position / 8],
        bit: position % 8, then: offset)
    }
    guard unitRow * layout.unitsInRow == restartCount * layout.restartInterval else { return nil }
    return JPEGEntrance(layout, unitRow: unitRow, afterRestarts: restartCount, at: data.place.lowerBound)
  }

  private mutating func passMarkers() -> Bool {
    while restartCount < unitRow * layout.unitsInRow / layout.restartInterval {
      guard data.marker == nil || data.marker == 0xD0 + UInt8(restartCount % 8) else { return false }
      if data.marker != nil { restartCount += 1 }
      guard data.load(from: data.place.upperBound + (data.marker == nil ? 0 : 2)) else { return false }
    }
    return true
  }

  private mutating func passCodes() -> Bool {
    var unitsLeft = layout.unitsInRow
    while unitsLeft > 0 {
      let limit = 8 * (data.count - (data.marker == nil ? JPEGScanData.slack : 0))
      let done = blocks.withUnsafeBufferPointer { [loops, start = data.bytes.start] in
        loops.skipJPEGUnits(unitsLeft, in: start, from: &position, limit: limit, blocks: $0, sums: &sums)
      }
      withExtendedLifetime(tables) {}
      guard let done, position <= 8 * data.count else { return false }
      unitsLeft -= done
      guard unitsLeft > 0 else { break }
      guard position >= 8, position < 8 * data.count, data.load(from: data.offset(ofByte: position / 8))
      else { return false }
      position %= 8
    }
    return true
  }
}
