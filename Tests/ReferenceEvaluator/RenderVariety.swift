import ImgRender

extension Renderer {
  /// Contexts that between them differ in everything that must not change a pixel.
  package static let variety: [Renderer] =
    InstructionSet.supported.enumerated().map { index, set in
      RenderOptions(
        threadCount: 1 + index, tileSize: [nil, 16, 23][index], cacheLimit: 0, instructionSet: set)
    }.map(Renderer.init) + [
      Renderer(options: RenderOptions(threadCount: 2, tileSize: 7, memoryLimit: 4096, cacheLimit: 0)),
      Renderer(options: RenderOptions(threadCount: 2, tileSize: 32, cacheLimit: 4 << 20)),
    ]
}

extension ImageGraph {
  /// The options of the contexts whose pixels are not exactly the reference evaluator's. It should be empty.
  package func disagreementsWithReference(in region: PixelRect? = nil) throws -> [RenderOptions] {
    let expected = try Rendered(reference: self, in: region, as: .linear)
    return try Renderer.variety.filter {
      try Rendered(self, in: region, as: .linear, context: $0) != expected
    }
    .map(\.options)
  }
}
