import ImgFilters
import ImgSyntax
import ImgSystem

/// Values for `param`s.
extension Evaluator {
  func reportOverrides(_ overrides: [String: Override], notAmong declared: DeclaredParameters) {
    for (name, override) in overrides.sorted(by: { $0.key < $1.key })
    where declared.byName[name] == nil && !isHalted {
      let names = declared.names
      let listing =
        names.isEmpty ? "it declares none" : "it declares \(names.prefix(20).joined(separator: ", "))"
      let hint = Suggestion.hint(for: name, among: names.prefix(1000)) ?? listing
      fail(
        .type("the recipe has no param named \(TerminalText.quoted(name))", hint: hint), at: override.location
      )
    }
  }

  /// The override as a value of the default's type.
  func read(_ override: Override, for name: String, like standard: Value, at location: SourceLocation?)
    throws(Problem)
    -> Value
  {
    let value: Value
    switch override.source {
    case .text(let text): value = try read(text, for: name, like: standard)
    case .value(let argument): value = Value(argument)
    case .expression(let expression, let file): value = evaluateAlone(expression, in: file)
    }
    switch (value, standard) {
    case (.text(let path, _), _) where standard.type == .image:
      return load(path, from: override.location?.file, at: location)
    case (.text(let word, _), .choice): return .choice(word)
    case (.choice(let text), .text(_, let origin)), (.text(let text, nil), .text(_, let origin)):
      return .text(text, origin: origin)
    case (.list(let list), .color) where list.depth == 1 && (3...4).contains(list.elements.count):
      let channels = list.elements.compactMap {
        if case .number(let number) = $0 { number.plain } else { nil }
      }
      let isColor =
        channels.count == list.elements.count && channels.allSatisfy { (0...1).contains($0.fixed ?? -1) }
      if isColor { return .color(Array((channels + [.fixed(1)]).prefix(4))) }
    case (.number(let number), .number(let other)) where number.unit == nil && other.unit != .percent:
      return .number(Quantity(number.magnitude, other.unit))
    default: if value.type == nil || value.type == standard.type { return value }
    }
    throw .type("\(TerminalText.quoted(name)) takes \(standard.type?.noun ?? ""), not \(value.noun)")
  }

  private func read(_ text: String, for name: String, like standard: Value) throws(Problem) -> Value {
    if standard.fits(.text, .image, .choice) { return .text(text) }
    // A shell takes '#' for a comment, so it may be left out.
    let isBareColor =
      standard.type == .color && [3, 4, 6, 8].contains(text.count) && text.allSatisfy(\.isHexDigit)
    let tree = SyntaxTree(
      parsing: SourceFile(name: "", text: "let value = " + (isBareColor ? "#" : "") + text))
    var hint = tree.diagnostics.first?.hint
    if tree.diagnostics.isEmpty, tree.statements.count == 1,
      case .let(_, let expression) = tree.statements[0].kind
    {
      // The text is not part of the recipe, so it gets no picture, no names and no files.
      let sealed = Evaluator(State(input: .unknown(.image)), mode: .running, options: Options())
      let value = sealed.evaluateAlone(expression, in: tree.file)
      let isRight = value.type == standard.type || (value.type == .list && standard.type == .color)
      if isRight, value.isKnown, !sealed.log.report.hasErrors { return value }
      hint = standard.type == .color ? sealed.log.report.diagnostics.first?.hint : nil
    }
    if standard.type != .number, standard.type != .color { hint = nil }
    let example =
      standard.type == .boolean
      ? "write true or false" : standard.literal.map { "its default is \($0.prefix(200))" }
    let message =
      "\(TerminalText.quoted(name)) takes \(standard.type?.noun ?? ""), not \(TerminalText.quoted(text))"
    throw .value(message, hint: text.isEmpty ? example : hint ?? example)
  }

  private func load(_ path: String, from file: SourceFile?, at location: SourceLocation?) -> Value {
    guard mode == .running else { return .unknown(.image) }
    let files = RecipeEnvironment(evaluator: self, file: file)
    do {
      return .image(try files.image(at: path, frame: nil))
    } catch {
      var problem = Problem.value((error as? FilterError)?.message ?? "\(error)")
      problem.remedy = (error as? any RemediableError)?.remedy
      fail(problem, at: location, cause: files.hasFailed ? .file : .recipe)
      return .unknown(.image)
    }
  }

  /// Evaluates an expression that sees none of the recipe's names.
  func evaluateAlone(_ expression: Expression, in file: SourceFile) -> Value {
    let scope = state.scopes.push(inside: nil)
    defer { state.scopes.pop() }
    return evaluate(expression, in: Context(file: file, scope: scope, it: state.input))
  }
}
