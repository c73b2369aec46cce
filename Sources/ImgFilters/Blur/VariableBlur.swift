import ImgGraph
import ImgSystem

extension FilterDescriptor {
  static let variableBlur: FilterDescriptor = {
    let mask = Parameter.image(
      "mask", "White where the blur is widest, and black where there is none.", key: "inputMask")
    let radius = Parameter.length(
      "radius", "The sigma of the widest blur.", default: 10, identity: 0, limits: 0...1e4, slider: 0...100,
      key: "inputRadius")
    return FilterDescriptor(
      "variable_blur", coreImage: "CIMaskedVariableBlur", displayName: "Variable blur",
      summary: "Blurs each part of the picture by as much as a mask says.",
      details: """
        Each pixel is mixed from two of a series of Gaussian blurs, each twice as wide as the last. The mask's \
        top left corner lies on the picture's. `CIMaskedVariableBlur` reads the mask's green in linear light, \
        and its strength and margin are fitted to one output of Core Image.
        """,
      example: "variable_blur(map(x / width), 12)", scaling: .smooth, parameters: [mask, radius]
    ) { image, call in
      guard call[radius] > 0 else { return image }
      let strength = call.level(of: call[mask], in: call.spelling == .native ? .luma : .green)
      guard call.spelling == .coreImage else {
        return image.blurred(sigma: call[radius], scaledBy: strength, within: image.extent, edges: .clamp)
      }
      // Core Image's extent is that of the smallest picture in its pyramid, with three pixels around it.
      let side = Int(saturating: 2 * exp2(log2(max(call[radius], 1)).rounded(.up)))
      let cell = PixelRect(width: side, height: side)
      let extent = image.extent.isInfinite ? .infinite : image.extent.aligned(to: cell).outset(by: 3 * side)
      return image.blurred(
        sigma: 1.15 * call[radius], scaledBy: strength, within: extent, edges: .transparent)
    }
  }()
}

extension ImageGraph {
  /// A Gaussian blur whose sigma at each pixel is `sigma` times a strength from 0 to 1.
  func blurred(sigma: Double, scaledBy strength: Scalar, within target: PixelRect, edges: EdgeMode)
    -> ImageGraph
  {
    var levels: [Double] = [1]
    while levels[0] * sigma > 1 { levels.insert(levels[0] / 2, at: 0) }
    var (pixel, below) = (premultiplied, 0.0)
    for level in levels {
      let share = clamp((strength - Scalar(below)) * Scalar(1 / (level - below)))
      pixel = mix(pixel, blurred(sigma: sigma * level, edges: edges).premultiplied, share)
      below = level
    }
    return ImageGraph(extent: target, premultiplied: pixel)
  }
}
