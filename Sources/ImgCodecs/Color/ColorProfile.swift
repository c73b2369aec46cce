import CCodecs
import ImgPixels

/// A colour space, with the tags that name it in a file.
package struct ColorProfile: Hashable, Sendable {
  /// Written without tags, which every reader takes for sRGB.
  package static let sRGB = ColorProfile(space: .sRGB, tags: ColorTags())

  package static let linearSRGB = ColorProfile(
    space: .linearSRGB, tags: ColorTags(gamma: [0, 0x01, 0x86, 0xA0]))

  package static var displayP3: ColorProfile {
    let matrix = Primaries.displayP3.toXYZ.flatMap(Primaries.toLinearSRGB) ?? .identity
    return ColorProfile(space: ColorSpace(curve: .sRGB, toLinearSRGB: matrix), tags: ColorTags())
      .withSRGBCurve
  }

  /// Whether embedded ICC profiles can be applied.
  package static var isLittleCMSBuiltIn: Bool { imgdsl_cms_is_available() }

  package let space: ColorSpace
  let tags: ColorTags

  /// The nearest profile that a file of this format and layout can carry.
  func storable(in format: ImageFormat, isGray: Bool) -> ColorProfile {
    if format.colorTagging == .none { return .sRGB }
    if format.colorTagging == .linear { return ColorProfile(space: .linearSRGB, tags: ColorTags()) }
    if format.colorTagging == .profileOrCodePoints, tags.codePoints != nil, !tags.hasVideoCurve {
      return ColorProfile(space: space, tags: ColorTags(codePoints: tags.codePoints))
    }
    if let profile = tags.iccProfile, ICCProfile.colorCount(of: profile) != (isGray ? 1 : 3) { return .sRGB }
    if format.colorTagging == .profileOrNumbers || tags.iccProfile != nil && tags.codePoints == nil {
      return self
    }
    // The format lacks these tags.
    return isGray ? .sRGB : withSRGBCurve
  }

  /// The same for a palette, which is 8-bit RGB even if the picture is grey. That is too few levels for high dynamic
  /// range, and for the shadows of a deeper picture in linear light.
  func storableWithPalette(in format: ImageFormat, sourceBits: Int) -> ColorProfile {
    let profile = storable(in: format, isGray: false)
    let curve = profile.space.curves[0]
    let isNearlyLinear = curve.linearized(0.5) > 0.4
    return curve.isHighDynamicRange || isNearlyLinear && sourceBits > 8 ? profile.withSRGBCurve : profile
  }

  /// A profile keeps the gamut, and sRGB's curve suits 8 bits better than most.
  private var withSRGBCurve: ColorProfile {
    guard space.toLinearSRGB != .identity else { return .sRGB }
    return ColorProfile(
      space: ColorSpace(curve: .sRGB, toLinearSRGB: space.toLinearSRGB),
      tags: ColorTags(iccProfile: ICCProfileWriter.profile(toLinearSRGB: space.toLinearSRGB)))
  }
}

/// What a file says about its colours, as it says it.
struct ColorTags: Hashable, Sendable {
  var iccProfile: [UInt8]?
  /// The contents of PNG's `cICP`, `sRGB`, `gAMA` and `cHRM` chunks.
  var codePoints: [UInt8]?
  var renderingIntent: [UInt8]?
  var gamma: [UInt8]?
  var chromaticities: [UInt8]?
}
