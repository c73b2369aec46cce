import ImgCodecs
import ImgDSL
import ImgPixels

/// One file that a batch is to write for an input.
struct FileOrder {
  /// Nil for the recipe's result.
  let name: String?
  /// Inside DIR.
  let path: String
  let target: Target
  let options: WriteOptions

  /// - Parameter results: Those of the first frame.
  static func all(for results: Recipe.Results, of item: BatchItem, plan: BatchPlan) -> [FileOrder] {
    func order(named name: String?, as format: ImageFormat?, options: WriteOptions) -> FileOrder {
      let path = item.path(of: name, as: format)
      let target = Target(destination: .path(plan.place(of: path).text), format: format ?? item.format)
      return FileOrder(name: name, path: path, target: target, options: options)
    }
    let options = plan.options
    var orders = options.wants(nil) ? [order(named: nil, as: nil, options: options.writing)] : []
    for output in results.namedOutputs where options.wants(output.name) && output.image != nil {
      for format in output.formats.isEmpty ? [nil] : output.formats.map(\.codec) as [ImageFormat?] {
        orders.append(
          order(named: output.name, as: format, options: output.writeOptions(over: options.writing)))
      }
    }
    return orders
  }

  /// For each order, a digest of the timing and of the frames after the first. Nil for a still.
  static func digests(of orders: [FileOrder], inLaterFramesOf frames: RecipeFrames) throws -> [UInt64]? {
    let timeline = frames.timeline
    guard timeline.isAnimated else { return nil }
    let timing = timeline.delays.flatMap { [UInt64($0.ticks), UInt64($0.ticksPerSecond)] }
    var digests = [UInt64](
      repeating: Digest.of(words: timing + [UInt64(timeline.loopCount)]), count: orders.count)
    for frame in 1..<timeline.frameCount where !orders.isEmpty {
      let results = try frames.results(at: frame)
      digests = zip(orders, digests).map { Provenance.key(of: $0.output(of: results), basis: $1) }
    }
    return digests
  }

  func output(of results: Recipe.Results) -> Output {
    Output(name.flatMap { results.outputs[$0] } ?? results.image, to: target, options: options)
  }
}
