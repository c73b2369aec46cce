extension EngineArguments {
  /// For commands that render many times, where `--stats` would have no one render to describe.
  static var previewOptions: [OptionDescription] {
    [threads.description, tile.description, memory.description]
  }
}
