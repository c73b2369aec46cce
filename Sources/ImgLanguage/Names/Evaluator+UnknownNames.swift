import ImgFilters
import ImgSyntax

/// Errors for words that mean nothing, each with the best guess at what was meant.
extension Evaluator {
  /// Past this many names, guessing would cost more than it gives.
  private static let mostCandidates = 2000

  /// What other languages call our functions. Each filter has its own synonyms.
  private static let synonyms: [String: String] = [
    "lerp": "mix", "ln": "log", "rgba": "rgb", "str": "string", "len": "count", "size": "count",
    "uppercased": "upper", "uppercase": "upper", "toUpperCase": "upper", "lowercased": "lower",
    "lowercase": "lower",
    "toLowerCase": "lower", "substring": "slice", "stride": "range", "frac": "fract", "rand": "random",
    "hsla": "hsl",
    "pixel": "sample", "texture": "sample", "dominant_color": "dominant_colors",
  ]

  func failAtUnknownValue(_ name: Name, in context: Context, choices: [String]) -> Value {
    failAtUnknown(name, in: context) { quoted in
      let word = name.text
      if !choices.isEmpty {
        let listing = "the choices are \(choices.joined(separator: ", "))"
        return .type(
          "\(quoted) is not one of the choices",
          hint: Suggestion.hint(for: word, among: choices) ?? listing)
      }
      if name.span == trail.stepSpan { return unknownFilter(name, in: context) }
      let hint =
        placeHint(for: name, in: context) ?? valueHint(for: name, in: context)
        ?? Suggestion.hint(for: word, among: valueNames(in: context))
        ?? Suggestion.hint(for: word, among: filterNames(in: context) + ColorNames.all + Self.choiceWords)
      return .type("nothing is named \(quoted)", hint: hint)
    }
    return .unknown(nil)
  }

  func failAtUnknownFilter(_ name: Name, in context: Context) {
    failAtUnknown(name, in: context) { _ in unknownFilter(name, in: context) }
  }

  func failAtUnknownModule(_ name: Name, member: Name, in context: Context) {
    failAtUnknown(name, in: context) { quoted in
      let isImage = state.scopes.find(name.text, in: \.values, from: context.scope) != nil
      guard !isImage, callee(named: name.text, in: context) == nil || BuiltInModule.named(name.text) != nil
      else {
        return .type(
          "steps are joined with '|', not '.'",
          hint: "write '\(name.text.prefix(60)) | \(member.text.prefix(60))(...)'")
      }
      let modules = state.scopes.names(in: \.modules, from: context.scope)
      return .type(
        "no module is named \(quoted)",
        hint: importHint(for: name.text) ?? Suggestion.hint(for: name.text, among: modules))
    }
  }

  private func failAtUnknown(_ name: Name, in context: Context, problem: (_ quoted: String) -> Problem) {
    guard !state.scopes.isIncomplete(context.scope) else { return log.failures += 1 }
    let location = context.location(name.span)
    let known = log.unknownNames[location] ?? problem(TerminalText.quoted(name.text))
    log.unknownNames[location] = known
    fail(known, at: location)
  }

  private func unknownFilter(_ name: Name, in context: Context) -> Problem {
    let (word, quoted) = (name.text, TerminalText.quoted(name.text))
    if let reason = Catalogue.reasonMissing(word) {
      return .type("the Core Image filter \(quoted) \(reason)")
    }
    let names = filterNames(in: context)
    var hint = placeHint(for: name, in: context)
    if let value = state.scopes.find(word, in: \.values, from: context.scope) {
      hint =
        value.fits(.image)
        ? "\(quoted) is a value; for a step that can be used again, write 'def' for 'let'"
        : "\(quoted) is \(value.noun)"
    }
    if word == "save" || word == "write" {
      hint = hint ?? "a recipe writes no files; name a result with 'output name = it'"
    }
    if word == "break" || word == "continue" {
      hint = hint ?? "to leave turns out, write 'for name in list where condition { ... }'"
    }
    if word == "animate" { hint = "it is a statement, as in 'animate with frames = 24, fps = 12'" }
    if word == "for" { hint = hint ?? "a loop is written 'for name in list { ... }'" }
    let synonym = Self.synonyms[word] ?? Catalogue.name(forSynonym: word)
    hint = hint ?? synonym.map { "did you mean '\($0)'?" } ?? moduleHint(for: word, in: context)
    return .type("no filter is named \(quoted)", hint: hint ?? Suggestion.hint(for: word, among: names))
  }

  private func valueNames(in context: Context) -> [String] {
    let own = state.scopes.names(in: \.values, from: context.scope)
    return (own.count > Self.mostCandidates ? [] : own) + Self.builtInValues + [
      "input", "it", "true", "false",
    ]
  }

  private func filterNames(in context: Context) -> [String] {
    let own = state.scopes.names(in: \.functions, from: context.scope)
    return (own.count > Self.mostCandidates ? [] : own) + Callee.builtInNames
  }

  /// For a name that the file defines, but too late.
  private func placeHint(for name: Name, in context: Context) -> String? {
    for statement in trail.statements[context.file] ?? [] where statement.span.end > name.span.start {
      switch statement.kind {
      case .let(let defined, _) where defined.text == name.text,
        .param(let defined, _, _) where defined.text == name.text:
        break
      case .def(let definition) where definition.name.text == name.text:
        if statement.span.start < name.span.start {
          return "a 'def' cannot call itself; for a loop, use 'repeat(n, step)'"
        }
      default: continue
      }
      let line = context.file.position(of: statement.span.start).line
      return "it is defined on line \(line), and a name is visible only after its statement"
    }
    return nil
  }

  private func valueHint(for name: Name, in context: Context) -> String? {
    let word = name.text
    if word == "x" || word == "y" {
      return "'x' and 'y' exist inside 'map' and 'warp'; a 'def' gets them as arguments"
    }
    if context.pixel != nil, Value.channelMembers.contains(word) { return "did you mean 'it.\(word)'?" }
    if state.scopes.find(word, in: \.modules, from: context.scope) != nil {
      return "that is a module; write '\(word).name'"
    }
    if word == "w" || word == "h" { return "did you mean '\(word == "w" ? "width" : "height")'?" }
    if [3, 6, 8].contains(word.count), word.allSatisfy(\.isHexDigit), word.contains(where: \.isNumber) {
      return "a colour is written '#\(word)'"
    }
    return importHint(for: word) ?? (isFileName(name, in: context) ? "a path needs quotes" : nil)
  }

  /// As in `load(logo.png)`: what follows the dot looks like an extension, and is no member.
  private func isFileName(_ name: Name, in context: Context) -> Bool {
    let following = context.file.text(of: Span(name.span.end, name.span.end + 6))
    let ending = String(following.dropFirst().prefix { $0.isLetter || $0.isNumber })
    return following.hasPrefix(".") && (3...4).contains(ending.count)
      && !Value.channelMembers.contains(ending)
  }

  /// Reports `soft-light` or `hue-rotate(90)`, which read as subtractions, and returns whether it did.
  func failAtHyphenatedName(startingWith first: Expression, in context: Context) -> Bool {
    if case .access(let base, let accessors) = first.kind, case .name(let module) = base.kind,
      accessors.count == 1,
      case .member(let member) = accessors[0]
    {
      return failAtHyphenatedMember(member, of: module, in: context)
    }
    guard case .name(let word) = first.kind,
      context.file.text(of: Span(first.span.end, first.span.end + 1)) == "-",
      !Self.builtInValues.contains(word), state.scopes.find(word, in: \.values, from: context.scope) == nil,
      state.scopes.find(word, in: \.functions, from: context.scope) == nil, !["x", "y"].contains(word),
      ColorNames.bits(of: word) == nil
    else { return false }
    let (span, joined) = hyphenatedName(at: first.span.start, in: context)
    let isKnown =
      Self.choiceWords.contains(joined) || callee(named: joined, in: context) != nil
      || state.scopes.find(joined, in: \.values, from: context.scope) != nil
    guard let hint = isKnown ? "did you mean '\(joined)'?" : moduleHint(for: joined, in: context) else {
      return false
    }
    fail(.type("a name cannot hold '-'", hint: hint), at: span, in: context)
    return true
  }

  private func failAtHyphenatedMember(_ member: Name, of module: String, in context: Context) -> Bool {
    guard context.file.text(of: Span(member.span.end, member.span.end + 1)) == "-",
      state.scopes.find(module, in: \.values, from: context.scope) == nil,
      let index = state.scopes.find(module, in: \.modules, from: context.scope) ?? nil
    else { return false }
    let frame = state.scopes.frames[index]
    func has(_ name: String) -> Bool {
      frame.functions.export(name) != nil || frame.values.export(name) != nil
    }
    let (span, joined) = hyphenatedName(at: member.span.start, in: context)
    guard !has(member.text), has(joined) else { return false }
    fail(.type("a name cannot hold '-'", hint: "did you mean '\(joined)'?"), at: span, in: context)
    return true
  }

  private func hyphenatedName(at start: Int, in context: Context) -> (span: Span, joined: String) {
    let written = context.file.text(of: Span(start, start + 64)).prefix {
      $0.isLetter || $0 == "-" || $0 == "_"
    }
    return (Span(start, start + written.utf8.count), String(written.map { $0 == "-" ? "_" : $0 }))
  }

  private func importHint(for word: String) -> String? {
    BuiltInModule.named(word).map { "add 'import \($0.name)' before it" }
  }

  /// For a filter that a module has.
  func moduleHint(for word: String, in context: Context) -> String? {
    for name in state.scopes.names(in: \.modules, from: context.scope).sorted() {
      guard let index = state.scopes.find(name, in: \.modules, from: context.scope) ?? nil else { continue }
      if state.scopes.frames[index].functions.export(word) != nil { return "did you mean '\(name).\(word)'?" }
    }
    let module = BuiltInModule.all.first { $0.definitions.contains { $0.name.text == word } }
    return module.map { "add 'import \($0.name)', and write '\($0.name).\(word)'" }
  }
}
