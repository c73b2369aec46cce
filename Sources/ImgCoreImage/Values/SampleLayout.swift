import ImgDSL

/// Moves samples between a caller's premultiplied memory and the library's bitmaps, which have straight alpha.
struct SampleLayout: Hashable {
  /// For each sample of a pixel, which of red, green, blue and alpha it is. Grey counts as red.
  let order: [Int]
  let depth: Depth
  var isGray: Bool = false

  var bytesPerPixel: Int { order.count * depth.rawValue / 8 }
  /// Those of the bitmaps that it takes and gives.
  var channels: Bitmap.Channels { isGray ? .grayAlpha : .rgba }

  private var channelCount: Int { isGray ? 2 : 4 }
  private var places: [Int] { order.map { min($0, channelCount - 1) } }

  func store(_ bitmap: Bitmap, at start: UnsafeMutableRawPointer, bytesPerRow: Int) {
    switch depth {
    case .uint8: store(bitmap, as: UInt8.self, at: start, bytesPerRow: bytesPerRow)
    case .uint16: store(bitmap, as: UInt16.self, at: start, bytesPerRow: bytesPerRow)
    case .float32: store(bitmap, as: Float.self, at: start, bytesPerRow: bytesPerRow)
    }
  }

  func bitmap(at start: UnsafeRawPointer, width: Int, height: Int, bytesPerRow: Int) throws(ImageError)
    -> Bitmap
  {
    let rows = (0..<height).lazy.map { start + $0 * bytesPerRow }
    let bytes =
      switch depth {
      case .uint8: straightBytes(of: rows, as: UInt8.self, width: width)
      case .uint16: straightBytes(of: rows, as: UInt16.self, width: width)
      case .float32: straightBytes(of: rows, as: Float.self, width: width)
      }
    return try Bitmap(width: width, height: height, channels: channels, depth: depth, bytes: bytes)
  }

  private func store<Value: Sample>(
    _ bitmap: Bitmap, as _: Value.Type, at start: UnsafeMutableRawPointer, bytesPerRow: Int
  ) {
    let (places, last, size) = (places, channelCount - 1, MemoryLayout<Value>.size)
    bitmap.bytes.withUnsafeBytes { bytes in
      var pixel = 0
      for y in 0..<bitmap.height {
        var next = start + y * bytesPerRow
        for _ in 0..<bitmap.width {
          let alpha = bytes.loadUnaligned(fromByteOffset: pixel + last * size, as: Value.self)
          for place in places {
            let value = bytes.loadUnaligned(fromByteOffset: pixel + place * size, as: Value.self)
            next.storeBytes(
              of: place == last || alpha == .full ? value : value.scaled(alpha, .full), as: Value.self)
            next += size
          }
          pixel += (last + 1) * size
        }
      }
    }
  }

  private func straightBytes<Value: Sample>(
    of rows: some Collection<UnsafeRawPointer>, as _: Value.Type, width: Int
  )
    -> [UInt8]
  {
    let (places, last, size) = (places, channelCount - 1, MemoryLayout<Value>.size)
    var bytes = [UInt8](repeating: 0, count: rows.count * width * (last + 1) * size)
    let alphaIndex = places.firstIndex(of: last)
    bytes.withUnsafeMutableBytes { bytes in
      var pixel = 0
      for var next in rows {
        for _ in 0..<width {
          let alpha =
            alphaIndex.map { next.loadUnaligned(fromByteOffset: $0 * size, as: Value.self) } ?? .full
          for place in places {
            let value = next.loadUnaligned(as: Value.self)
            let straight = alpha == .full || alpha == 0 ? value : value.scaled(.full, alpha)
            bytes.storeBytes(of: straight, toByteOffset: pixel + place * size, as: Value.self)
            next += size
          }
          bytes.storeBytes(of: alpha, toByteOffset: pixel + last * size, as: Value.self)
          pixel += (last + 1) * size
        }
      }
    }
    return bytes
  }
}

private protocol Sample: BitwiseCopyable, Numeric {
  static var full: Self { get }

  func scaled(_ numerator: Self, _ denominator: Self) -> Self
}

extension Sample where Self: FixedWidthInteger {
  static var full: Self { .max }

  func scaled(_ numerator: Self, _ denominator: Self) -> Self {
    Self(clamping: (Int(self) * Int(numerator) + Int(denominator) / 2) / Int(denominator))
  }
}

extension UInt8: Sample {}
extension UInt16: Sample {}

extension Float: Sample {
  fileprivate static var full: Float { 1 }

  fileprivate func scaled(_ numerator: Float, _ denominator: Float) -> Float {
    self * numerator / denominator
  }
}
