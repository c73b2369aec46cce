import ImgPixels

/// What a file's colour tags come to.
struct InputColor: Sendable {
  /// What the values mean, after any conversion.
  private(set) var space = ColorSpace.sRGB
  /// What a result is written in.
  private(set) var profile = ColorProfile.sRGB
  private(set) var conversion: ColorConversion?
  private(set) var description = "sRGB (assumed)"
  private(set) var warnings: [String] = []

  /// Tags rank as in the PNG specification: `cICP`, a profile, `sRGB`, then `gAMA` and `cHRM`. EXIF comes last.
  init(_ header: ImageHeader, format: ImageFormat) throws(FileProblem) {
    if let light = header.sceneLight {
      guard let space = light.colorSpace else { throw .damaged(format, cause: "its primaries make no sense") }
      self.space = space
      description = "linear, " + (space.toLinearSRGB == .identity ? "sRGB primaries" : "its own primaries")
      return
    }
    var tags = header.colorTags
    if let codePoints = tags.codePoints {
      if let space = CodePoints.colorSpace(codePoints) {
        keep(space, tags, description: "cICP \(codePoints[0])/\(codePoints[1])")
        return
      }
      warnings.append("its cICP colour space is not supported, and was ignored")
      tags.codePoints = nil
    }
    if let bytes = tags.iccProfile {
      if applyProfile(bytes, tags: tags, header: header) { return }
      if ICCProfile.isCutOff(bytes) {
        throw .damaged(format, cause: "its colour profile is cut off")
      }
      tags.iccProfile = nil
    }
    if header.isCMYK {
      conversion = ColorConversion(plainInks: header.raster)
      description = "CMYK without a profile"
    } else if tags.renderingIntent != nil {
      keep(.sRGB, tags, description: "sRGB")
    } else if tags.gamma != nil || tags.chromaticities != nil {
      applyGammaAndChromaticities(tags)
    } else if header.metadata.namesAdobeRGB, !header.raster.layout.isGray {
      applyAdobeRGB()
    }
  }

  /// The file has no profile, so a result gets one.
  private mutating func applyAdobeRGB() {
    guard let matrix = Primaries.adobeRGB.toXYZ.flatMap(Primaries.toLinearSRGB) else { return }
    let gamma = 563.0 / 256
    let profile = ICCProfileWriter.profile(
      toLinearSRGB: matrix, gamma: gamma, name: "Compatible with Adobe RGB (1998)")
    keep(
      ColorSpace(curve: .gamma(gamma), toLinearSRGB: matrix), ColorTags(iccProfile: profile),
      description: "Adobe RGB (from EXIF)")
  }

  private mutating func keep(_ space: ColorSpace, _ tags: ColorTags, description: String) {
    self.space = space
    self.profile = ColorProfile(space: space, tags: tags)
    self.description = description
  }

  private mutating func applyProfile(_ bytes: [UInt8], tags: ColorTags, header: ImageHeader) -> Bool {
    let isGray = header.raster.layout.isGray
    let profileColorCount = ICCProfile.colorCount(of: bytes)
    // Grey pixels often keep the RGB profile of the picture that they came from.
    guard profileColorCount == header.colorCount || isGray && profileColorCount == 3 else {
      warnings.append("its colour profile does not suit its pixels, and was ignored")
      return false
    }
    guard ColorProfile.isLittleCMSBuiltIn else {
      warnings.append("its colour profile was not applied; install liblcms2-dev and build imgdsl again")
      if !header.isCMYK { keep(.sRGB, tags, description: "an ICC profile") }
      return !header.isCMYK
    }
    if let icc = ICCProfile(bytes) {
      if let space = icc.colorSpace {
        keep(isGray ? ColorSpace(curve: space.curves[1]) : space, tags, description: icc.description)
        if isGray { profile = .sRGB }
        return true
      }
      conversion = ColorConversion(icc, header: header)
      if conversion != nil {
        description = icc.description
        return true
      }
    }
    warnings.append("its colour profile is damaged, and was ignored")
    return false
  }

  private mutating func applyGammaAndChromaticities(_ tags: ColorTags) {
    func number(_ bytes: [UInt8], _ index: Int) -> Double {
      Double(bytes.integer(at: 4 * index, size: 4)) / 1e5
    }
    var matrix: Matrix3? = .identity
    if let bytes = tags.chromaticities {
      func point(_ index: Int) -> SIMD2<Double> { [number(bytes, 2 * index), number(bytes, 2 * index + 1)] }
      let primaries = Primaries(red: point(1), green: point(2), blue: point(3), white: point(0))
      matrix = primaries.toXYZ.flatMap(Primaries.toLinearSRGB)
    }
    let exponent = tags.gamma.map { 1 / number($0, 0) }
    guard let matrix, (0.1...10).contains(exponent ?? 1) else {
      return warnings.append("its gAMA or cHRM chunk makes no sense, and was ignored")
    }
    var curve = TransferCurve.sRGB
    var words = matrix == .identity ? "sRGB primaries" : "its own primaries"
    if let exponent {
      // Programs write a gamma of 1/2.2 when they mean sRGB.
      let meansSRGB = matrix == .identity && abs(exponent - 2.2) < 0.05
      if !meansSRGB { curve = exponent == 1 ? .linear : .gamma(exponent) }
      words = meansSRGB ? "sRGB" : "gamma \((exponent * 100).rounded() / 100), \(words)"
    }
    keep(ColorSpace(curve: curve, toLinearSRGB: matrix), tags, description: words)
  }
}
