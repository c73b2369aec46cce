// swift-format-ignore-file: AlwaysUseLowerCamelCase

import ImgCodecs

/// What the numbers of a pixel mean: sRGB, its linear and extended forms, Display P3 or grey.
public final class CGColorSpace: Hashable, Sendable {
  /// The name of sRGB.
  public static let sRGB: String = "kCGColorSpaceSRGB"
  /// The name of sRGB with values beyond 0 and 1.
  public static let extendedSRGB: String = "kCGColorSpaceExtendedSRGB"
  /// The name of linear light with sRGB's primaries.
  public static let linearSRGB: String = "kCGColorSpaceLinearSRGB"
  /// The name of linear sRGB with values beyond 0 and 1.
  public static let extendedLinearSRGB: String = "kCGColorSpaceExtendedLinearSRGB"
  /// The name of Display P3.
  public static let displayP3: String = "kCGColorSpaceDisplayP3"
  /// The name of the usual grey, which here has sRGB's curve.
  public static let genericGrayGamma2_2: String = "kCGColorSpaceGenericGrayGamma2_2"

  static let standard = CGColorSpace(name: sRGB, profile: .sRGB)

  /// Its name. Nil for the space of a file that has another.
  public let name: String?
  /// 1 for grey, and otherwise 3.
  public var numberOfComponents: Int { name == Self.genericGrayGamma2_2 ? 1 : 3 }

  let profile: ColorProfile

  init(name: String?, profile: ColorProfile) { (self.name, self.profile) = (name, profile) }

  /// The space of one of this type's names. Nil for any other.
  public convenience init?(name: String) {
    switch name {
    case Self.sRGB, Self.extendedSRGB, Self.genericGrayGamma2_2: self.init(name: name, profile: .sRGB)
    case Self.linearSRGB, Self.extendedLinearSRGB: self.init(name: name, profile: .linearSRGB)
    case Self.displayP3: self.init(name: name, profile: .displayP3)
    default: return nil
    }
  }

  /// The words by which filters may know it.
  var words: [String] {
    if profile.space == .sRGB { return ["sRGB", "srgb"] }
    if profile.space == .linearSRGB { return ["linearSRGB", "linear"] }
    return name == Self.displayP3 ? ["displayP3", "display_p3"] : []
  }

  /// Whether both have the same name and meaning.
  public static func == (first: CGColorSpace, second: CGColorSpace) -> Bool {
    first.name == second.name && first.profile == second.profile
  }

  /// Hashes its name.
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}

/// sRGB.
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { .standard }

/// Grey with sRGB's curve.
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace {
  CGColorSpace(name: CGColorSpace.genericGrayGamma2_2, profile: .sRGB)
}
