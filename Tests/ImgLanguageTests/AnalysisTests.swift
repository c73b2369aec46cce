import ImgLanguage
import ImgSyntax
import Testing

@Suite struct AnalysisTests {
  /// It has a syntax error, an unknown filter and a wrong type.
  static let text = """
    import css
    import "lib.fx"
    param amount = 0.5 in 0..1
    let broken = (1 + )
    def glow(radius, tint = gold) = {
      let soft = blur(radius)
      blend(soft, mode: screen, opacity: amount)
    }
    vignete(amount) | glow(radius: 4) | css.sepia(shared)
    let amount = "late"
    blur(amount)
    output small = resize(width / 2)
    test "a.png" gives "b.png" with amount = 1
    """
  let analysis = Analysis(
    SourceFile(name: "t.fx", text: text),
    host: MemoryFiles(recipes: ["lib.fx": "let shared = 1\ndef helper = it"]))

  /// The offset of the mark in the only place where the words around it stand.
  private func offset(_ marked: String) throws -> Int {
    let parts = marked.split(separator: "^" as Character, omittingEmptySubsequences: false)
    let bytes = Array(Self.text.utf8)
    let starts = bytes.indices.filter { bytes[$0...].starts(with: parts.joined().utf8) }
    try #require(starts.count == 1)
    return starts[0] + parts[0].utf8.count
  }

  private func symbol(_ marked: String) throws -> Symbol {
    var symbol: Symbol?
    if case .symbol(let found) = analysis.word(at: try offset(marked))?.referent { symbol = found }
    return try #require(symbol)
  }

  @Test func listsDefinitionsDespiteErrors() {
    #expect(analysis.diagnostics().compactMap(\.location?.start.line) == [4, 9, 11])
    #expect(
      analysis.symbols.map(\.name) == [
        "css", "amount", "broken", "glow", "radius", "tint", "soft", "amount", "small",
      ])
    #expect(
      analysis.symbols.map(\.kind) == [
        .module, .param, .value, .definition, .argument, .argument, .value, .value, .output,
      ])
    #expect(analysis.symbols.map(\.type) == [nil, .number, nil, .image, nil, nil, .image, .text, .image])
  }

  @Test(arguments: [
    ("opacity: a^mount", "t.fx", 3), ("vignete(a^mount", "t.fx", 3), ("blur(a^mount", "t.fx", 10),
    ("| g^low", "t.fx", 5), ("glow(r^adius: 4", "t.fx", 5), ("blend(s^oft", "t.fx", 6),
    ("c^ss.sepia", "t.fx", 1),
    ("s^hared", "lib.fx", 1),
  ])
  func findsTheDefinition(place: String, file: String, line: Int) throws {
    let location = try symbol(place).location
    #expect(location.file.name == file && location.start.line == line)
  }

  @Test func findsEachUseOnce() throws {
    #expect(analysis.references(to: try symbol("param a^mount")).map(\.start.line) == [7, 9, 13])
    #expect(analysis.references(to: try symbol("def glow(r^adius")).map(\.start.line) == [6, 9])
  }

  @Test(arguments: [
    ("b^lend", Referent.filter("blend")), ("s^creen", .choice("screen")), ("g^old", .builtInValue("gold")),
    ("m^ode", .parameter("mode", of: "blend")), ("w^idth", .builtInValue("width")),
  ])
  func namesWhatIsBuiltIn(place: String, referent: Referent) throws {
    #expect(analysis.word(at: try offset(place))?.referent == referent)
  }

  @Test(arguments: [
    ("g^old", ValueType.color), ("width ^/ 2", .number), ("r^esize", .image), ("blur(a^mount", .text),
  ])
  func knowsTypes(place: String, type: ValueType) throws {
    #expect(analysis.expression(at: try offset(place))?.type == type)
  }

  @Test(arguments: [
    ("^param", ["helper", "shared", "css"]),
    ("blend(^soft", ["soft", "tint", "radius", "broken", "amount", "helper", "shared", "css"]),
    ("^output", ["amount", "glow", "broken", "helper", "shared", "css"]),
  ])
  func knowsWhatIsInScope(place: String, names: [String]) throws {
    #expect(analysis.symbols(visibleAt: try offset(place)).map(\.name) == names)
  }

  @Test func survivesEveryCut() {
    for length in 0..<Self.text.count {
      let analysis = Analysis(SourceFile(name: "t.fx", text: String(Self.text.prefix(length))))
      #expect(analysis.symbols.contains { $0.name == "amount" } || length < 50)
    }
  }
}
