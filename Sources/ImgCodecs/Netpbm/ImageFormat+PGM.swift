extension ImageFormat {
  package static let pgm: ImageFormat = ImageFormat(
    name: "pgm", description: "PGM", extensions: ["pgm"],
    hasSignature: { NetpbmHeader.starts($0, kinds: "25") },
    makeDecoder: { try NetpbmDecoder($0, format: .pgm, options: $1) }, makeEncoder: { NetpbmEncoder($0) },
    folderRule: .always, storesColor: false, sampleTypes: [.uint8, .uint16])
}
