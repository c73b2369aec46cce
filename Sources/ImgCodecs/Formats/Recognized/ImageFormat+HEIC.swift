extension ImageFormat {
  static let heic: ImageFormat = ImageFormat(
    name: "heic", description: "HEIC", extensions: ["heic", "heif"], phrase: "a HEIC (HEIF) image",
    hasSignature: { $0.hasMediaBrand("heic", "heix", "hevc", "mif1", "msf1") })
}
