import ImgCodecs
import ImgDSL
import ImgRender
import ImgSystem

/// Two picture files, measured against each other upright and in the first one's colour space. Animations are compared
/// frame by frame.
package struct Comparison {
  /// Colours count times their alpha, so hidden colour does not count.
  package struct Figures {
    /// In decibels. Infinite for equal pictures.
    package let peakSignalToNoise: Double
    package let structuralSimilarity: Double
    /// In 8-bit levels.
    package let largest: Double
    package let position: (x: Int, y: Int)
    /// The first frame that has the largest difference.
    package let frame: Int
    package let differingPixels: Int
  }

  package let sizes: [(width: Int, height: Int)]
  package let frameCounts: [Int]
  /// Nil if the sizes or the numbers of frames differ.
  package private(set) var figures: Figures?
  /// How the delays or the loop counts differ, if they do.
  package private(set) var timingDifference: String?
  /// Harmless damage that decoding met.
  package private(set) var warnings: [String] = []

  /// If the sizes agree, a picture of the differences is written to `map`. It shows the frame that differs most.
  package init(
    _ first: PictureFile, _ second: PictureFile, tolerance: Double, map: Target?, in context: RenderContext
  )
    throws(ImageError)
  {
    do {
      try self.init(
        first.chosenFrames(), second.chosenFrames(), tolerance: tolerance, map: map, in: context,
        cancellation: nil)
    } catch {
      throw ImageError(error, or: .renderFailed)
    }
  }

  init(
    _ first: Animation, _ second: Animation, tolerance: Double, map: Target? = nil, in context: RenderContext,
    cancellation: Cancellation?
  ) throws {
    let openings = try [first, second].map { try $0.image(at: 0) }
    (sizes, frameCounts) = (openings.map { ($0.width, $0.height) }, [first.frameCount, second.frameCount])
    guard sizes[0] == sizes[1], first.frameCount == second.frameCount else { return }
    func difference(at frame: Int, map: ImageWriter?) throws -> Difference {
      if let cancellation, cancellation.isCancelled { throw cancellation.error }
      return try context.renderer.difference(
        between: first.image(at: frame).graph, and: second.image(at: frame).graph,
        in: openings[0].origin.colorSpace, tolerance: tolerance, map: map)
    }
    let raster = Raster(width: sizes[0].width, height: sizes[0].height, layout: .rgb, sampleType: .uint8)
    let writer = try map.map {
      try ImageWriter(to: $0.destination, format: $0.format, raster: raster, options: ImageWriter.Options())
    }
    let isStill = first.frameCount == 1
    let figures = Figures(
      try (0..<first.frameCount).map { try difference(at: $0, map: isStill ? writer : nil) })
    if let writer, !isStill { _ = try difference(at: figures.frame, map: writer) }
    try writer?.commit()
    self.figures = figures
    timingDifference = isStill ? nil : Self.difference(between: first.timeline, and: second.timeline)
    warnings = openings.flatMap(\.decodingWarnings)
  }

  /// A GIF counts in hundredths of a second, so frames may end half of one apart.
  private static func difference(between first: Timeline, and second: Timeline) -> String? {
    let playbacks = [Playback(first), Playback(second)]
    var lag = 0.0
    for (frame, delays) in zip(playbacks[0].delays, playbacks[1].delays).enumerated() {
      lag += delays.0 - delays.1
      guard abs(lag) > 0.0056 else { continue }
      return
        "frame \(frame) lasts \(Playback.brief(1000 * delays.0)) and \(Playback.brief(1000 * delays.1)) ms"
    }
    return first.loopCount == second.loopCount
      ? nil : "they play \(playbacks[0].loops) and \(playbacks[1].loops)"
  }

  package var isWithinTolerance: Bool { figures?.differingPixels == 0 && timingDifference == nil }

  /// Labelled figures, for people.
  package var rows: [(label: String, value: String)] {
    guard let difference = figures else {
      let sizeRow = ("sizes", sizes.map { "\($0.width) x \($0.height)" }.joined(separator: " and "))
      let countRow = ("frames", "\(frameCounts[0]) and \(frameCounts[1])")
      return (sizes[0] == sizes[1] ? [] : [sizeRow]) + (frameCounts[0] == frameCounts[1] ? [] : [countRow])
    }
    let (ratio, count) = (difference.peakSignalToNoise, frameCounts[0])
    let levels = difference.largest.description(
      places: difference.largest.rounded() == difference.largest ? 0 : 3)
    let frame = count > 1 ? " in frame \(difference.frame)" : ""
    let place =
      difference.largest > 0 ? " at (\(difference.position.x), \(difference.position.y))\(frame)" : ""
    let pixels =
      (sizes[0].width * sizes[0].height * count).counted("pixel") + (count > 1 ? " in \(count) frames" : "")
    let rows = [
      ("PSNR", ratio.isFinite ? ratio.description(places: 2) + " dB" : "infinite"),
      ("SSIM", difference.structuralSimilarity.description(places: 5)),
      ("largest", "\(levels) of 255\(place)"), ("differing", "\(difference.differingPixels) of \(pixels)"),
    ]
    return rows + (timingDifference.map { [("timing", $0)] } ?? [])
  }
}

extension Comparison.Figures {
  /// Over all the frames, of which there is at least one.
  fileprivate init(_ frames: [Difference]) {
    let worst = frames.indices.reduce(0) { frames[$1].largest > frames[$0].largest ? $1 : $0 }
    let noise = frames.reduce(0) {
      $0 + ($1.peakSignalToNoise.isFinite ? pow(10, -$1.peakSignalToNoise / 10) : 0)
    }
    let overall = noise > 0 ? -10 * log10(noise / Double(frames.count)) : .infinity
    self.init(
      peakSignalToNoise: frames.count == 1 ? frames[0].peakSignalToNoise : overall,
      structuralSimilarity: frames.reduce(0) { $0 + $1.structuralSimilarity } / Double(frames.count),
      largest: frames[worst].largest, position: frames[worst].position, frame: worst,
      differingPixels: frames.reduce(0) { $0 + $1.differingPixels })
  }
}
