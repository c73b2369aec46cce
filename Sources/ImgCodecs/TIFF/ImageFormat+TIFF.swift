import CCodecs

extension ImageFormat {
  package static let tiff: ImageFormat = ImageFormat(
    name: "tiff", description: "TIFF", extensions: ["tif", "tiff"],
    hasSignature: { start in
      ["II*\0", "MM\0*", "II+\0", "MM\0+"].contains { start.has($0) } && !RawSignature.matches(start)
    },
    library: Library(debianPackage: "libtiff-dev") { imgdsl_tiff_is_available() },
    makeDecoder: { try TIFFDecoder($0, options: $1) }, makeEncoder: { try TIFFEncoder($0) },
    folderRule: .always, storesAlpha: true, sampleTypes: [.uint8, .uint16, .float32], takesEffort: true,
    colorTagging: .profile)
}
