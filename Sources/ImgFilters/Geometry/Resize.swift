import ImgGraph

extension FilterDescriptor {
  static let resize: FilterDescriptor = {
    let width = Parameter.side("width", "The width of the result, or of the box to fit.", of: .width)
    let height = Parameter.side("height", "The height of the result, or of the box to fit.", of: .height)
    let fit = Parameter<ResizePlan.Fit>.choice(
      "fit", "With both sides given: fit inside the box, cover it and crop, or stretch to fill it.",
      default: .contain)
    let focus = Parameter.focus(
      "The part that `cover` keeps. A point is kept as near the middle as it can be, and `attention` looks for "
        + "detail, colour and skin.", default: .choice("center"))
    let enlarge = Parameter.boolean("enlarge", "Whether a picture may get larger.", default: true)
    let kernel = Parameter<ResizeKernel>.choice("kernel", "How pixels are mixed.", default: .lanczos)
    let exact = Parameter.boolean("exact", "Forbids the decoder to change the size first.", default: false)
    return FilterDescriptor(
      "resize", displayName: "Resize",
      summary: "Scales the picture to a size, antialiased and in linear light.",
      details: """
        One side alone keeps the aspect ratio. Sizes round to the nearest pixel, and are at least 1. `contain` \
        does not pad. `cubic` is Catmull-Rom, `mitchell` is softer and rings less, and `box` averages areas. When \
        a JPEG, HEIC, AVIF or raw picture goes straight into a `resize` to a quarter or less, its decoder first \
        shrinks it by a power of two that leaves at least a halving. That is much faster, but averages encoded \
        values. An SVG is drawn at the new size. With `ringing: limited`, no pixel falls more than about 15 levels \
        of 255 below the darkest of those that it is made from.
        """,
      example: "resize(width: 200, height: 200, fit: cover)", sizing: .changes,
      synonyms: ["scale", "thumbnail"],
      parameters: [width, height, fit, focus, enlarge, kernel, exact, Parameter.ringing]
    ) { image, call in
      guard call[width] != nil || call[height] != nil else {
        throw FilterError("'resize' needs a width, a height or both", hint: "for example, resize(width: 50%)")
      }
      if case .attention = call[focus], call[fit] != .cover || call[width] == nil || call[height] == nil {
        let hint = "give a width, a height and 'fit: cover'"
        call.environment.warn(call.error(focus, "has no effect, since nothing is cropped", hint: hint))
      }
      let frame = try call.occupiedFrame()
      let isFree = !call[exact] && call[kernel] != .nearest
      let plan = ResizePlan(
        frame: frame, exactSize: isFree ? image.exactSize : nil, width: call[width], height: call[height],
        fit: call[fit], focus: call[focus], enlarges: call[enlarge])
      var (source, corner, step) = (image, frame.topLeft, frame.size / plan.scaledSize)
      if isFree, let decoded = image.redecoded(for: plan.scaledSize) {
        (source, corner, step) = (decoded.image, decoded.corner, step / decoded.pixelSize)
      }
      func part(at offset: SIMD2<Double>, size: SIMD2<Double>) -> ImageGraph {
        let origin = corner + (offset + [0, size.y]) * step
        let target = PixelRect(width: Int(saturating: size.x), height: Int(saturating: size.y))
        if step == .one {
          return source.cropped(to: target.offset(x: Int(saturating: origin.x), y: Int(saturating: origin.y)))
        }
        if isFree, let drawn = source.redrawn(on: SamplingGrid(rect: target, step: step, origin: origin)) {
          return drawn
        }
        return source.resampled(
          extent: target, step: step, origin: origin, filter: call[kernel].filter, edges: .clamp,
          ringing: call.ringing)
      }
      if let offset = plan.offset { return part(at: offset, size: plan.size) }
      guard plan.scaledSize.max() <= Double(Raster.maximumSide) else {
        throw call.error(
          focus, "cannot search a picture that is scaled to more than \(Raster.maximumSide) pixels on a side",
          dependsOnSize: true)
      }
      return Attention(in: source).window(
        of: part(at: .zero, size: plan.scaledSize), width: Int(saturating: plan.size.x),
        height: Int(saturating: plan.size.y))
    }
  }()
}

private enum ResizeKernel: String, CaseIterable {
  case lanczos, cubic, mitchell, linear, box, nearest

  var filter: ResamplingFilter {
    switch self {
    case .lanczos: .lanczos
    case .cubic: .catmullRom
    case .mitchell: .cubic(b: 1.0 / 3, c: 1.0 / 3)
    case .linear: .linear
    case .box: .box
    case .nearest: .nearest
    }
  }
}
