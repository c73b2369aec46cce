import CCodecs

extension ImageFormat {
  static let heic: ImageFormat = ImageFormat(
    name: "heic", description: "HEIC", extensions: ["heic", "heif", "hif"], phrase: "a HEIC (HEIF) image",
    hasSignature: { $0.hasMediaBrand("heic", "heix", "hevc", "mif1", "msf1") },
    library: Library(debianPackage: "libheif-dev") { imgdsl_heif_is_available() },
    makeDecoder: { try HEICDecoder($0, options: $1) }, substitute: { .jpeg })
}
