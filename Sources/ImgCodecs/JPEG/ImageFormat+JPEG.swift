import CCodecs

extension ImageFormat {
  package static let jpeg: ImageFormat = ImageFormat(
    name: "jpeg", description: "JPEG", extensions: ["jpg", "jpeg", "jpe", "jfif"],
    hasSignature: { $0.has("\u{FF}\u{D8}\u{FF}") },
    library: Library(debianPackage: "libjpeg-dev") { imgdsl_jpeg_is_available() },
    makeDecoder: { try JPEGDecoder($0, options: $1) }, makeEncoder: { try JPEGEncoder($0) },
    folderRule: .always, maximumSide: 65_500, compression: .lossy, takesEffort: true, colorTagging: .profile,
    metadataPlaces: [.exifBlock, .density])
}
