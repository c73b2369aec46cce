import ImgCodecs
import ImgFilters
import ImgSyntax
import ImgSystem

extension Evaluator {
  func run(_ output: OutputDeclaration, in context: Context, place: Place) {
    let (location, expression) = (context.location(output.name.span), output.value)
    let label = evaluate(output.name, in: context)
    let name = name(label, at: output.name.span, in: context)
    trail.stepSpan =
      if case .pipeline(let stages) = expression.kind { stages[0].span } else { expression.span }
    let value = content(of: output, in: context)
    let (settings, given) = settings(output.settings, in: context)
    let end = (output.settings.last?.value ?? expression).span.end
    index?.add(
      Symbol(name: name ?? location.text, kind: .output, location: location, type: value.type, end: end))
    guard place.keepsOutputs else { return }
    if let name, mode == .running || place == .mainFile { claim(name, at: location) }
    guard mode == .running else {
      findings.outputTypes[location] = value.type
      let setsFormat = output.settings.contains { $0.name.text == OutputSetting.format.rawValue }
      findings.outputs.append(
        DeclaredOutput(
          name: output.fixedName, type: value.type, isInLoop: place == .mainLoop, setsFormat: setsFormat))
      return
    }
    charge(steps: EvaluationLimits.stepsPerFilter + value.size, at: output.name.span, in: context)
    trail.outputSize += value.size
    guard trail.outputSize <= EvaluationLimits.listSize + 1 else {
      return log.halt("the outputs hold more than the limit of 1,000,000 values", at: location)
    }
    let (type, ticket) = (
      value.type ?? findings.outputTypes[location], waits.ticket(joining: [label, value] + given)
    )
    if let ticket { trail.waitingOutputs.append(.init(name: name, type: type, ticket: ticket)) }
    if let name {
      results.outputs.append(
        .init(
          name: name, type: type, value: ticket == nil ? value.argument : nil, settings: settings,
          location: location))
    }
    if max(results.outputs.count, trail.waitingOutputs.count) > EvaluationLimits.outputs {
      log.halt("the recipe has more than the limit of 100,000 outputs", at: location)
    }
  }

  private func content(of output: OutputDeclaration, in context: Context) -> Value {
    let (value, span) = (evaluate(output.value, in: context), output.value.span)
    guard output.settings.isEmpty else {
      let hint = "a value is not written to a file of its own, so it takes no 'with'"
      return image(value, role: "an output with settings", at: span, in: context, hint: hint)
    }
    guard value.type == .list, value.elementType == .image || value.argument?.images.isEmpty == false else {
      return value
    }
    let hint = #"give each an output of its own, in a loop: 'output "part\(i)" = list[i]'"#
    return fail(.type("an output cannot be a list of images", hint: hint), at: span, in: context)
  }

  /// The name becomes part of a file's. Nil if it is wrong or not known.
  private func name(_ label: Value, at span: Span, in context: Context) -> String? {
    guard case .text(let name, _) = label else { return nil }
    let quoted = TerminalText.quoted(name)
    let problem: Problem
    if name.isEmpty {
      problem = .type("an output's name cannot be empty")
    } else if let slash = name.unicodeScalars.first(where: { $0 == "/" || $0 == "\\" }) {
      let hint = "to change it, write 'replace(text, \(String(slash).quoted), \"-\")'"
      problem = .type(
        "the output's name \(quoted) holds a '\(slash)', so its file could leave the folder", hint: hint)
    } else if name == "." || name == ".." {
      problem = .type("an output cannot be named \(quoted), which names a folder")
    } else if name.unicodeScalars.contains(where: { $0.properties.generalCategory == .control }) {
      problem = .type("the output's name \(quoted) holds a control character")
    } else if name == "it" {
      problem = .type("an output cannot be named 'it', which stands for the recipe's result")
    } else if name.utf8.count > SyntaxLimits.nameBytes {
      problem = .type(
        "the output's name \(quoted) is longer than the limit of \(SyntaxLimits.nameBytes) bytes")
    } else {
      return name
    }
    fail(problem, at: span, in: context)
    return nil
  }

  private func claim(_ name: String, at location: SourceLocation) {
    guard let earlier = trail.outputPlaces.updateValue(location, forKey: name),
      !options.isInteractive || !log.turns.isEmpty
    else { return }
    var diagnostic = Diagnostic(
      .error, "there is already an output named \(TerminalText.quoted(name))", at: location)
    if earlier == location, let turn = log.turns.last {
      diagnostic.hint = #"give each turn its own name, as in 'output "size\(\#(turn.name))"'"#
    } else {
      diagnostic.notes = [Diagnostic.Note("the other is here", at: earlier)]
    }
    log.add(diagnostic)
    log.failures += 1
  }

  /// Also gives the values that the settings were read from.
  private func settings(_ written: [Statement.Setting], in context: Context) -> (OutputSettings, [Value]) {
    var (settings, values, places) = (OutputSettings(), [Value](), [(setting: OutputSetting, span: Span)]())
    for (name, expression) in written {
      guard let setting = OutputSetting(rawValue: name.text) else {
        let names = OutputSetting.allCases.map(\.rawValue)
        let hint = Suggestion.hint(for: name.text, among: names) ?? "it has \(names.listed(with: "and"))"
        fail(
          .type("an output has no setting named \(TerminalText.quoted(name.text))", hint: hint),
          at: name.span, in: context)
        checkStray(expression, in: context)
        continue
      }
      if places.contains(where: { $0.setting == setting }) {
        fail(.type("'\(name.text)' is given twice"), at: name.span, in: context)
      }
      var value: Value
      if case .list(let elements) = expression.kind {
        value = .list(ValueList(elements.map { evaluate($0, in: context, choices: setting.choices) }))
      } else {
        value = evaluate(expression, in: context, choices: setting.choices)
      }
      do { try setting.read(value, into: &settings) } catch {
        value = fail(error, at: expression.span, in: context)
      }
      values.append(value)
      places.append((setting, name.span))
    }
    if values.allSatisfy(\.isKnown) { review(settings, places: places, in: context) }
    return (settings, values)
  }

  /// So that no setting is ignored in silence.
  private func review(
    _ settings: OutputSettings, places: [(setting: OutputSetting, span: Span)], in context: Context
  ) {
    for (setting, span) in places where !settings.formats.isEmpty {
      if setting == .lossless, settings.isLossless == true,
        let lossy = settings.formats.first(where: { $0.compression == .lossy })
      {
        let hint = "use \(ImageFormat.losslessAlternatives.titles(joinedBy: "or"))"
        fail(.type("\(lossy) cannot be lossless", hint: hint), at: span, in: context)
      }
      // In a run, the formats may be only those of one turn of a loop.
      guard mode == .checking, !settings.formats.contains(where: { setting.applies(to: $0, with: settings) })
      else {
        continue
      }
      let formats =
        (settings.isLossless == true && setting == .quality ? "lossless " : "")
        + settings.formats.titles(joinedBy: "or")
      log.warn("'\(setting.rawValue)' does not apply to \(formats)", at: context.location(span), hint: nil)
    }
  }
}
