#if canImport(CFonts)
  import CFonts
  import ImgGraph

  /// What a glyph looks like.
  enum GlyphShape: Sendable {
    case outline(GlyphOutline)
    case picture(GlyphPicture)

    /// In ems, with y up. Nil if there is nothing to draw.
    var bounds: Rectangle? {
      switch self {
      case .outline(let outline): outline.isEmpty ? nil : outline.bounds
      case .picture(let picture): picture.bounds
      }
    }

    var fingerprint: Fingerprint {
      switch self {
      case .outline(let outline): outline.fingerprint
      case .picture(let picture): picture.fingerprint
      }
    }
  }

  /// A copy of the pixels of a glyph that has its own colours, such as an emoji.
  final class GlyphPicture: Sendable {
    /// In ems, with y up.
    let bounds: Rectangle
    let fingerprint: Fingerprint
    private let width: Int
    private let height: Int
    /// Blue, green, red and alpha: sRGB-encoded and premultiplied.
    private let pixels: [SIMD4<UInt8>]

    /// Nil unless the slot holds a bitmap in colour.
    init?(_ slot: FT_GlyphSlotRec, pixelsPerEm: Double) {
      let bitmap = slot.bitmap
      let (width, height) = (Int(bitmap.width), Int(bitmap.rows))
      guard bitmap.pixel_mode == FT_PIXEL_MODE_BGRA.rawValue, let buffer = bitmap.buffer, bitmap.pitch > 0,
        (1...1 << 20).contains(width * height), pixelsPerEm > 0
      else { return nil }
      (self.width, self.height) = (width, height)
      pixels = (0..<width * height).map {
        UnsafeRawPointer(buffer + $0 / width * Int(bitmap.pitch) + 4 * ($0 % width)).loadUnaligned(
          as: SIMD4<UInt8>.self)
      }
      let corner = SIMD2(Double(slot.bitmap_left), Double(Int(slot.bitmap_top) - height))
      bounds = Rectangle(
        topLeft: corner / pixelsPerEm, bottomRight: (corner + [Double(width), Double(height)]) / pixelsPerEm)
      var fingerprint = Fingerprint(
        "glyph", numbers: [corner.x, corner.y, pixelsPerEm, Double(width)], rect: .empty)
      pixels.withUnsafeBytes { fingerprint.combine(bytes: $0) }
      self.fingerprint = fingerprint
    }

    /// Puts it over premultiplied, encoded pixels, with the start of its baseline at `origin`.
    func draw(on canvas: Planes, origin: SIMD2<Double>, size: Double) {
      let scale = bounds.size.x * size / Double(width)
      let corner = origin + SIMD2(bounds.topLeft.x, -bounds.bottomRight.y) * size
      let columns = canvas.rect.columns.map { taps(at: Double($0) - corner.x, scale: scale, count: width) }
      for y in canvas.rect.rows {
        let rows = taps(at: Double(y) - corner.y, scale: scale, count: height)
        for (x, across) in zip(canvas.rect.columns, columns) {
          var sum = SIMD4<Float>.zero
          for (row, share) in rows {
            for (column, weight) in across {
              let pixel = pixels[row * width + column]
              sum += SIMD4(Float(pixel.z), Float(pixel.y), Float(pixel.x), Float(pixel.w)) * (weight * share)
            }
          }
          sum *= 1 / 255
          canvas[x, y] = sum + canvas[x, y] * (1 - sum.w)
        }
      }
    }

    /// Its pixels under one of the canvas, or under one of their own size if that is more, by how much of each is.
    private func taps(at start: Double, scale: Double, count: Int) -> [(index: Int, weight: Float)] {
      let (middle, reach) = ((start + 0.5) / scale, max(1 / scale, 1) / 2)
      let first = Int(saturating: middle - reach, rounding: .down).clamped(to: 0...count)
      let after = Int(saturating: middle + reach, rounding: .up).clamped(to: first...count)
      return (first..<after).map { index in
        let overlap = min(Double(index + 1), middle + reach) - max(Double(index), middle - reach)
        return (index, Float(overlap / (2 * reach)))
      }
    }
  }
#endif
