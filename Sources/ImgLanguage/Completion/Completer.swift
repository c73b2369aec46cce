import ImgFilters
import ImgSyntax

/// Works from the tokens before the cursor, since a statement that is being typed has no useful tree.
struct Completer {
  private typealias Offer = (kind: Completions.Candidate.Kind, words: [String])

  /// Each label is looked for among all the parameters, and a `def` can have thousands.
  private static let mostLabels = 100

  let tree: SyntaxTree
  let scopes: Scopes
  let scope: Scope
  /// The tokens before the word that is being typed.
  let tokens: [Token]
  let prefix: String
  /// Whether less likely words are offered too. Tab wants few words, and an editor's menu all.
  private let isForMenu: Bool

  init(text: String, scopes: Scopes, scope: Scope, isForMenu: Bool = false) {
    self.isForMenu = isForMenu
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
  private static func tree(of text: String, depth: Int = 0) -> SyntaxTree {
    let tree = SyntaxTree(parsing: SourceFile(name: "", text: text), mayStartWithPipe: true)
    guard depth < SyntaxLimits.textNesting, let start = tree.tokens.dropLast().last?.openInsertionStart else {
      return tree
    }
    return self.tree(of: tree.file.text(of: Span(start, tree.file.bytes.count)), depth: depth + 1)
  }

  /// The token that ends at the cursor, unless it is a word.
  private var touching: Token? { tokens.last.flatMap { $0.span.end == tree.file.bytes.count ? $0 : nil } }

  /// The text in whose quotes the cursor is.
  var openText: Token? {
    touching.flatMap {
      $0.kind == .invalid && tree.file.bytes[$0.span.start] == UInt8(ascii: "\"") ? $0 : nil
    }
  }

  func completions() -> Completions {
    let end = tree.file.bytes.count
    if let openText { return Completions(prefix: openText.text, candidates: [], isInText: true) }
    let isAtRest = tree.comments.last?.end == end || touching?.kind.endsValue == true
    var seen: Set<String> = []
    let candidates = (isAtRest ? [] : offers()).flatMap { offer in
      offer.words.filter {
        matches($0) && (!$0.hasPrefix("_") || !prefix.isEmpty) && seen.insert($0).inserted
      }
      .sorted().map { Completions.Candidate(text: $0, kind: offer.kind) }
    }
    let ranked =
      candidates.filter { $0.text.hasPrefix(prefix) } + candidates.filter { !$0.text.hasPrefix(prefix) }
    return Completions(prefix: prefix, candidates: ranked, isInText: false)
  }

  /// Tab adds what all the words share, so for it a word in another case would be in the way.
  private func matches(_ word: String) -> Bool {
    word.hasPrefix(prefix) || (isForMenu && word.lowercased().hasPrefix(prefix.lowercased()))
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
        (
          .keyword,
          ["let", "param", "def", "import", "output", "if", "for", "animate"] + (isForMenu ? ["test"] : [])
        ),
        (.value, names(\.values) + ["input"]),
      ]
    }
    switch last.kind {
    case .pipe: return steps
    case .dot: return members(of: tokens.dropLast().last)
    case .import: return [(.module, BuiltInModule.all.map(\.name))]
    case .let, .param, .def, .output: return []
    case .name where last.text == "for": return []
    case .name where last.text == "animate" && last.startsLine: return [(.keyword, ["with"])]
    case .name where last.text == "where": return values
    case .string where tokens.count == 2 && tokens[0].isWord("test"): return [(.keyword, ["gives"])]
    case .string where tokens.dropLast().last?.kind == .import: return [(.keyword, ["as"])]
    case .leftBracket where call == nil: return values + [(.keyword, ["for"])]
    case _ where last.kind.endsValue:
      return [(.keyword, ["and", "or", "then", "else", "in", "where", "with"])]
    default: break
    }
    guard let call else { return values }
    let slots = call.callee.slots
    let labels = call.labels.suffix(Self.mostLabels).compactMap { call.callee.index(ofLabel: $0, in: slots) }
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
    let hasMatch = specific.contains { $0.words.contains(where: matches) }
    if isAtArgument && !call.labels.isEmpty { return specific }
    if hasMatch { return specific + (isForMenu ? [(.value, names(\.values))] : []) }
    guard case .filter(let signature) = call.callee, let index, index < slots.count,
      signature.parameters[index].type == .color
    else { return values }
    return [(.value, names(\.values) + ColorNames.all), (.filter, ["rgb"])]
  }

  /// After the `with` of an output, a test or `animate`: the names of the settings, or the choices of one.
  private func settingOffers() -> [Offer]? {
    guard
      let start = tokens.lastIndex(where: { $0.kind == .output || $0.isWord("animate") || $0.isWord("gives") }
      ),
      let keyword = tokens[start...].lastIndex(where: { $0.isWord("with") })
    else { return nil }
    let rest = tokens[keyword...]
    let given = rest.indices.filter { tokens[$0].kind == .assign }.map { tokens[$0 - 1].text }
    let isInList = rest.count { $0.kind.opensBracket } > rest.count { $0.kind.closesBracket }
    guard let last = rest.last, !rest.contains(where: { $0.kind == .semicolon || $0.kind == .rightBrace }),
      !rest.indices.dropFirst().contains(where: tree.statementStarts.contains)
    else {
      return nil
    }
    if rest.count == 1 || (last.kind == .comma && !isInList) {
      let settings =
        tokens[start].kind == .output
        ? OutputSetting.allCases.map(\.rawValue)
        : tokens[start].text == "gives" ? names(\.values) : AnimationSettings.Name.allCases.map(\.rawValue)
      return [(.label, settings.filter { !given.contains($0) }.map { $0 + " =" })]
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

  /// Functions on values come last, as they seldom give an image.
  private var steps: [Offer] {
    let functions = Set(BuiltInFunction.all.map(\.name) + PictureFunction.allCases.map(\.rawValue))
      .subtracting(names(\.functions))
    return filters.map { ($0.kind, $0.words.filter { !functions.contains($0) }) } + [
      (.filter, Array(functions))
    ]
  }

  private var values: [Offer] {
    let words = ["it", "input", "true", "false"] + (isInFormula ? ["x", "y"] : [])
    let rare: [Offer] =
      isForMenu && !prefix.isEmpty ? [(.value, ColorNames.all), (.choice, Array(Evaluator.choiceWords))] : []
    return [(.value, names(\.values) + Evaluator.builtInValues + words)] + filters + rare
  }

  private func members(of base: Token?) -> [Offer] {
    // A number's decimals are being typed.
    if base?.kind == .number { return [] }
    guard let base, let frame = module(named: base) else {
      return [(.member, Value.imageMembers + Value.channelMembers)]
    }
    return [(.filter, frame.functions.exports.map(\.name)), (.value, frame.values.exports.map(\.name))]
  }
}
