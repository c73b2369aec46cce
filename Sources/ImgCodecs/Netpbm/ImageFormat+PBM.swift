extension ImageFormat {
  static let pbm: ImageFormat = ImageFormat(
    name: "pbm", description: "PBM", extensions: ["pbm"],
    hasSignature: { NetpbmHeader.starts($0, kinds: "14") },
    makeDecoder: { try NetpbmDecoder($0, format: .pbm, options: $1) })
}
