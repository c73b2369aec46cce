extension ImageFormat {
  static let avif: ImageFormat = ImageFormat(
    name: "avif", description: "AVIF", extensions: ["avif"], phrase: "an AVIF image",
    hasSignature: { $0.hasMediaBrand("avif", "avis") })
}
