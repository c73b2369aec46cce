extension ImageFormat {
  static let bmp: ImageFormat = ImageFormat(
    name: "bmp", description: "BMP", extensions: ["bmp"], phrase: "a BMP image",
    hasSignature: { $0.has("BM") && $0.has("\0\0\0\0", at: 6) })
}
