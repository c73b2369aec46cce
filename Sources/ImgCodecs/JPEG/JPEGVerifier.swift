import CCodecs
import ImgPixels

/// Decides whether a file that libjpeg complains of still has every pixel. Making one fails if it has not.
///
/// Stray bytes after a scan look the same to libjpeg whether they were added, or are left over because damage made
/// it lose its place. Here they pass only if the codes before them end as an encoder ends them, and do not go on,
/// and if the bytes are plainly of another kind.
struct JPEGVerifier {
  private typealias Damage = JPEGCursor.Damage

  private struct Component {
    let id: UInt8
    let across: Int
    let down: Int
    /// A bit for each coefficient whose last bit has been sent.
    var finished: UInt64 = 0
    /// For each block, a bit for each coefficient that is not 0.
    var nonzero: [UInt64] = []
  }

  static let strayBytes: String = "it has stray bytes, which were ignored"

  /// Where the last scan's data ends.
  private(set) var end = 0
  private(set) var warnings: [String] = []
  private let source: ByteSource
  private let raster: Raster
  private var cursor: JPEGCursor
  private var components: [Component] = []
  private var tables: [UInt8: [UInt8]] = [:]
  private var restartInterval = 0
  private var isProgressive = false

  init(_ source: ByteSource, raster: Raster) throws {
    self.source = source
    self.raster = raster
    cursor = JPEGCursor(source, at: 2)
    try takeStandardTables()
    var (code, scanCount) = (cursor.nextMarker().code, 0)
    while code != 0xD9, components.isEmpty || components.contains(where: { $0.finished != .max }) {
      guard let current = code, scanCount <= 200 else { throw Damage() }
      let place = cursor.segment(of: current)
      let isWanted = current < 0xE0 && current != 0xDB
      let content = isWanted ? try source.bytes(at: place.lowerBound, count: place.count) : []
      if current == 0xDA {
        (code, scanCount) = (try skipScan(header: content), scanCount + 1)
      } else {
        try take(current, content)
        code = skipToMarker()
      }
    }
    // Some encoders end the last interval with a restart marker too.
    if let restart = code, (0xD0...0xD7).contains(restart) {
      let next = cursor.nextMarker()
      guard next.strayCount == 0 else { throw Damage() }
      code = next.code
    }
    if code != 0xD9 { warnings = ["it has no end marker, but every pixel is there"] }
  }

  private mutating func skipToMarker() -> UInt8? {
    let next = cursor.nextMarker()
    if next.strayCount > 0 { warnings = [Self.strayBytes] }
    return next.code
  }

  /// Frames of Motion JPEG leave out the tables that libjpeg writes by default.
  private mutating func takeStandardTables() throws {
    let (encoder, pixel) = (try JPEGHandle(), try ByteBuffer(count: 3, zeroed: true))
    defer { withExtendedLifetime((encoder, pixel)) {} }
    var settings = imgdsl_jpeg_settings()
    (settings.width, settings.height, settings.channels) = (1, 1, 3)
    try encoder.startWriting(settings)
    try encoder.write(rows: pixel.bytes, count: 1)
    let file = try ByteSource(bytes: Array(encoder.finishWriting()))
    var cursor = JPEGCursor(file, at: 2)
    while let code = cursor.nextMarker().code, code != 0xDA {
      let place = cursor.segment(of: code)
      if code == 0xC4 { try take(code, file.bytes(at: place.lowerBound, count: place.count)) }
    }
  }

  private mutating func take(_ code: UInt8, _ content: [UInt8]) throws(Damage) {
    switch code {
    case 0xC0...0xC2:
      guard components.isEmpty, content.integer(at: 1, size: 2) == raster.height,
        content.integer(at: 3, size: 2) == raster.width, content.count <= 18
      else { throw Damage() }
      isProgressive = code == 0xC2
      components = stride(from: 6, to: content.count - 2, by: 3).map {
        Component(id: content[$0], across: Int(content[$0 + 1] >> 4), down: Int(content[$0 + 1] & 15))
      }
      guard components.allSatisfy({ (1...4).contains($0.across) && (1...4).contains($0.down) }) else {
        throw Damage()
      }
    case 0xC4: try JPEGScan.readTables(content, into: &tables)
    case 0xDD: restartInterval = content.integer(at: 0, size: 2)
    case 0xDB, 0xE0...0xEF, 0xFE: break
    default: throw Damage()
    }
  }

  /// Returns the marker that follows.
  private mutating func skipScan(header: [UInt8]) throws(Damage) -> UInt8? {
    let count = header.integer(at: 0, size: 1)
    guard count > 0, header.count == 2 * count + 4 else { throw Damage() }
    let (first, last, bitPositions) =
      isProgressive
      ? (Int(header[2 * count + 1]), Int(header[2 * count + 2]), header[2 * count + 3]) : (0, 63, 0)
    let indices = (0..<count).compactMap { place in components.firstIndex { $0.id == header[2 * place + 1] } }
    guard indices.count == count, first <= last, last < 64, first == 0 || count == 1 else { throw Damage() }
    let channels = indices.enumerated().map { place, index in
      JPEGScan.Channel(
        blockCount: count == 1 ? 1 : components[index].across * components[index].down,
        dcTable: tables[header[2 * place + 2] >> 4] ?? [],
        acTable: tables[0x10 | header[2 * place + 2] & 15] ?? [])
    }
    var scan = JPEGScan(
      channels: channels, band: first...last, isProgressive: isProgressive, isRefinement: bitPositions > 15)
    let unitCount = unitCount(alone: count == 1 ? components[indices[0]] : nil)
    if first > 0, components[indices[0]].nonzero.isEmpty {
      components[indices[0]].nonzero = Array(repeating: 0, count: unitCount)
    }
    for unit in 0..<unitCount {
      if restartInterval > 0, unit > 0, unit.isMultiple(of: restartInterval) {
        guard try endInterval(of: scan) == 0xD0 + UInt8((unit / restartInterval - 1) % 8) else {
          throw Damage()
        }
        scan.emptyBlockCount = 0
      }
      var nonzero = first > 0 ? components[indices[0]].nonzero[unit] : 0
      try scan.skipUnit(&cursor, nonzero: &nonzero)
      if first > 0 { components[indices[0]].nonzero[unit] = nonzero }
    }
    for index in indices where bitPositions & 15 == 0 {
      components[index].finished |= UInt64.max << first & UInt64.max >> (63 - last)
    }
    end = cursor.offset
    return try endInterval(of: scan)
  }

  private func unitCount(alone component: Component?) -> Int {
    let (across, down) = (components.map(\.across).max() ?? 1, components.map(\.down).max() ?? 1)
    return (raster.width * (component?.across ?? 1)).dividedRoundingUp(by: 8 * across)
      * (raster.height * (component?.down ?? 1)).dividedRoundingUp(by: 8 * down)
  }

  /// Returns the marker that follows.
  private mutating func endInterval(of scan: JPEGScan) throws(Damage) -> UInt8? {
    let last = cursor
    let next = cursor.nextMarker()
    guard next.strayCount > 0 else { return next.code }
    // Some cameras pad carelessly: a few bytes before the end marker, or zeros before any.
    let isPadding = next.strayCount <= 16 || next.areZeros
    let endsWell =
      last.padding.areOnes || isPadding && (next.code == 0xD9 || next.code != nil && last.padding.areZeros)
    let areForeign = JPEGStrayBytes(source, at: last.offset, count: next.strayCount).areForeign(
      mayBeCut: !(0xD0...0xD7).contains(next.code ?? 0))
    guard endsWell, areForeign, isProgressive || next.areZeros || !scan.continues(from: last) else {
      throw Damage()
    }
    warnings = [Self.strayBytes]
    return next.code
  }
}
