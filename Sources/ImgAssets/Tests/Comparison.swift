import ImgCodecs
import ImgDSL
import ImgRender
import ImgSystem

/// Two picture files, measured against each other upright and in the first one's colour space.
package struct Comparison {
  /// Colours count times their alpha, so hidden colour does not count.
  package struct Figures {
    /// In decibels. Infinite for equal pictures.
    package let peakSignalToNoise: Double
    package let structuralSimilarity: Double
    /// In 8-bit levels.
    package let largest: Double
    package let position: (x: Int, y: Int)
    package let differingPixels: Int
  }

  package let sizes: [(width: Int, height: Int)]
  /// Nil if the sizes differ.
  package private(set) var figures: Figures?
  /// Harmless damage that decoding met.
  package private(set) var warnings: [String] = []

  /// If the sizes agree, a picture of the differences is written to `map`.
  package init(
    _ first: PictureFile, _ second: PictureFile, tolerance: Double, map: Target?, in context: RenderContext
  )
    throws(ImageError)
  {
    do {
      try self.init(first.file, second.file, tolerance: tolerance, map: map, in: context)
    } catch {
      throw ImageError(error, or: .renderFailed)
    }
  }

  init(
    _ first: ImageFile, _ second: ImageFile, tolerance: Double, map: Target? = nil, in context: RenderContext
  )
    throws
  {
    sizes = [first, second].map { ($0.uprightWidth, $0.uprightHeight) }
    guard sizes[0] == sizes[1] else { return }
    let raster = Raster(width: sizes[0].width, height: sizes[0].height, layout: .rgb, sampleType: .uint8)
    let writer = try map.map {
      try ImageWriter(
        to: $0.destination, format: $0.format, raster: raster, options: ImageWriter.Options())
    }
    let images = [first, second].map { Image($0, options: ReadOptions()) }
    let difference = try context.renderer.difference(
      between: images[0].graph, and: images[1].graph, in: first.colorSpace, tolerance: tolerance, map: writer)
    try writer?.commit()
    figures = Figures(
      peakSignalToNoise: difference.peakSignalToNoise, structuralSimilarity: difference.structuralSimilarity,
      largest: difference.largest, position: difference.position, differingPixels: difference.differingPixels)
    warnings = images.flatMap(\.decodingWarnings)
  }

  package var isWithinTolerance: Bool { figures?.differingPixels == 0 }

  /// Labelled figures, for people.
  package var rows: [(label: String, value: String)] {
    guard let difference = figures else {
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
}
