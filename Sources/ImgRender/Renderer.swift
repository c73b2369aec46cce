/// Renders images. Make one and share it: it owns the worker threads, their scratch memory and the cache.
///
/// Any number of threads may render at once. Each works on its own render, and the workers help where they can.
package final class Renderer: Sendable {
  package let options: RenderOptions
  private let cache: RenderCache
  private let threads: ThreadPool
  private let pools = BufferPoolShelf()

  package init(options: RenderOptions = RenderOptions()) {
    var options = options
    options.threadCount = options.threadCount.clamped(to: 1...256)
    if !InstructionSet.supported.contains(options.instructionSet) { options.instructionSet = .preferred }
    self.options = options
    cache = RenderCache(limit: options.cacheLimit)
    threads = ThreadPool(limit: options.threadCount - 1)
  }

  deinit {
    threads.stop()
  }

  /// Renders the targets together, so that they share their sources and common steps.
  ///
  /// When it returns, every row has reached its sink and every source has been verified to its end.
  ///
  /// - Parameter progress: Called on the calling thread with the fraction done, which never falls.
  @discardableResult
  package func render(
    _ targets: [RenderTarget], cancellation: CancellationFlag? = nil, progress: ((Double) -> Void)? = nil
  ) throws -> RenderStatistics {
    let (plan, schedule) = try plan(targets, cancellation: cancellation)
    let job = RenderJob(
      schedule: schedule, options: options, pools: pools, cancellation: cancellation)
    let helperCount = min(options.threadCount, job.usefulThreadCount, plan.threadLimit) - 1
    threads.run(
      helperCount: helperCount, help: { job.work(progress: nil) }, lead: { job.work(progress: progress) })
    var statistics = try job.outcome()
    statistics.threadCount = helperCount + 1
    plan.addCounts(to: &statistics)
    plan.save(in: cache)
    progress?(1)
    return statistics
  }

  /// What rendering the targets would do. It decodes and computes nothing.
  package func explain(_ targets: [RenderTarget], cancellation: CancellationFlag? = nil) throws -> PlanSummary
  {
    let (plan, schedule) = try plan(targets, cancellation: cancellation)
    return PlanSummary(plan, schedule: schedule)
  }

  private func plan(_ targets: [RenderTarget], cancellation: CancellationFlag?) throws(RenderError) -> (
    Plan, Schedule
  ) {
    let budget = PlanBudget(limit: options.workingLimit, cancellation: cancellation)
    let plan = try Planner.plan(targets, options: options, cache: cache, budget: budget)
    return (plan, try Schedule(plan, budget: budget))
  }

  /// The bytes that the cache holds now.
  package var cachedByteCount: Int { cache.byteCount }

  package func clearCache() { cache.removeAll() }
}

extension Renderer {
  /// The pixels of a finite region as numbers in the given form, in rows from the top.
  package func values(
    of image: ImageGraph, in region: PixelRect, as form: PixelForm, cancellation: CancellationFlag? = nil
  ) throws -> [SIMD4<Float>] {
    guard !region.isEmpty else { return [] }
    guard region.area <= max(options.maximumPixels / 4, 16) else {
      throw RenderError.tooManyPixels(
        width: region.width, height: region.height, limit: options.maximumPixels / 4)
    }
    let sink = MemorySink(
      raster: Raster(width: region.width, height: region.height, layout: .rgba, sampleType: .float32))
    let encoding = OutputEncoding(colorSpace: form == .encoded ? .sRGB : .linearSRGB)
    try render(
      [RenderTarget(image: image, region: region, encoding: encoding, sink: sink)], cancellation: cancellation
    )
    return sink.bytes.withUnsafeBytes { bytes in
      (0..<region.area).map { index in
        let pixel = bytes.loadUnaligned(fromByteOffset: 16 * index, as: SIMD4<Float>.self)
        return form == .premultiplied ? pixel * SIMD4(pixel.w, pixel.w, pixel.w, 1) : pixel
      }
    }
  }
}
