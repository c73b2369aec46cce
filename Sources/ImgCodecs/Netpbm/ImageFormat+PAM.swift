extension ImageFormat {
  static let pam: ImageFormat = ImageFormat(
    name: "pam", description: "PAM", extensions: ["pam"],
    hasSignature: { NetpbmHeader.starts($0, kinds: "7") },
    makeDecoder: { try NetpbmDecoder($0, format: .pam, options: $1) })
}
