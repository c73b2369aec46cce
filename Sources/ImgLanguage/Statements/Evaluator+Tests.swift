import ImgFilters
import ImgSyntax

/// `test` statements, which the check turns into data.
extension Evaluator {
  func collect(_ test: Statement.TestCase, at span: Span, in context: Context) {
    var overrides: [String: Override] = [:]
    for (name, expression) in test.overrides {
      let failuresBefore = log.failures
      let argument = evaluate(expression, in: context).argument
      // What needs a picture is evaluated when the test runs, before the names here exist.
      if argument == nil, log.failures == failuresBefore { _ = evaluateAlone(expression, in: context.file) }
      let source = argument.map(Override.Source.value) ?? .expression(expression, context.file)
      let override = Override(source: source, location: context.location(name.span))
      if overrides.updateValue(override, forKey: name.text) != nil {
        fail(.type("\(TerminalText.quoted(name.text)) is given twice"), at: name.span, in: context)
      }
    }
    if let complaint = test.input.text.pathComplaint {
      fail(.type(complaint), at: test.input.span, in: context)
    }
    for (position, (output, expression)) in test.expectations.enumerated() {
      if let output { index?.testedOutputs[context.location(output.span)] = output.text }
      guard let value = expectation(expression, isPath: output == nil, in: context) else { continue }
      let path =
        if case .text(let text) = value, text.pathComplaint == nil { context.file.path(to: text) } else {
          String?.none
        }
      let place =
        position == 0 && output == nil ? span : (output?.span ?? expression.span).through(expression.span)
      findings.tests.append(
        RecipeTest(
          input: context.file.path(to: test.input.text), output: output?.text, expectedValue: value,
          margin: Margin(of: expression, in: context.file),
          expectedPath: path, overrides: overrides, location: context.location(place)))
    }
  }

  private func expectation(_ expression: Expression, isPath: Bool, in context: Context) -> Argument? {
    let failuresBefore = log.failures
    let value = evaluate(expression, in: context).argument
    if isPath, case .text(let path) = value, let complaint = path.pathComplaint {
      fail(.type(complaint), at: expression.span, in: context)
    }
    if value == nil, log.failures == failuresBefore {
      let hint = #"write the value itself, or for a picture its path in quotes"#
      fail(
        .type("what a test expects cannot depend on a picture or a param", hint: hint), at: expression.span,
        in: context)
    }
    return value
  }

  private func checkOutputName(of test: RecipeTest) {
    let names = findings.outputs.map(\.name)
    guard let name = test.output, !names.contains(nil), !names.contains(name) else { return }
    let hint = Suggestion.hint(for: name, among: names.prefix(1000).compactMap { $0 })
    fail(.type("the recipe has no output named \(TerminalText.quoted(name))", hint: hint), at: test.location)
  }

  /// A test may stand before the `param`s that it sets, so its values are checked last.
  func checkTests() {
    guard !options.isInteractive else { return }
    for test in findings.tests {
      checkOutputName(of: test)
      reportOverrides(test.overrides, notAmong: findings.parameters)
      for (name, override) in test.overrides {
        guard let declared = findings.parameters.byName[name] else { continue }
        if let place = override.location { index?.addUse(ofSymbolAt: declared.nameLocation, at: place) }
        guard declared.standard.type != nil else { continue }
        do {
          let value = try read(override, for: name, like: declared.standard, at: override.location)
          _ = try validate(value, named: name, within: declared.bounds)
        } catch {
          // No run would come to it, so a value out of range is reported here too.
          fail(.type(error.message, hint: error.hint), at: override.location)
        }
      }
    }
  }
}
