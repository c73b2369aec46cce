import ImgPixels

extension TIFFLayout {
  /// Converts `count` pixels of a decoded row. In a planar page, the planes' rows lie `planeSize` bytes apart.
  func convert(_ row: UnsafeRawPointer, planeSize: Int, count: Int, into destination: UnsafeMutableRawPointer)
  {
    if matchesRaster { return destination.copyMemory(from: row, byteCount: count * bytesPerPixel) }
    let (channels, sampleType) = (channelCount, raster.sampleType)
    let hasAlpha = raster.layout.hasAlpha
    let colorCount = hasAlpha ? channels - 1 : channels
    let (isInverted, scale) = (model == .invertedGray, isFloat ? 1 : 1 / Double(1 << bits - 1))
    let palette: [UInt16] = if case .palette(let colors) = model { colors } else { [] }
    func read(_ pixel: Int, _ sample: Int) -> Double {
      isPlanar
        ? value(at: pixel, in: row + sample * planeSize)
        : value(at: pixel * samplesPerPixel + sample, in: row)
    }
    func write(_ value: Double, at index: Int) {
      switch sampleType {
      case .uint8:
        destination.storeBytes(of: UInt8(min(value, 1) * 255 + 0.5), toByteOffset: index, as: UInt8.self)
      case .uint16:
        destination.storeBytes(
          of: UInt16(min(value, 1) * 65_535 + 0.5), toByteOffset: 2 * index, as: UInt16.self)
      case .float32: destination.storeBytes(of: Float(value), toByteOffset: 4 * index, as: Float.self)
      }
    }
    // Signed samples span their whole range, so that 0 is the middle grey.
    let half = isFloat ? 0 : Double(1 << (bits - 1))
    func level(_ pixel: Int, _ sample: Int) -> Double {
      let value = read(pixel, sample)
      return (!isSigned ? value : value < half ? value + half : value - half) * scale
    }
    let lab =
      if case .lab(let isICC) = model { LabSamples(bits: bits, isFloat: isFloat, isICC: isICC) } else {
        LabSamples?.none
      }
    for pixel in 0..<count {
      let alpha = hasAlpha ? level(pixel, alphaSample) : 1
      let weight = !isPremultiplied ? 1 : alpha > 0 ? 1 / alpha : 0
      if let lab {
        let chroma: SIMD2<Double>? = colorCount == 3 ? SIMD2(read(pixel, 1), read(pixel, 2)) : nil
        let color = lab.sRGB(lightness: read(pixel, 0), chroma: chroma, weight: weight)
        for channel in 0..<colorCount { write(color[channel], at: pixel * channels + channel) }
      } else {
        for channel in 0..<colorCount {
          let color =
            palette.isEmpty
            ? level(pixel, channel) : Double(palette[3 * Int(read(pixel, 0)) + channel]) / 65_535
          write((isInverted ? 1 - color : color) * weight, at: pixel * channels + channel)
        }
      }
      if hasAlpha { write(alpha, at: pixel * channels + colorCount) }
    }
  }

  /// libtiff has put whole bytes in the machine's order. Other depths are packed from the top bit.
  @inline(__always) private func value(at index: Int, in row: UnsafeRawPointer) -> Double {
    func load<Sample: BitwiseCopyable>(_: Sample.Type) -> Sample {
      row.loadUnaligned(fromByteOffset: index * MemoryLayout<Sample>.size, as: Sample.self)
    }
    switch bits {
    case 8: return Double(load(UInt8.self))
    case 16: return isFloat ? Double(load(Float16.self)) : Double(load(UInt16.self))
    case 32: return isFloat ? Double(load(Float.self)) : Double(load(UInt32.self))
    case 64: return load(Double.self)
    default:
      let (first, end) = (index * bits, (index + 1) * bits)
      var word = 0
      for offset in first / 8..<(end + 7) / 8 {
        word = word << 8 | Int(row.load(fromByteOffset: offset, as: UInt8.self))
      }
      return Double((word >> (-end & 7)) & (1 << bits - 1))
    }
  }
}
