import ImgCodecs
import ImgRender
import ImgSystem

/// Renders frames side by side, and keeps from one to the next what they have in common.
final class FrameRenderer {
  /// A frame's outputs, whose animations have been decoded.
  struct Frame {
    let outputs: [Output]
    /// What to render for each. They give its image's pixels, and have more in common with other frames.
    let graphs: [ImageGraph]
    let nodes: Set<Fingerprint>
  }

  /// Frames that are under way together should take no more than this, unless there are just two.
  private static let usualByteCount: Int = 64 << 20
  private static let mostLanes: Int = 16

  /// Its cache holds only what frames share.
  let context: RenderContext
  private let cancellation: Cancellation?
  /// What each of the latest frames shares with its neighbours. Only the stage that keeps the order uses it.
  private var recent: [SharedWork] = []
  private let totals = Locked(RenderStatistics())

  init(context: RenderContext, cancellation: Cancellation?) {
    self.context = RenderContext(renderer: Renderer(forFramesOf: context.renderer))
    self.cancellation = cancellation
  }

  var statistics: RenderStatistics { totals.withLock { $0 } }
  var host: RecipeHost { RecipeHost(context: context, cancellation: cancellation) }

  /// How many frames to work on at once, if each holds this many pixels.
  func laneCount(forPixels count: Int) -> Int {
    let (options, byteCount) = (context.renderer.options, 4 * max(count, 1))
    let wanted = min((Self.usualByteCount / byteCount).clamped(to: 2...Self.mostLanes), options.threadCount)
    return (options.memoryLimit / 2 / byteCount).clamped(to: 1...wanted)
  }

  /// To be called for the frames in order, since an animation can be decoded only so.
  func frame(of outputs: [Output]) throws -> Frame {
    if let cancellation, cancellation.isCancelled { throw cancellation.error }
    let graphs = outputs.map { $0.image.graph.separatingPositionalWork() }
    try ImageError.reading {
      try ImageGraph.preloadSources(of: graphs, threadCount: context.renderer.options.threadCount)
    }
    return Frame(outputs: outputs, graphs: graphs, nodes: SharedWork.nodes(of: graphs))
  }

  /// Takes one of the leg's turns. A frame that is the first to need some shared work keeps the others waiting until
  /// it has done that.
  func render(_ targets: [RenderTarget], sharing shared: SharedWork, on leg: inout Relay.Leg) throws {
    let (isAbandoned, outer) = (leg.isAbandoned, cancellation)
    func run() throws {
      do {
        let either = Cancellation(while: { outer?.isCancelled == true || isAbandoned() })
        let statistics = try context.run(targets, either, nil, keeping: shared)
        totals.withLock { $0.add(statistics) }
      } catch {
        throw host.explain(error)
      }
    }
    let isDone = try leg.inTurn {
      let isNew = !recent.contains { $0.contains(shared) }
      recent = recent.suffix(Self.mostLanes) + [shared]
      guard isNew, !shared.isEmpty else { return false }
      context.renderer.clearCache(except: recent)
      try run()
      return true
    }
    if !isDone { try run() }
  }
}

extension FrameRenderer.Frame {
  /// Refuses a frame whose outputs do not have the sizes of the first frame's.
  func checkSizes(at index: Int, against first: [Output]) throws(ImageError) {
    for (output, original) in zip(outputs, first) {
      let (image, size) = (output.image, (original.image.width, original.image.height))
      guard (image.width, image.height) != size else { continue }
      throw ImageError(
        .renderFailed,
        "\(output.target.name): frame \(index) is \(image.width) x \(image.height), but frame 0 is \(size.0) x \(size.1)",
        hint: "every frame must have one size; end with a step that fixes it, such as 'crop' or 'resize'")
    }
  }
}
