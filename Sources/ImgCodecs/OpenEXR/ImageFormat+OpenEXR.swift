import CCodecs

extension ImageFormat {
  package static let exr: ImageFormat = ImageFormat(
    name: "exr", description: "OpenEXR", extensions: ["exr"], phrase: "an OpenEXR picture",
    hasSignature: { $0.starts(with: EXRHeader.signature) },
    library: Library(debianPackage: "libopenexr-dev") { imgdsl_exr_is_available() },
    makeDecoder: { try EXRDecoder($0, options: $1) }, makeEncoder: { EXREncoder($0) },
    storesAlpha: true, sampleTypes: [.float32], narrowedDepths: [16, 32], colorTagging: .linear,
    metadataPlaces: [.density])
}
