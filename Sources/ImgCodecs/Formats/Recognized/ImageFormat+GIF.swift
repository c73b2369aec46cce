extension ImageFormat {
  static let gif: ImageFormat = ImageFormat(
    name: "gif", description: "GIF", extensions: ["gif"], phrase: "a GIF image",
    hasSignature: { $0.has("GIF8") })
}
