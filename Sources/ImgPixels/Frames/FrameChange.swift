import ImgSystem

/// What differs between a frame and the one before it. Both are in memory that someone else owns.
package struct FrameChange {
  /// The bounding box of the pixels that differ, from the top left.
  package private(set) var area = PixelRect.empty
  private let old: UnsafePointer<UInt8>
  private let new: UnsafePointer<UInt8>
  private let raster: Raster

  package init(from old: UnsafePointer<UInt8>, to new: UnsafePointer<UInt8>, raster: Raster) {
    (self.old, self.new, self.raster) = (old, new, raster)
    let length = raster.bytesPerRow
    var (left, right, top, bottom) = (length, 0, raster.height, 0)
    for y in 0..<raster.height where memcmp(old + y * length, new + y * length, length) != 0 {
      let (before, after) = (old + y * length, new + y * length)
      left = (0..<left).first { before[$0] != after[$0] } ?? left
      right = (right..<length).last { before[$0] != after[$0] }.map { $0 + 1 } ?? right
      (top, bottom) = (min(top, y), y + 1)
    }
    guard top < bottom else { return }
    let size = raster.bytesPerPixel
    area = PixelRect(minX: left / size, minY: top, maxX: right.dividedRoundingUp(by: size), maxY: bottom)
  }

  /// Whether the pixels that differ have up to 256 colours, as in a drawing. False unless they are 8-bit RGBA.
  package var hasFewColors: Bool {
    guard raster.layout == .rgba, raster.sampleType == .uint8 else { return false }
    let before = UnsafeRawPointer(old).assumingMemoryBound(to: UInt32.self)
    let after = UnsafeRawPointer(new).assumingMemoryBound(to: UInt32.self)
    var colors = ColorIndex()
    return area.rows.allSatisfy { y in
      (y * raster.width + area.minX..<y * raster.width + area.maxX).allSatisfy {
        before[$0] == after[$0] || colors.insert(after[$0], limit: 256)
      }
    }
  }

  /// Makes what has not changed transparent in `patch`, a copy of a part of the new frame, so that it compresses to
  /// nothing. The raster must have alpha.
  ///
  /// - Parameter cell: Only whole cells of this size are cleared, since scattered holes cost more than they save.
  /// - Returns: Whether it did so. The patch must then be blended with the old frame, and not replace it.
  package func clearUnchanged(
    in patch: UnsafeMutableRawPointer, of part: PixelRect, cell: (width: Int, height: Int)
  )
    -> Bool
  {
    let isDeep = raster.sampleType == .uint16
    switch raster.bytesPerPixel {
    case 2: return clear(patch, of: part, cell: cell, opaque: UInt16(0xFF00))
    case 4: return clear(patch, of: part, cell: cell, opaque: UInt32(isDeep ? 0xFFFF_0000 : 0xFF00_0000))
    default: return clear(patch, of: part, cell: cell, opaque: UInt64(0xFFFF) << 48)
    }
  }

  @inline(__always) private func clear<Pixel: FixedWidthInteger>(
    _ bytes: UnsafeMutableRawPointer, of part: PixelRect, cell: (width: Int, height: Int), opaque alpha: Pixel
  ) -> Bool {
    let (corner, opaque) = (part.minY * raster.width + part.minX, alpha.littleEndian)
    let before = UnsafeRawPointer(old).assumingMemoryBound(to: Pixel.self) + corner
    let after = UnsafeRawPointer(new).assumingMemoryBound(to: Pixel.self) + corner
    let (patch, columns) = (
      bytes.assumingMemoryBound(to: Pixel.self), part.width.dividedRoundingUp(by: cell.width)
    )
    var hasChanged = [Bool](repeating: false, count: columns * part.height.dividedRoundingUp(by: cell.height))
    for y in 0..<part.height {
      let (row, cells) = (y * raster.width, y / cell.height * columns)
      for column in 0..<columns {
        var isChanged = false
        for x in row + column * cell.width..<row + min((column + 1) * cell.width, part.width)
        where before[x] != after[x] {
          // Blending cannot make a pixel more transparent.
          guard after[x] & opaque == opaque else { return false }
          isChanged = true
        }
        if isChanged { hasChanged[cells + column] = true }
      }
    }
    guard 8 * hasChanged.count(where: { !$0 }) >= hasChanged.count else { return false }
    for y in 0..<part.height {
      let (row, cells) = (patch + y * part.width, y / cell.height * columns)
      for column in 0..<columns {
        let isKept = hasChanged[cells + column]
        for x in column * cell.width..<min((column + 1) * cell.width, part.width)
        where !isKept || row[x] & opaque != opaque {
          row[x] = 0
        }
      }
    }
    return true
  }
}

extension Raster {
  /// Whether every pixel is. The raster has alpha, and integer samples.
  package func isOpaque(_ pixels: UnsafePointer<UInt8>) -> Bool {
    let (size, sampleSize) = (bytesPerPixel, sampleType.byteCount)
    return stride(from: size, through: byteCount, by: size).allSatisfy {
      pixels[$0 - 1] & pixels[$0 - sampleSize] == 255
    }
  }
}
