import CCodecs

extension ImageFormat {
  package static let jpegXL: ImageFormat = ImageFormat(
    name: "jxl", description: "JPEG XL", extensions: ["jxl"], phrase: "a JPEG XL image",
    hasSignature: { $0.has("\u{FF}\u{A}") || $0.has("\0\0\0\u{C}JXL ") },
    library: Library(debianPackage: "libjxl-dev") { imgdsl_jxl_is_available() },
    makeDecoder: { try JPEGXLDecoder($0, options: $1) },
    makeEncoder: { try WholePictureEncoder($0, encode: JPEGXLEncoder(job: $0).encode) },
    storesAlpha: true, sampleTypes: [.uint8, .uint16, .float32], maximumSide: 262_144, compression: .either,
    takesEffort: true, encoderBytesPerPixel: 100, colorTagging: .profileOrCodePoints,
    metadataPlaces: [.exifBlock])
}
