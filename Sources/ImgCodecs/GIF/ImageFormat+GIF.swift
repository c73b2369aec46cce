import CCodecs
import ImgPixels

extension ImageFormat {
  package static let gif: ImageFormat = ImageFormat(
    name: "gif", description: "GIF", extensions: ["gif"], phrase: "a GIF image",
    hasSignature: { $0.has("GIF87a") || $0.has("GIF89a") },
    library: Library(debianPackage: "libgif-dev") { imgdsl_gif_is_available() },
    makeDecoder: { try GIFDecoder($0, options: $1) }, makeEncoder: { try GIFEncoder($0) },
    animation: AnimationSupport(
      shortestDelay: 0.02, longestDelay: 655.35, prepareRows: { PatchQuantizer.roundAlpha($0) },
      makeEncoder: { GIFAnimationEncoder($0) },
      copy: { try GIFAnimationEncoder.copy($0, job: $1, to: $2) }),
    storesAlpha: true, storesGray: false, maximumSide: 65_535, takesPalette: true, needsPalette: true)
}
