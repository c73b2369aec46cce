import ImgFilters
import ImgSyntax

/// Works from the tokens before the cursor, since a statement that is being typed has no useful tree.
struct Completer {
  private typealias Offer = (kind: Completions.Candidate.Kind, words: [String])

  private let tree: SyntaxTree
  private let scopes: Scopes
  private let scope: Scope
  /// The tokens before the word that is being typed.
  private let tokens: [Token]
  private let prefix: String

  init(text: String, scopes: Scopes, scope: Scope) {
    tree = Self.tree(of: text)
    self.scopes = scopes
    self.scope = scope
    let all = tree.tokens.dropLast()
    let word = all.last.flatMap { [end = tree.file.bytes.count] in
      $0.isWord && $0.span.end == end ? $0.text : nil
    }
    tokens = Array(all.dropLast(word == nil ? 0 : 1))
    prefix = word ?? ""
  }

  /// Inside a `\(` that is still open, only the code after it counts.
  private static func tree(of text: String) -> SyntaxTree {
    let tree = SyntaxTree(parsing: SourceFile(name: "", text: text), mayStartWithPipe: true)
    guard let start = tree.tokens.dropLast().last?.openInsertionStart else { return tree }
    return self.tree(of: tree.file.text(of: Span(start, tree.file.bytes.count)))
  }

  func completions() -> Completions {
    let end = tree.file.bytes.count
    let touching = tokens.last.flatMap { $0.span.end == end ? $0 : nil }
    if let touching, touching.kind == .invalid, tree.file.bytes[touching.span.start] == UInt8(ascii: "\"") {
      return Completions(prefix: touching.text, candidates: [], isInText: true)
    }
    let isAtRest = tree.comments.last?.end == end || touching?.kind.endsValue == true
    var seen: Set<String> = []
    let candidates = (isAtRest ? [] : offers()).flatMap { offer in
      offer.words.filter {
        $0.hasPrefix(prefix) && (!$0.hasPrefix("_") || !prefix.isEmpty) && seen.insert($0).inserted
      }
      .sorted().map { Completions.Candidate(text: $0, kind: offer.kind) }
    }
    return Completions(prefix: prefix, candidates: candidates, isInText: false)
  }

  private func offers() -> [Offer] {
    let call = openCall()
    let startsLine = tree.tokens[tokens.count].startsLine && call == nil
    if call == nil, !(startsLine && tokens.last?.kind.endsValue == true), let offers = settingOffers() {
      return offers
    }
    guard let last = tokens.last, last.kind != .semicolon, last.kind != .leftBrace,
      !(startsLine && last.kind.endsValue)
    else {
      return filters + [
        (.keyword, ["let", "param", "def", "import", "output", "if", "for", "animate"]),
        (.value, names(\.values) + ["input"]),
      ]
    }
    switch last.kind {
    case .pipe: return filters
    case .dot: return members(of: tokens.dropLast().last)
    case .import: return [(.module, BuiltInModule.all.map(\.name))]
    case .let, .param, .def, .output: return []
    case .name where last.text == "for": return []
    case .name where last.text == "animate" && last.startsLine: return [(.keyword, ["with"])]
    case .name where last.text == "where": return values
    case .leftBracket where call == nil: return values + [(.keyword, ["for"])]
    case _ where last.kind.endsValue:
      return [(.keyword, ["and", "or", "then", "else", "in", "where", "with"])]
    default: break
    }
    guard let call else { return values }
    let slots = call.callee.slots
    let labels = call.labels.compactMap { call.callee.index(ofLabel: $0, in: slots) }
    let isAtArgument = last.kind == .leftParen || last.kind == .comma
    guard isAtArgument || last.kind == .colon else { return values }
    let index =
      isAtArgument
      ? (call.labels.isEmpty ? call.position : nil)
      : call.labels.last.flatMap { call.callee.index(ofLabel: $0, in: slots) }
    let choices = index.flatMap { slots.indices.contains($0) ? slots[$0].choices : nil } ?? []
    let free = slots.indices.filter {
      isAtArgument && $0 >= call.position - call.labels.count && !labels.contains($0)
    }
    let specific: [Offer] = [(.choice, choices), (.label, free.map { slots[$0].name + ":" })]
    let hasMatch = specific.contains { $0.words.contains { $0.hasPrefix(prefix) } }
    if hasMatch || (isAtArgument && !call.labels.isEmpty) { return specific }
    guard case .filter(let signature) = call.callee, let index, index < slots.count,
      signature.parameters[index].type == .color
    else { return values }
    return [(.value, names(\.values) + ColorNames.all), (.filter, ["rgb"])]
  }

  /// After the `with` of an output or of `animate`: the names of the settings, or the choices of one.
  private func settingOffers() -> [Offer]? {
    guard let start = tokens.lastIndex(where: { $0.kind == .output || $0.isWord("animate") }),
      let keyword = tokens[start...].lastIndex(where: { $0.isWord("with") })
    else { return nil }
    let rest = tokens[keyword...]
    let given = rest.indices.filter { tokens[$0].kind == .assign }.map { tokens[$0 - 1].text }
    let isInList = rest.count { $0.kind.opensBracket } > rest.count { $0.kind.closesBracket }
    guard let last = rest.last, !rest.contains(where: { $0.kind == .semicolon || $0.kind == .rightBrace })
    else {
      return nil
    }
    if rest.count == 1 || (last.kind == .comma && !isInList) {
      let names =
        tokens[start].kind == .output
        ? OutputSetting.allCases.map(\.rawValue) : AnimationSettings.Name.allCases.map(\.rawValue)
      return [(.label, names.filter { !given.contains($0) }.map { $0 + " =" })]
    }
    let choices = given.last.flatMap(OutputSetting.init)?.listed ?? []
    return choices.isEmpty || last.kind.endsValue ? nil : [(.choice, choices)]
  }

  private func names<Meaning>(_ space: (Frame) -> Namespace<Meaning>) -> [String] {
    scopes.names(in: space, from: scope)
  }

  private var filters: [Offer] {
    // Core Image's names would double the list, so they wait for their first letter.
    let builtIn = Callee.builtInNames.filter { !prefix.isEmpty || !$0.hasPrefix("CI") }
    return [(.filter, names(\.functions) + builtIn), (.module, names(\.modules).map { $0 + "." })]
  }

  private var values: [Offer] {
    [(.value, names(\.values) + Evaluator.builtInValues + ["it", "input", "true", "false"])] + filters
  }

  private func members(of base: Token?) -> [Offer] {
    guard let base, let frame = module(named: base) else {
      return [(.member, Value.imageMembers + Value.channelMembers)]
    }
    return [(.filter, frame.functions.exports.map(\.name)), (.value, frame.values.exports.map(\.name))]
  }

  private func module(named token: Token) -> Frame? {
    (scopes.find(token.text, in: \.modules, from: scope) ?? nil).map { scopes.frames[$0] }
  }

  /// The call whose parenthesis is the innermost open bracket, with the labels and commas that it has so far.
  private func openCall() -> (callee: Callee, labels: [String], position: Int)? {
    var (depth, commas, labels) = (0, 0, [String]())
    for index in tokens.indices.dropFirst().reversed() {
      let kind = tokens[index].kind
      if kind.closesBracket { depth += 1 }
      if kind.opensBracket { depth -= 1 }
      if depth == 0 && kind == .comma { commas += 1 }
      if depth == 0 && kind == .colon { labels.append(tokens[index - 1].text) }
      guard depth < 0 else { continue }
      guard kind == .leftParen, tokens[index - 1].kind == .name else { return nil }
      return callee(at: index - 1).map { ($0, labels.reversed(), commas) }
    }
    return nil
  }

  private func callee(at index: Int) -> Callee? {
    let name = tokens[index].text
    if index >= 2, tokens[index - 1].kind == .dot {
      return module(named: tokens[index - 2])?.functions.export(name).map(Callee.definition)
    }
    return scopes.find(name, in: \.functions, from: scope).map(Callee.definition) ?? Callee(builtIn: name)
  }
}
