import ImgPixels

extension ColorTags {
  /// Whether the code points are PQ's or HLG's.
  var isHighDynamicRange: Bool { codePoints.map { [16, 18].contains($0[1]) } ?? false }

  /// Whether the code points name one of video's curves, which PNG and HEIF files mean differently.
  var hasVideoCurve: Bool { codePoints.map { Self.videoCurves.contains(Int($0[1])) } ?? false }

  private static let videoCurves: [Int] = [1, 6, 14, 15]

  /// Adds the code points of a HEIF or JPEG XL file. A profile outranks them, unless they mean high dynamic range.
  mutating func takeCodePoints(primaries: Int, transfer: Int) {
    // Encoders write video's curves, or none, for pictures that are sRGB, and browsers show them as that.
    let transfer = (Self.videoCurves + [0, 2]).contains(transfer) ? 13 : transfer
    let primaries = [0, 2].contains(primaries) ? 1 : primaries
    let numbered = ColorTags(codePoints: [UInt8(clamping: primaries), UInt8(clamping: transfer), 0, 1])
    guard numbered.isHighDynamicRange || iccProfile == nil && (primaries, transfer) != (1, 13) else { return }
    self = numbered
    // Many programs do not know PNG's code points yet.
    if let space = codePoints.flatMap(CodePoints.colorSpace), space.curves[0] == .sRGB {
      iccProfile = ICCProfileWriter.profile(toLinearSRGB: space.toLinearSRGB)
    }
  }
}
