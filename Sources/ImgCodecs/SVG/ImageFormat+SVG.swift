import CCodecs

extension ImageFormat {
  package static let svg: ImageFormat = ImageFormat(
    name: "svg", description: "SVG", extensions: ["svg", "svgz"], phrase: "an SVG drawing",
    hasSignature: { SVGText.startsDrawing($0) },
    hasDeepSignature: { start, source in
      SVGText.mayStartDrawing(start)
        && (try? source.bytes(at: 0, count: SVGText.longestPrologue)).map(SVGText.startsDrawing) == true
    },
    library: Library(debianPackage: "librsvg2-dev") { imgdsl_svg_is_available() },
    makeDecoder: { try SVGDecoder($0, options: $1) }, folderRule: .onRequest)
}
