/// How the blocks of a plain JPEG file lie in it: one sequential scan of every channel, with Huffman codes.
struct JPEGLayout {
  struct Channel {
    /// In each coded unit.
    let blockCount: Int
    /// As a file holds them: the number of codes of each length from 1 to 16, then their symbols.
    let dcTable: [UInt8]
    let acTable: [UInt8]
  }

  private static let headerLimit: Int = 1 << 16
  private static let mostSegments: Int = 1024

  private(set) var channels: [Channel] = []
  private(set) var unitsInRow = 0
  private(set) var unitRowCount = 0
  /// In pixels.
  private(set) var unitHeight = 0
  /// In units. 0 for none.
  private(set) var restartInterval = 0
  /// Where the scan's data starts.
  private(set) var scanStart = 0
  /// The segments that decoding needs.
  private var header: [UInt8] = [0xFF, 0xD8]
  private var heightOffset = 0

  /// Nil for any other file.
  init?(_ source: ByteSource) {
    var (cursor, tables, frame) = (JPEGCursor(source, at: 2), [UInt8: [UInt8]](), [UInt8]())
    for _ in 0..<Self.mostSegments {
      guard case (let code?, 0, _) = cursor.nextMarker() else { return nil }
      let place = cursor.segment(of: code)
      // JFIF's segment and Adobe's tell the colour model.
      if code == 0xFE || (0xE1...0xEF).contains(code) && code != 0xEE { continue }
      guard let content = try? source.bytes(at: place.lowerBound, count: place.count),
        content.count == place.count,
        header.count < Self.headerLimit
      else { return nil }
      switch code {
      case 0xC0, 0xC1: (frame, heightOffset) = (content, header.count + 5)
      case 0xC4: guard (try? JPEGScan.readTables(content, into: &tables)) != nil else { return nil }
      case 0xDD: restartInterval = content.integer(at: 0, size: 2)
      case 0xDA, 0xDB, 0xE0, 0xEE: break
      default: return nil
      }
      header += [0xFF, code] + [UInt8](bigEndian: content.count + 2, size: 2) + content
      guard code == 0xDA else { continue }
      scanStart = place.upperBound
      if take(frame: frame, scan: content, tables: tables) { return } else { return nil }
    }
    return nil
  }

  private mutating func take(frame: [UInt8], scan: [UInt8], tables: [UInt8: [UInt8]]) -> Bool {
    let count = scan.integer(at: 0, size: 1)
    guard (1...4).contains(count), scan.count == 2 * count + 4, frame.count == 3 * count + 6 else {
      return false
    }
    var (across, down) = (1, 1)
    for index in 0..<count {
      let (sampling, slots) = (Int(frame[7 + 3 * index]), scan[2 + 2 * index])
      guard frame[6 + 3 * index] == scan[1 + 2 * index], count > 1 || sampling == 0x11,
        let dcTable = tables[slots >> 4], let acTable = tables[0x10 | slots & 15],
        max(dcTable.count, acTable.count) <= 16 + 256
      else { return false }
      (across, down) = (max(across, sampling >> 4), max(down, sampling & 15))
      channels.append(
        Channel(blockCount: (sampling >> 4) * (sampling & 15), dcTable: dcTable, acTable: acTable))
    }
    unitHeight = 8 * down
    unitRowCount = frame.integer(at: 1, size: 2).dividedRoundingUp(by: unitHeight)
    unitsInRow = frame.integer(at: 3, size: 2).dividedRoundingUp(by: 8 * across)
    return unitsInRow > 0 && channels.allSatisfy { $0.blockCount > 0 }
      && channels.reduce(0) { $0 + $1.blockCount } <= 10
  }

  /// The start of a file like this one, without its first rows of units.
  func header(droppingUnitRows count: Int) -> [UInt8] {
    var bytes = header
    let height = header.integer(at: heightOffset, size: 2) - count * unitHeight
    bytes.replaceSubrange(heightOffset..<heightOffset + 2, with: [UInt8](bigEndian: height, size: 2))
    return bytes
  }
}
