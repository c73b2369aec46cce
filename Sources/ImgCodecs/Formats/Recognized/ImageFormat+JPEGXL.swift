extension ImageFormat {
  static let jpegXL: ImageFormat = ImageFormat(
    name: "jxl", description: "JPEG XL", extensions: ["jxl"], phrase: "a JPEG XL image",
    hasSignature: { $0.has("\u{FF}\u{A}") || $0.has("\0\0\0\u{C}JXL ") })
}
