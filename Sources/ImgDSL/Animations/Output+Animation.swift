import ImgCodecs
import ImgRender

extension Output {
  /// Starts the file of an animation whose first frame this is.
  ///
  /// - Parameters:
  ///   - timeline: That of all the frames.
  ///   - layout: The channels that later frames are known to need.
  ///   - isTransparent: Whether one of them is known not to be opaque.
  ///   - base: For an output that has no options of its own.
  ///   - rendering: Has the limit on pixels.
  func makeWriter(
    for timeline: Timeline, atLeast layout: ChannelLayout, isTransparent: Bool, options base: WriteOptions,
    rendering: RenderOptions
  ) throws(ImageError) -> AnimationWriter {
    var (raster, settings) = try request(options: options ?? base, rendering: rendering)
    raster.layout = raster.layout.union(layout)
    do {
      try timeline.checkLength(width: raster.width, height: raster.height, maxPixels: rendering.maximumPixels)
    } catch {
      throw ImageError(
        .renderFailed, "\(target.name): \(error)", remedy: .raiseRenderPixelLimit(rendering.maximumPixels))
    }
    return try ImageError.writing {
      try AnimationWriter(
        to: target.destination, format: target.format, raster: raster, timeline: timeline, options: settings,
        isTransparent: isTransparent)
    }
  }
}

extension ChannelLayout {
  func union(_ other: ChannelLayout) -> ChannelLayout {
    ChannelLayout(isGray: isGray && other.isGray, hasAlpha: hasAlpha || other.hasAlpha)
  }
}
