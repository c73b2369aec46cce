extension ImageFormat {
  package static let ppm: ImageFormat = ImageFormat(
    name: "ppm", description: "PPM", extensions: ["ppm", "pnm"],
    hasSignature: { NetpbmHeader.starts($0, kinds: "36") },
    makeDecoder: { try NetpbmDecoder($0, format: .ppm, options: $1) }, makeEncoder: { NetpbmEncoder($0) },
    folderRule: .always, storesGray: false, sampleTypes: [.uint8, .uint16])
}
