import CVectors
import ImgKernelProtocols
import ImgPixels

extension Loops {
  package func unpack(
    into result: Planes, from samples: UnsafeRawPointer, bytesPerRow: Int, type: SampleType,
    tables: UnsafePointer<UnsafePointer<Float>>?
  ) {
    let rows = Rows(
      planes: result, samples: UnsafeMutableRawPointer(mutating: samples), bytesPerRow: bytesPerRow,
      type: type)
    switch (type, tables) {
    case (.uint8, let tables?): rows.byChannelCount(Decoding<UInt8>(tables: tables))
    case (.uint16, let tables?): rows.byChannelCount(Decoding<UInt16>(tables: tables))
    case (.uint8, nil): rows.byChannelCount(Unpacking<UInt8>())
    case (.uint16, nil): rows.byChannelCount(Unpacking<UInt16>())
    case (.float32, _): rows.byChannelCount(Unpacking<Float>())
    }
  }

  package func pack(
    _ planes: Planes, into samples: UnsafeMutableRawPointer, bytesPerRow: Int, type: SampleType,
    appliesCurve: Bool
  ) {
    let rows = Rows(planes: planes, samples: samples, bytesPerRow: bytesPerRow, type: type)
    switch type {
    case .uint8 where appliesCurve: rows.byChannelCount(Encoding())
    case .uint8: rows.byChannelCount(Packing<UInt8>())
    case .uint16: rows.byChannelCount(Packing<UInt16>())
    case .float32: rows.byChannelCount(Packing<Float>())
    }
  }
}

private protocol Sample {
  init(packing value: Float)
  var unpacked: Float { get }
}

extension UInt8: Sample {
  @inline(__always) fileprivate init(packing value: Float) {
    self.init(truncatingIfNeeded: PixelMath.code(value, largest: 255))
  }

  /// The same bits as a division by 255 gives.
  @inline(__always) fileprivate var unpacked: Float { Float(self) * 0x1.01p-8 + Float(self) * 0x1.010102p-24 }
}

extension UInt16: Sample {
  @inline(__always) fileprivate init(packing value: Float) {
    self.init(truncatingIfNeeded: PixelMath.code(value, largest: 65535))
  }

  @inline(__always) fileprivate var unpacked: Float { Float(self) / 65535 }
}

extension Float: Sample {
  @inline(__always) fileprivate init(packing value: Float) { self = value == value ? value : 0 }

  @inline(__always) fileprivate var unpacked: Float {
    abs(self) == .infinity ? Float(signOf: self, magnitudeOf: PixelMath.brightest) : Float(packing: self)
  }
}

/// Moves one row between planes and interleaved samples.
private protocol RowMove {
  func move(
    planes: UnsafeMutablePointer<Float>, stride: Int, samples: UnsafeMutableRawPointer, count: Int,
    channels: Int)
}

private struct Rows {
  let planes: Planes
  let samples: UnsafeMutableRawPointer
  let bytesPerRow: Int
  let type: SampleType

  /// A constant number of channels lets the compiler turn interleaving into shuffles.
  @inline(__always) func byChannelCount(_ move: some RowMove) {
    let (count, stride) = (planes.rect.width, planes.planeStride)
    let byteCount = count * planes.layout.count * type.byteCount
    for y in 0..<planes.rect.height {
      let (first, row) = (planes.start + y * planes.rowStride, samples + y * bytesPerRow)
      // A tile's rows are too short for the processor to see the pattern, and often in another core's cache.
      if y + 2 < planes.rect.height {
        for line in 0...byteCount / 64 { memory_prefetch(row + 2 * bytesPerRow + 64 * line) }
      }
      switch planes.layout.count {
      case 1: move.move(planes: first, stride: stride, samples: row, count: count, channels: 1)
      case 2: move.move(planes: first, stride: stride, samples: row, count: count, channels: 2)
      case 3: move.move(planes: first, stride: stride, samples: row, count: count, channels: 3)
      default: move.move(planes: first, stride: stride, samples: row, count: count, channels: 4)
      }
    }
  }
}

private struct Packing<Stored: Sample>: RowMove {
  @inline(__always)
  func move(
    planes: UnsafeMutablePointer<Float>, stride: Int, samples: UnsafeMutableRawPointer, count: Int,
    channels: Int
  ) {
    let row = samples.assumingMemoryBound(to: Stored.self)
    for x in 0..<count {
      let (a, b) = (planes[x], channels > 1 ? planes[x + stride] : 0)
      let (c, d) = (channels > 2 ? planes[x + 2 * stride] : 0, channels > 3 ? planes[x + 3 * stride] : 0)
      row[channels * x] = Stored(packing: a)
      if channels > 1 { row[channels * x + 1] = Stored(packing: b) }
      if channels > 2 { row[channels * x + 2] = Stored(packing: c) }
      if channels > 3 { row[channels * x + 3] = Stored(packing: d) }
    }
  }
}

private struct Encoding: RowMove {
  @inline(__always)
  func move(
    planes: UnsafeMutablePointer<Float>, stride: Int, samples: UnsafeMutableRawPointer, count: Int,
    channels: Int
  ) {
    let row = samples.assumingMemoryBound(to: UInt8.self)
    @inline(__always) func code(_ light: Float) -> UInt8 { UInt8(packing: PixelMath.encodeClamped(light)) }
    for x in 0..<count {
      let (a, b) = (planes[x], channels > 1 ? planes[x + stride] : 0)
      let (c, d) = (channels > 2 ? planes[x + 2 * stride] : 0, channels > 3 ? planes[x + 3 * stride] : 0)
      row[channels * x] = code(a)
      if channels > 1 { row[channels * x + 1] = channels == 2 ? UInt8(packing: b) : code(b) }
      if channels > 2 { row[channels * x + 2] = code(c) }
      if channels > 3 { row[channels * x + 3] = UInt8(packing: d) }
    }
  }
}

private struct Unpacking<Stored: Sample>: RowMove {
  @inline(__always)
  func move(
    planes: UnsafeMutablePointer<Float>, stride: Int, samples: UnsafeMutableRawPointer, count: Int,
    channels: Int
  ) {
    let row = samples.assumingMemoryBound(to: Stored.self)
    for x in 0..<count {
      let pixel = row + channels * x
      let (a, b) = (pixel[0].unpacked, channels > 1 ? pixel[1].unpacked : 0)
      let (c, d) = (channels > 2 ? pixel[2].unpacked : 0, channels > 3 ? pixel[3].unpacked : 0)
      planes[x] = a
      if channels > 1 { planes[x + stride] = b }
      if channels > 2 { planes[x + 2 * stride] = c }
      if channels > 3 { planes[x + 3 * stride] = d }
    }
  }
}

private struct Decoding<Stored: Sample & BinaryInteger>: RowMove {
  let tables: UnsafePointer<UnsafePointer<Float>>

  @inline(__always)
  func move(
    planes: UnsafeMutablePointer<Float>, stride: Int, samples: UnsafeMutableRawPointer, count: Int,
    channels: Int
  ) {
    let row = samples.assumingMemoryBound(to: Stored.self)
    for plane in 0..<(channels > 2 ? 3 : 1) {
      let (table, result) = (tables[plane], planes + plane * stride)
      @inline(__always) func value(_ x: Int) -> Float { table[Int(row[channels * x + plane])] }
      var x = 0
      // One store for four values, since stores are what limits this loop.
      while x + 8 <= count {
        store(floats_of(value(x), value(x + 1), value(x + 2), value(x + 3)), result + x)
        store(floats_of(value(x + 4), value(x + 5), value(x + 6), value(x + 7)), result + x + 4)
        x += 8
      }
      for x in x..<count { result[x] = value(x) }
    }
    guard channels % 2 == 0 else { return }
    for x in 0..<count { planes[x + (channels - 1) * stride] = row[channels * x + channels - 1].unpacked }
  }
}
