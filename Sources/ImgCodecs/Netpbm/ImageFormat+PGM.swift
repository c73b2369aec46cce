extension ImageFormat {
  package static let pgm: ImageFormat = ImageFormat(
    name: "pgm", description: "PGM", extensions: ["pgm"],
    hasSignature: { NetpbmDecoder.kind(of: $0) == 5 },
    makeDecoder: { try NetpbmDecoder($0, format: .pgm, options: $1) }, makeEncoder: { NetpbmEncoder($0) },
    folderRule: .always, storesColor: false, sampleTypes: [.uint8, .uint16])
}
