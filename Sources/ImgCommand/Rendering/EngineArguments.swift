import ImgDSL

/// The options that say how a render spends threads and memory. None of them changes a pixel.
enum EngineArguments {
  static let threads = Option(
    "threads", .integer(in: 1...256), "Threads to use (default: one for each processor)")
  static let tile = Option(
    "tile", .integer(in: 1...4096), "The side of the tiles that are computed at a time")
  static let memory = Option(
    "memory", .byteCount, "Pixels to keep in memory; the rest go to a temporary file (default 1G)")
  static let stats = Option(flag: "stats", "Print the time, the memory and the work done, on standard error")

  static var resourceOptions: [OptionDescription] {
    [threads.description, tile.description, memory.description]
  }

  static var options: [OptionDescription] {
    resourceOptions + [Timeout.option.description, stats.description]
  }

  /// - Parameter caches: Whether later renders may reuse work. The cache then takes half of `--memory`.
  static func context(_ arguments: ParsedArguments, caches: Bool) -> RenderContext {
    RenderContext(
      threadCount: arguments[threads], tileSize: arguments[tile], memoryBudget: arguments[memory],
      maximumPixels: InputArguments.readOptions(arguments).maximumPixels, caches: caches)
  }
}
