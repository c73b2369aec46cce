import ImgCodecs
import ImgDSL
import ImgRender
import ImgSystem

/// One input of a batch, opened and evaluated, and ready to be rendered.
struct PictureWork {
  /// A file of several frames that is passed over. The first release passed over its whole format in a folder.
  struct Animation: Error {
    let error: ImageError
  }

  let yield: Yield
  let results: Recipe.Results
  /// For each of the yield's products.
  private let outputs: [Output]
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
    let picture = try Self.open(item.input, content: content, options: options.reading)
    let input = picture.image
    var (files, limit, pictures) = (shared, TimeLimit(seconds: options.timeout), Set<String>())
    self.context = context.holdingSources(upTo: crew.share)
    files.host.context = self.context
    files.identify = { path in
      pictures.insert(path)
      return provenance.content(at: path)?.identity
    }
    // Measuring the picture decodes it already.
    let results = try crew.reserving(picture.file.decoderBytes) {
      try limit.counting { cancellation in
        files.host.cancellation = cancellation
        return try plan.recipe.results(for: input, settings: options.recipeSettings, in: files)
      }
    }
    let basis = provenance.basis(
      input: content, frame: options.reading.frame,
      reading: results.files.filter { !pictures.contains($0) && !files.hasReadTable(at: $0) })
    var (outputs, products, values) = ([Output](), [Product](), [String: PlainValue]())
    func add(_ image: Image, named name: String?, as format: ImageFormat?, options: WriteOptions) {
      let path = item.path(of: name, as: format)
      let target = Target(destination: .path(plan.place(of: path).text), format: format ?? item.format)
      let output = Output(image, to: target, options: options)
      outputs.append(output)
      products.append(
        Product(
          output: name, path: path, format: target.format.name, width: image.width, height: image.height,
          key: Provenance.key(of: output, basis: basis)))
    }
    if options.wants(nil) { add(results.image, named: nil, as: nil, options: options.writing) }
    for output in results.namedOutputs where options.wants(output.name) {
      values[output.name] = output.value
      guard let image = output.image else { continue }
      for format in output.formats.isEmpty ? [nil] : output.formats.map(\.codec) as [ImageFormat?] {
        add(image, named: output.name, as: format, options: output.writeOptions(over: options.writing))
      }
    }
    yield = Yield(
      width: input.width, height: input.height, products: products,
      values: options.wantsValues ? values : nil,
      references: provenance.references(to: results.files))
    (self.results, self.outputs, self.file, self.crew, self.limit) = (
      results, outputs, picture.file, crew, limit
    )
  }

  /// Writes some of the products, in one render.
  mutating func render(_ indices: [Int]) throws -> WriteReport {
    let outputs = indices.map { self.outputs[$0] }
    return try crew.reserving(context.bytesNeeded(for: outputs, from: file, share: crew.share)) {
      try limit.counting { [context] in try context.write(outputs, options: WriteOptions(), cancellation: $0)
      }
    }
  }

  private static func open(_ input: BatchInputs.Input, content: FileContent, options: ReadOptions) throws
    -> PictureFile
  {
    do { return try PictureFile(path: input.path, options: options, identity: content.identity) } catch {
      guard case .chooseFrame = error.remedy, input.rule != .always, options.frame == nil, !options.isStrict
      else {
        throw error
      }
      throw Animation(error: error)
    }
  }
}
