extension ImageFormat {
  package static let bmp: ImageFormat = ImageFormat(
    name: "bmp", description: "BMP", extensions: ["bmp", "dib"],
    hasSignature: { start in
      // Some programs sign their name in the reserved bytes.
      start.has("BM")
        && (start.has("\0\0\0\0", at: 6) || start.count >= 18 && DIBHeader.isSize(start.unsigned(at: 14)))
    },
    makeDecoder: { try BMPDecoder($0, options: $1) }, makeEncoder: { try BMPEncoder($0) },
    storesAlpha: true, storesGray: false, colorTagging: .profile, metadataPlaces: [.density])
}
