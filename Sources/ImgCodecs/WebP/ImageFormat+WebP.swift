import CCodecs

extension ImageFormat {
  package static let webp: ImageFormat = ImageFormat(
    name: "webp", description: "WebP", extensions: ["webp"],
    hasSignature: { $0.has("RIFF") && $0.has("WEBP", at: 8) },
    library: Library(debianPackage: "libwebp-dev") { imgdsl_webp_is_available() },
    makeDecoder: { try WebPDecoder($0, options: $1) },
    makeEncoder: { try WholePictureEncoder($0, encode: WebPEncoder(job: $0).encode) },
    animation: AnimationSupport(longestDelay: 16_777.215, makeEncoder: { WebPAnimationEncoder($0) }),
    folderRule: .always, storesAlpha: true, storesGray: false, maximumSide: 16_383, compression: .either,
    takesEffort: true,
    colorTagging: .profile, metadataPlaces: [.exifBlock])
}
