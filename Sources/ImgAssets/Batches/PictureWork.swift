import ImgCodecs
import ImgDSL
import ImgRender
import ImgSystem

/// One input of a batch, opened and evaluated, and ready to be rendered.
struct PictureWork {
  /// A file of several frames or pictures that its outputs cannot hold, and that is passed over. The first release
  /// passed over its whole format in a folder.
  struct SeveralFrames: Error {
    let error: ImageError
  }

  let yield: Yield
  let frames: RecipeFrames
  /// For each of the yield's products.
  private let orders: [FileOrder]
  private let file: ImageFile
  private let context: RenderContext
  private let crew: Crew
  private var limit: TimeLimit

  init(
    _ item: BatchItem, content: FileContent, plan: BatchPlan, provenance: Provenance,
    files shared: FileEnvironment,
    context: RenderContext, crew: Crew
  ) throws {
    let options = plan.options
    let picture = try Self.passingOverFrames(of: item, options: options.reading) {
      try PictureFile(
        path: item.input.path, options: options.reading, for: .input(of: plan.recipe),
        identity: content.identity)
    }
    var (files, limit, pictures) = (shared, TimeLimit(seconds: options.timeout), Set<String>())
    self.context = context.holdingSources(upTo: crew.share)
    files.host.context = self.context
    files.identify = { path in
      pictures.insert(path)
      return provenance.content(at: path)?.identity
    }
    // Measuring the picture decodes it already.
    let (frames, orders, laterFrames) = try crew.reserving(picture.file.decoderBytes) {
      try limit.counting { cancellation in
        files.host.cancellation = cancellation
        return try Self.passingOverFrames(of: item, options: options.reading) {
          let frames = try RecipeFrames(
            plan.recipe, input: picture, settings: options.recipeSettings, files: files,
            frame: options.reading.frame)
          let orders = FileOrder.all(for: try frames.results(at: 0), of: item, plan: plan)
          for order in orders { try order.target.checkHolds(frameCount: frames.frameCount) }
          return (frames, orders, try FileOrder.digests(of: orders, inLaterFramesOf: frames))
        }
      }
    }
    let results = try frames.results(at: 0)
    let basis = provenance.basis(
      input: content, frame: options.reading.frame,
      reading: frames.paths.filter { !pictures.contains($0) && !files.hasReadTable(at: $0) })
    let products = orders.enumerated().map { index, order in
      let output = order.output(of: results)
      let key = Provenance.key(of: output, basis: basis)
      return Product(
        output: order.name, path: order.path, format: order.target.format.name, width: output.image.width,
        height: output.image.height, frames: laterFrames == nil ? nil : frames.frameCount,
        key: laterFrames.map { Digest.of(words: [key, $0[index]]) } ?? key)
    }
    var values: [String: PlainValue] = [:]
    for output in results.namedOutputs where options.wants(output.name) { values[output.name] = output.value }
    yield = Yield(
      width: picture.size.width, height: picture.size.height, products: products,
      values: options.wantsValues ? values : nil, references: provenance.references(to: frames.paths))
    (self.frames, self.orders, self.file, self.crew, self.limit) = (frames, orders, picture.file, crew, limit)
  }

  /// Writes some of the products, in one render.
  mutating func render(_ indices: [Int]) throws -> WriteReport {
    let (orders, first) = (indices.map { self.orders[$0] }, try frames.results(at: 0))
    let bytes = context.bytesNeeded(for: orders.map { $0.output(of: first) }, from: file, share: crew.share)
    // Several frames are under way at once, each of them whole.
    return try crew.reserving(frames.frameCount > 1 ? 4 * min(bytes, .max / 4) : bytes) {
      try limit.counting { [context, frames] cancellation in
        try frames.write(in: context, options: WriteOptions(), cancellation: cancellation) { results in
          orders.map { $0.output(of: results) }
        }
      }
    }
  }

  private static func passingOverFrames<Value>(
    of item: BatchItem, options: ReadOptions, _ work: () throws -> Value
  )
    throws -> Value
  {
    do { return try work() } catch let error as ImageError {
      guard item.input.rule != .always, options.frame == nil, !options.isStrict else { throw error }
      switch error.remedy {
      case .chooseFrame, .writeAnimation: throw SeveralFrames(error: error)
      default: throw error
      }
    }
  }
}
