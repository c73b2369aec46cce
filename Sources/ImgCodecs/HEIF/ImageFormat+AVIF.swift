import CCodecs

extension ImageFormat {
  package static let avif: ImageFormat = ImageFormat(
    name: "avif", description: "AVIF", extensions: ["avif"], phrase: "an AVIF image",
    hasSignature: { $0.hasMediaBrand("avif", "avis") },
    library: Library(debianPackage: "libavif-dev") { imgdsl_avif_is_available() },
    makeDecoder: { try AVIFDecoder($0, options: $1) },
    makeEncoder: { try WholePictureEncoder($0, encode: AVIFEncoder($0).encode) },
    animation: AnimationSupport(needsAlpha: false, makeEncoder: { try AVIFAnimationEncoder($0) }),
    storesAlpha: true, sampleTypes: [.uint8, .uint16], narrowedDepths: [8, 10], maximumSide: 32_768,
    compression: .either, takesEffort: true, encoderBytesPerPixel: 60,
    colorTagging: .profileOrCodePoints, metadataPlaces: [.exifBlock])
}
