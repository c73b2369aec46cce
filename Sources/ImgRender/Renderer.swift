/// Renders images. Make one and share it: it owns the worker threads, their scratch memory and the cache.
///
/// Any number of threads may render at once. Each works on its own render, and the workers help where they can.
package final class Renderer: Sendable {
  package let options: RenderOptions
  private let cache: RenderCache
  /// The sources that measuring decoded, for the renders that follow. By default it has no room.
  private let held: RenderCache
  private let threads: ThreadPool
  private let pools: BufferPoolShelf
  private let ledger: MemoryLedger
  private let owner: Renderer?
  /// What a render adds to the cache unless it says. Nil leaves that to the planner.
  private let usuallyKept: SharedWork?
  /// For renders whose callers do not wait on a thread of their own.
  package let queue: RenderQueue

  package init(options: RenderOptions = RenderOptions()) {
    var options = options
    options.threadCount = options.threadCount.clamped(to: 1...256)
    if !InstructionSet.supported.contains(options.instructionSet) { options.instructionSet = .preferred }
    self.options = options
    cache = RenderCache(limit: options.cacheLimit)
    threads = ThreadPool(limit: options.threadCount - 1)
    (held, pools, owner) = (RenderCache(limit: 0), BufferPoolShelf(), nil)
    (ledger, queue, usuallyKept) = (MemoryLedger(), RenderQueue(laneCount: options.threadCount), nil)
  }

  /// A renderer for one picture's work, with the threads and the cache of `owner`. For as long as it lives, it holds
  /// up to `byteLimit` of the sources that its measurements decode. They count against the memory limit.
  package init(owner: Renderer, holdingSourcesUpTo byteLimit: Int) {
    (options, cache, threads, pools) = (owner.options, owner.cache, owner.threads, owner.pools)
    held = RenderCache(limit: min(byteLimit, owner.options.memoryLimit / 2))
    (self.owner, ledger, queue, usuallyKept) = (owner, owner.ledger, owner.queue, owner.usuallyKept)
  }

  /// A renderer for the frames of one animation, with the threads of `owner`. Its own cache takes only what a render
  /// says that the frames share.
  package init(forFramesOf owner: Renderer) {
    (options, threads, pools, held) = (owner.options, owner.threads, owner.pools, owner.held)
    cache = RenderCache(limit: owner.options.memoryLimit / 2)
    (self.owner, ledger, queue, usuallyKept) = (owner, owner.ledger, owner.queue, .nothing)
  }

  deinit {
    if owner == nil { threads.stop() }
  }

  /// Renders the targets together, so that they share their sources and common steps.
  ///
  /// When it returns, every row has reached its sink and every source has been checked.
  ///
  /// - Parameter progress: Called on the calling thread with the fraction done, which never falls.
  @discardableResult
  package func render(
    _ targets: [RenderTarget], keeping kept: SharedWork? = nil, cancellation: CancellationFlag? = nil,
    progress: ((Double) -> Void)? = nil
  ) throws -> RenderStatistics {
    try render(targets, holdsSources: false, keeping: kept, cancellation: cancellation, progress: progress)
  }

  private func render(
    _ targets: [RenderTarget], holdsSources: Bool, keeping kept: SharedWork? = nil,
    cancellation: CancellationFlag?,
    progress: ((Double) -> Void)?
  ) throws -> RenderStatistics {
    let (plan, schedule) = try plan(
      targets, holdsSources: holdsSources, keeping: kept, cancellation: cancellation)
    var options = options
    options.memoryLimit -= held.byteCount
    let job = RenderJob(
      schedule: schedule, sources: plan.sources, options: options, pools: pools, ledger: ledger,
      cancellation: cancellation)
    let helperCount = min(options.threadCount, job.usefulThreadCount, plan.threadLimit) - 1
    Workload.renders.counting {
      threads.run(
        helperCount: helperCount, help: { job.work(progress: nil) }, lead: { job.work(progress: progress) })
    }
    var statistics = try job.outcome()
    statistics.threadCount = helperCount + 1
    plan.addCounts(to: &statistics)
    plan.save(in: cache)
    if holdsSources { plan.saveSources(in: held) }
    progress?(1)
    return statistics
  }

  /// What rendering the targets would do. It decodes and computes nothing.
  package func explain(_ targets: [RenderTarget], cancellation: CancellationFlag? = nil) throws -> PlanSummary
  {
    let (plan, schedule) = try plan(targets, holdsSources: false, keeping: nil, cancellation: cancellation)
    return PlanSummary(plan, schedule: schedule)
  }

  private func plan(
    _ targets: [RenderTarget], holdsSources: Bool, keeping kept: SharedWork?, cancellation: CancellationFlag?
  )
    throws(RenderError) -> (Plan, Schedule)
  {
    let budget = PlanBudget(limit: options.workingLimit, cancellation: cancellation)
    let plan = try Planner.plan(
      targets, options: options, cache: cache, held: held, holdsSources: holdsSources,
      kept: kept ?? usuallyKept, budget: budget)
    return (plan, try Schedule(plan, budget: budget))
  }

  /// The most bytes that all its renders have stored in memory at one time.
  package var peakStoredBytes: Int { ledger.peakByteCount }

  /// The bytes that the cache holds now.
  package var cachedByteCount: Int { cache.byteCount }

  package func clearCache() { cache.removeAll() }

  package func clearCache(except kept: [SharedWork]) {
    cache.removeAll(except: Set(kept.flatMap(\.everything)))
  }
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
    let sink = MemorySink(floatsOf: region)
    let encoding = OutputEncoding(colorSpace: form == .encoded ? .sRGB : .linearSRGB)
    try render(
      [RenderTarget(image: image, region: region, encoding: encoding, sink: sink)], cancellation: cancellation
    )
    return form == .premultiplied ? sink.pixels.map { $0 * SIMD4($0.w, $0.w, $0.w, 1) } : sink.pixels
  }

  /// All the pixels of some small images as linear light, from one render. What it decodes is held, if there is room.
  package func measure(_ images: [ImageGraph], cancellation: CancellationFlag?) throws -> (
    pixels: [[SIMD4<Float>]], statistics: RenderStatistics
  ) {
    let sinks = images.map { $0.extent.isEmpty ? nil : MemorySink(floatsOf: $0.extent) }
    let encoding = OutputEncoding(colorSpace: .linearSRGB)
    let targets = zip(images, sinks).compactMap { image, sink in
      sink.map { RenderTarget(image: image, region: image.extent, encoding: encoding, sink: $0) }
    }
    let statistics =
      targets.isEmpty
      ? RenderStatistics()
      : try render(targets, holdsSources: usuallyKept == nil, cancellation: cancellation, progress: nil)
    return (sinks.map { $0?.pixels ?? [] }, statistics)
  }
}

extension MemorySink {
  fileprivate convenience init(floatsOf region: PixelRect) {
    self.init(raster: Raster(width: region.width, height: region.height, layout: .rgba, sampleType: .float32))
  }

  fileprivate var pixels: [SIMD4<Float>] {
    bytes.withUnsafeBytes { bytes in
      (0..<bytes.count / 16).map { bytes.loadUnaligned(fromByteOffset: 16 * $0, as: SIMD4<Float>.self) }
    }
  }
}
