#if canImport(CFonts)
  import CFonts
  import ImgGraph

  /// A copy of a glyph's curves, in ems with y up, that outlives its font.
  final class GlyphOutline: Sendable {
    let bounds: Rectangle
    let fingerprint: Fingerprint
    private let points: [SIMD2<Double>]
    // These two are kept as bytes because FreeType's versions disagree on their sign.
    private let tags: [UInt8]
    private let contourEnds: [UInt8]
    private let flags: Int32

    /// - Parameter toEms: Takes a point from FreeType's units.
    init(_ outline: FT_Outline, toEms: (SIMD2<Double>) -> SIMD2<Double>) {
      let count = Int(outline.n_points)
      points = UnsafeBufferPointer(start: outline.points, count: count).map {
        toEms(SIMD2(Double($0.x), Double($0.y)))
      }
      tags = Array(UnsafeRawBufferPointer(start: outline.tags, count: count))
      contourEnds = Array(UnsafeRawBufferPointer(start: outline.contours, count: 2 * Int(outline.n_contours)))
      flags = outline.flags & FT_OUTLINE_EVEN_ODD_FILL
      bounds = Rectangle(around: points)
      var fingerprint = Fingerprint(tag: Int(flags))
      points.withUnsafeBytes { fingerprint.combine(bytes: $0) }
      (tags + contourEnds).withUnsafeBytes { fingerprint.combine(bytes: $0) }
      self.fingerprint = fingerprint
    }

    var isEmpty: Bool { points.isEmpty }

    /// How much of each pixel of `rect` it covers, from 0 to 255 and in rows from the top.
    func coverage(of rect: PixelRect, origin: SIMD2<Double>, size: Double, library: FT_Library?) -> [UInt8] {
      // Points are rounded before they are moved to the rectangle, so that every rectangle sees the same shape.
      // They are even because FreeType rounds the midpoints between them towards 0.
      var vectors = points.map { point in
        FT_Vector(
          x: 2 * Int(saturating: (origin.x + point.x * size) * 32) - 64 * rect.minX,
          y: 2 * Int(saturating: (point.y * size - origin.y) * 32) + 64 * rect.maxY)
      }
      var (tags, ends, levels) = (tags, contourEnds, [UInt8](repeating: 0, count: rect.area))
      var (outline, bitmap) = (FT_Outline(), FT_Bitmap())
      (outline.n_points, outline.n_contours) = (numericCast(points.count), numericCast(ends.count / 2))
      outline.flags = flags
      (bitmap.width, bitmap.rows, bitmap.pitch) = (UInt32(rect.width), UInt32(rect.height), Int32(rect.width))
      (bitmap.pixel_mode, bitmap.num_grays) = (UInt8(FT_PIXEL_MODE_GRAY.rawValue), 256)
      vectors.withUnsafeMutableBufferPointer { vectors in
        tags.withUnsafeMutableBytes { tags in
          ends.withUnsafeMutableBytes { ends in
            levels.withUnsafeMutableBufferPointer { levels in
              (outline.points, bitmap.buffer) = (vectors.baseAddress, levels.baseAddress)
              outline.tags = .init(OpaquePointer(tags.baseAddress))
              outline.contours = .init(OpaquePointer(ends.baseAddress))
              _ = FT_Outline_Get_Bitmap(library, &outline, &bitmap)
            }
          }
        }
      }
      return levels
    }
  }
#endif
