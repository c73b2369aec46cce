extension ImageFormat {
  package static let png: ImageFormat = ImageFormat(
    name: "png", description: "PNG", extensions: ["png", "apng"],
    hasSignature: { start in
      // A transfer that strips the top bit or changes line ends spoils the signature, but leaves the header.
      start.has("\u{89}PNG") || (0..<24).contains { start.has("\0\0\u{D}IHDR", at: $0) }
    },
    makeDecoder: { try PNGDecoder($0, options: $1) },
    makeEncoder: { if $0.maximumColors == nil { PNGEncoder($0) } else { try IndexedPNGEncoder($0) } },
    animation: AnimationSupport(longestDelay: 65_535, makeEncoder: { PNGAnimationEncoder($0) }),
    folderRule: .always, laterExtensions: ["apng"], storesAlpha: true, sampleTypes: [.uint8, .uint16],
    takesEffort: true,
    takesPalette: true,
    colorTagging: .profileOrNumbers,
    metadataPlaces: [.exifBlock, .density, .texts])
}
