import ImgGraph

extension FilterDescriptor {
  static let stretchCrop: FilterDescriptor = {
    let size = Parameter<SIMD2<Double>>(
      "size", "The width and the height of the result.", type: .offset,
      default: [.percent(130), .percent(100)],
      identity: [.percent(100), .percent(100)], key: "inputSize"
    ) { argument, binder in
      let sides = try binder.list(argument, count: 2...2)
      let width = try binder.length(sides[0], of: .width, limits: 1...1e6)
      return SIMD2(width, try binder.length(sides[1], of: .height, limits: 1...1e6)).rounded(.toNearestOrEven)
    }
    let cropping = Parameter.number(
      "crop", "How much of the change of shape comes from cropping, and not from stretching.", default: 0.25,
      limits: 0...1, slider: 0...1, key: "inputCropAmount")
    let evenness = Parameter.number(
      "center_stretch", "At 0 the middle keeps its proportions, and at 1 all parts stretch alike.",
      default: 0.25,
      limits: 0...1, slider: 0...1, key: "inputCenterStretchAmount")
    return FilterDescriptor(
      "stretch_crop", coreImage: "CIStretchCrop", displayName: "Stretch and crop",
      summary: "Fits the picture to another shape by cropping a little and stretching its sides.",
      example: "stretch_crop([150%, 80%])", sizing: .changes, parameters: [size, cropping, evenness]
    ) { image, call in
      guard !image.extent.isEmpty else { return image }
      let (frame, wanted) = (try call.finiteFrame(), call[size])
      guard wanted != frame.size else { return image }
      let kept = frame.size + (wanted * (frame.size / wanted).min() - frame.size) * call[cropping]
      let steps = kept / wanted
      // How much faster than on average the middle is read: 1 along the axis that is cropped.
      let slopes = steps.max() / steps * (1 - call[evenness]) + call[evenness]
      let extent = PixelRect(width: Int(saturating: wanted.x), height: Int(saturating: wanted.y))
      // Scaling first leaves a warp that only enlarges.
      let fine = steps * slopes
      let scaled = pointwiseMax(fine, .one)
      let source = image.resampled(
        extent: .infinite, step: scaled, origin: frame.center, filter: .catmullRom, edges: .clamp)
      let across = (Point.current - Point(Rectangle(extent).center)) * Point(2 / wanted)
      let eased = across * Point(slopes) / sqrt(across * across * Point(slopes * slopes - 1) + 1)
      return source.warped(
        extent: extent, edges: .clamp, from: clamp(eased, -1, 1) * Point(kept / scaled / 2))
    }
  }()
}
