/// Rows of interleaved integer samples in someone else's memory, as a codec's library gives them.
package struct SampleRows {
  package var start: UnsafeMutableRawPointer
  package var width: Int
  package var height: Int
  package let bytesPerRow: Int
  package let channelCount: Int
  /// From 8 to 16. More than 8 take two bytes.
  package let bits: Int

  package init(
    start: UnsafeMutableRawPointer, width: Int, height: Int, bytesPerRow: Int, channelCount: Int, bits: Int
  ) {
    (self.start, self.width, self.height) = (start, width, height)
    (self.bytesPerRow, self.channelCount, self.bits) = (bytesPerRow, channelCount, bits)
  }

  package var bytesPerPixel: Int { channelCount * (bits > 8 ? 2 : 1) }

  /// `area` lies inside the rows.
  package func cropped(to area: PixelRect) -> SampleRows {
    var part = self
    part.start += area.minY * bytesPerRow + area.minX * bytesPerPixel
    (part.width, part.height) = (area.width, area.height)
    return part
  }

  /// Copies a row with its samples stretched to 8 or 16 bits and straight alpha. Grey is taken from red.
  package func copy(
    row: Int, as layout: ChannelLayout, isPremultiplied: Bool, to destination: UnsafeMutableRawPointer
  ) {
    let source = start + row * bytesPerRow
    if layout.count == channelCount, bits.isMultiple(of: 8), !isPremultiplied {
      destination.copyMemory(from: source, byteCount: width * bytesPerPixel)
    } else if bits == 8 {
      convert(UInt8.self, source, as: layout, isPremultiplied: isPremultiplied, to: destination)
    } else {
      convert(UInt16.self, source, as: layout, isPremultiplied: isPremultiplied, to: destination)
    }
  }

  private func convert<Sample: FixedWidthInteger>(
    _: Sample.Type, _ row: UnsafeRawPointer, as layout: ChannelLayout, isPremultiplied: Bool,
    to destination: UnsafeMutableRawPointer
  ) {
    var (source, target) = (
      row.assumingMemoryBound(to: Sample.self), destination.assumingMemoryBound(to: Sample.self)
    )
    let (top, shift, full) = (1 << bits - 1, Sample.bitWidth - bits, Int(Sample.max))
    // Repeating the high bits in the low ones is a multiplication by `full / top`, to within one step.
    func stretched(_ sample: Sample) -> Sample {
      shift == 0 ? sample : sample &<< shift | sample &>> (bits - shift)
    }
    for _ in 0..<width {
      let alpha = layout.hasAlpha ? Int(source[channelCount - 1]) : top
      for channel in 0..<layout.colorCount {
        target[channel] =
          isPremultiplied && alpha > 0
          ? Sample(clamping: (Int(source[channel]) * full + alpha / 2) / alpha) : stretched(source[channel])
      }
      if layout.hasAlpha { target[layout.colorCount] = stretched(source[channelCount - 1]) }
      (source, target) = (source + channelCount, target + layout.count)
    }
  }

  /// Fills `target` with the means of boxes of up to 8 x 8 pixels. The last ones are smaller, but not empty.
  package func average(across: Int, down: Int, into target: SampleRows) {
    if bits == 8 {
      average(UInt8.self, in: UInt16.self, across: across, down: down, into: target)
    } else {
      average(UInt16.self, in: UInt32.self, across: across, down: down, into: target)
    }
  }

  private func average<Sample: FixedWidthInteger, Sum: FixedWidthInteger>(
    _: Sample.Type, in _: Sum.Type, across: Int, down: Int, into target: SampleRows
  ) {
    let (count, channels) = (width * channelCount, channelCount)
    let sums = UnsafeMutablePointer<Sum>.allocate(capacity: count)
    defer { sums.deallocate() }
    for y in 0..<target.height {
      let rows = y * down..<min((y + 1) * down, height)
      sums.initialize(repeating: 0, count: count)
      for row in rows {
        let samples = (start + row * bytesPerRow).assumingMemoryBound(to: Sample.self)
        for index in 0..<count { sums[index] &+= Sum(truncatingIfNeeded: samples[index]) }
      }
      let means = (target.start + y * target.bytesPerRow).assumingMemoryBound(to: Sample.self)
      let fullArea = across * rows.count
      let quickCount = fullArea.nonzeroBitCount == 1 ? width / across : 0
      let shift = Sum(truncatingIfNeeded: fullArea.trailingZeroBitCount)
      // With constant arguments its inner loops unroll, and the outer one vectorises.
      @inline(__always) func averageByShifting(across: Int, channels: Int) {
        for x in 0..<quickCount {
          for channel in 0..<channels {
            var total = Sum(truncatingIfNeeded: fullArea / 2)
            for column in 0..<across { total &+= sums[(x &* across &+ column) &* channels &+ channel] }
            means[x &* channels &+ channel] = Sample(truncatingIfNeeded: total &>> shift)
          }
        }
      }
      switch (across, channels) {
      case (1, 1): averageByShifting(across: 1, channels: 1)
      case (2, 1): averageByShifting(across: 2, channels: 1)
      case (4, 1): averageByShifting(across: 4, channels: 1)
      case (8, 1): averageByShifting(across: 8, channels: 1)
      case (2, 3): averageByShifting(across: 2, channels: 3)
      case (4, 3): averageByShifting(across: 4, channels: 3)
      case (8, 3): averageByShifting(across: 8, channels: 3)
      default: averageByShifting(across: across, channels: channels)
      }
      for x in quickCount..<target.width {
        let (box, columns) = (sums + x &* across &* channels, min(across, width &- x &* across))
        let area = UInt32(truncatingIfNeeded: columns &* rows.count)
        for channel in 0..<channels {
          var total = area / 2
          for column in 0..<columns {
            total &+= UInt32(truncatingIfNeeded: box[column &* channels &+ channel])
          }
          means[x &* channels &+ channel] = Sample(truncatingIfNeeded: total / area)
        }
      }
    }
  }
}
