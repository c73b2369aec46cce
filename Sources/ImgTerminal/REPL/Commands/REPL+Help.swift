import ImgDSL

extension REPL {
  func help(_ topic: String) throws {
    guard !topic.isEmpty else { return try Console.output.write(Self.overview) }
    let isCommand = ColonCommand.all.contains { $0.name == topic } && (try? Filter(named: topic)) == nil
    guard isCommand || topic.hasPrefix(":") else { return try describeFilters(topic) }
    let command = try ColonCommand.named(isCommand ? topic : String(topic.dropFirst()))
    try Console.output.write(lines: twoColumns([(command.synopsis, command.summary)]))
  }

  func filters(_ word: String) throws {
    guard word.isEmpty else {
      let found = Filter.all.filter { $0.mentions(word) }
      return try found.isEmpty ? describeFilters(word) : Console.output.write(FilterPages.listing(found))
    }
    // With their summaries, the filters would fill many screens.
    let natives = Filter.natives
    let rows = Filter.categories.map(\.name).map { family in
      (
        term: family,
        text: natives.filter { $0.category == family }.map(\.name).joined(separator: " ")
      )
    }
    try Console.output.write(lines: twoColumns(rows.filter { !$0.text.isEmpty }, width: display.columns))
    try remark("':filters WORD' searches, ':help FILTER' describes one and ':looks FAMILY' shows a family.")
  }

  private func describeFilters(_ word: String) throws {
    try Console.output.write(
      FilterPages.page(named: word) ?? FilterPages.listing(FilterPages.search(Filter.all, for: word)))
  }

  private static var overview: String {
    Page.text([
      [
        "Type a statement of a recipe, such as 'sepia(0.8) | vignette' or",
        "'param glow = 0.5 in 0..1'. Tab completes, and Ctrl-C cancels.",
      ],
      twoColumns(ColonCommand.all.map { ($0.synopsis, $0.summary) }),
    ])
  }
}
