extension ImageFormat {
  package static let ico: ImageFormat = ImageFormat(
    name: "ico", description: "ICO", extensions: ["ico"], phrase: "a Windows icon",
    hasSignature: { IconDirectory.starts($0) },
    makeDecoder: { try ICODecoder($0, options: $1) }, makeEncoder: { ICOEncoder($0) },
    folderRule: .onRequest, storesAlpha: true, storesGray: false)
}
