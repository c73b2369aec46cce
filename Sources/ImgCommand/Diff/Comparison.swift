import ImgCodecs
import ImgDSL
import ImgRender

/// Two picture files, measured against each other upright and in the first one's colour space.
struct Comparison {
  let sizes: [(width: Int, height: Int)]
  /// Nil if the sizes differ.
  let difference: Difference?

  static func toleranceOption(default value: Int) -> Option<Double?> {
    Option(
      "tolerance", .number(in: 0...255),
      "The difference to allow in a channel, in 8-bit levels (default \(value))")
  }

  /// - Parameter map: Where to write a picture of the differences, if the sizes agree.
  init(
    _ first: ImageFile, _ second: ImageFile, tolerance: Double, map: Target? = nil, in context: RenderContext
  )
    throws
  {
    sizes = [first, second].map { ($0.uprightWidth, $0.uprightHeight) }
    guard sizes[0] == sizes[1] else {
      difference = nil
      return
    }
    let raster = Raster(width: sizes[0].width, height: sizes[0].height, layout: .rgb, sampleType: .uint8)
    let writer = try map.map {
      try ImageWriter(
        to: $0.destination, format: $0.format, raster: raster, options: ImageWriter.Options())
    }
    let images = [first, second].map { Image($0, options: ReadOptions()).graph }
    difference = try context.renderer.difference(
      between: images[0], and: images[1], in: first.colorSpace, tolerance: tolerance, map: writer)
    try writer?.commit()
  }

  var isWithinTolerance: Bool { difference?.differingPixels == 0 }

  /// Labelled figures, for people.
  var rows: [(label: String, value: String)] {
    guard let difference else {
      return [("sizes", sizes.map { "\($0.width) x \($0.height)" }.joined(separator: " and "))]
    }
    let ratio = difference.peakSignalToNoise
    let levels = difference.largest.description(
      places: difference.largest.rounded() == difference.largest ? 0 : 3)
    let place = difference.largest > 0 ? " at (\(difference.position.x), \(difference.position.y))" : ""
    return [
      ("PSNR", ratio.isFinite ? ratio.description(places: 2) + " dB" : "infinite"),
      ("SSIM", difference.structuralSimilarity.description(places: 5)),
      ("largest", "\(levels) of 255\(place)"),
      (
        "differing", "\(difference.differingPixels) of \((sizes[0].width * sizes[0].height).counted("pixel"))"
      ),
    ]
  }

  var json: JSON {
    [
      "same": .bool(isWithinTolerance),
      "sizes": .array(sizes.map { .array([JSON($0.width), JSON($0.height)]) }),
      "psnr": JSON(difference?.peakSignalToNoise), "ssim": JSON(difference?.structuralSimilarity),
      "largest": JSON(difference?.largest), "differingPixels": JSON(difference?.differingPixels),
    ]
  }
}
