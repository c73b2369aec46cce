/// A summary of a region, such as its mean or its histogram, built from summaries of its blocks.
///
/// The blocks and the order in which they merge are fixed, so the result does not depend on tiles or threads.
package protocol Reduction: Sendable {
  /// What `imgdsl explain` calls it. No two reductions share a name.
  var name: String { get }

  /// Covers every setting that changes the result.
  var fingerprint: Fingerprint { get }

  /// The summary of no pixels. Every summary has this many numbers.
  var emptySummary: [Double] { get }

  /// The extent of the result, which is small.
  var resultExtent: PixelRect { get }
  var resultLayout: ChannelLayout { get }

  /// Adds a block's pixels to a summary. `guides` are the whole of the small images given beside the region.
  func add(_ block: Planes, guides: [Planes], to summary: inout [Double])

  /// Adds to `summary` the one that follows it. The default adds number to number.
  func merge(_ next: [Double], into summary: inout [Double])

  /// Writes every sample of the result.
  func finish(_ summary: [Double], guides: [Planes], into result: Planes)
}

extension Reduction {
  package func merge(_ next: [Double], into summary: inout [Double]) {
    for index in summary.indices { summary[index] += next[index] }
  }
}

extension ImageGraph {
  /// Summarises a finite region lazily. Pixels arrive, and the result is taken, in the given form.
  ///
  /// - Parameter guides: Small images that the reduction needs whole, such as the means of an earlier pass.
  package func reduced(
    by reduction: some Reduction, over region: PixelRect, as form: PixelForm, guides: [ImageGraph] = []
  ) -> ImageGraph {
    var pass = ReductionPass(
      reduction: reduction, phase: .blocks(region), guideExtents: guides.map(\.extent))
    var image = self
    while true {
      let layout = pass.isLast ? reduction.resultLayout : .gray
      image = ImageGraph(
        extent: pass.extent, layout: layout, form: form, procedure: pass, inputs: [image] + guides)
      if pass.isLast { return image }
      pass.phase = .merge(summaryCount: pass.extent.height)
    }
  }
}

/// One level of a reduction's tree. Each row of an inner level is a summary, with a double spread over two floats.
private struct ReductionPass<Wrapped: Reduction>: Procedure {
  enum Phase {
    case blocks(PixelRect)
    case merge(summaryCount: Int)
  }

  private static var blockWidth: Int { 1024 }
  private static var blockHeight: Int { 64 }
  private static var summariesPerMerge: Int { 64 }

  let reduction: Wrapped
  var phase: Phase
  let guideExtents: [PixelRect]

  var name: String { reduction.name }
  var cell: PixelRect? { isLast ? extent : PixelRect(x: 0, y: 0, width: extent.width, height: 1) }

  var fingerprint: Fingerprint {
    var fingerprint = reduction.fingerprint
    switch phase {
    case .blocks(let region): fingerprint.combine(region)
    case .merge(let count): fingerprint.combine(count)
    }
    for extent in guideExtents { fingerprint.combine(extent) }
    return fingerprint
  }

  var isLast: Bool {
    if case .merge(let count) = phase { count <= Self.summariesPerMerge } else { false }
  }

  private var summaryWidth: Int { 2 * reduction.emptySummary.count }

  var extent: PixelRect {
    if isLast { return reduction.resultExtent }
    let count =
      switch phase {
      case .blocks(let region): blockColumns(region) * region.height.dividedRoundingUp(by: Self.blockHeight)
      case .merge(let count): count.dividedRoundingUp(by: Self.summariesPerMerge)
      }
    return PixelRect(x: 0, y: 0, width: summaryWidth, height: Swift.max(count, 1))
  }

  private func blockColumns(_ region: PixelRect) -> Int {
    Swift.max(region.width.dividedRoundingUp(by: Self.blockWidth), 1)
  }

  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect {
    guard input == 0 else { return guideExtents[input - 1] }
    switch phase {
    case .blocks(let region):
      func block(_ index: Int) -> PixelRect {
        let (row, column) = index.quotientAndRemainder(dividingBy: blockColumns(region))
        return PixelRect(
          x: region.minX + column * Self.blockWidth, y: region.minY + row * Self.blockHeight,
          width: Self.blockWidth, height: Self.blockHeight)
      }
      let (first, last) = (block(rect.minY), block(rect.maxY - 1))
      let span = first.union(last)
      return region.intersection(first.minY == last.minY ? span : span.outset(x: region.width, y: 0))
    case .merge(let count):
      let size = Self.summariesPerMerge
      return PixelRect(
        minX: 0, minY: isLast ? 0 : rect.minY * size, maxX: summaryWidth,
        maxY: isLast ? count : Swift.min(rect.maxY * size, count))
    }
  }

  func compute(_ output: Planes, from inputs: [Planes]) {
    var summary = reduction.emptySummary
    let guides = Array(inputs.dropFirst())
    if case .blocks = phase {
      if !inputs[0].rect.isEmpty { reduction.add(inputs[0], guides: guides, to: &summary) }
    } else {
      for y in inputs[0].rect.rows {
        let row = UnsafeRawPointer(inputs[0].row(y, plane: 0))
        let next = summary.indices.map { row.loadUnaligned(fromByteOffset: 8 * $0, as: Double.self) }
        reduction.merge(next, into: &summary)
      }
    }
    if isLast { return reduction.finish(summary, guides: guides, into: output) }
    UnsafeMutableRawPointer(output.start).copyMemory(from: summary, byteCount: 8 * summary.count)
  }
}
