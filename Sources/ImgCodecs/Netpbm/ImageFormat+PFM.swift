extension ImageFormat {
  static let pfm: ImageFormat = ImageFormat(
    name: "pfm", description: "PFM", extensions: ["pfm"],
    hasSignature: { NetpbmHeader.starts($0, kinds: "Ff") },
    makeDecoder: { try NetpbmDecoder($0, format: .pfm, options: $1) })
}
