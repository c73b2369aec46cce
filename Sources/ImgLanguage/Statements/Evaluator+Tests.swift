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
    for path in [test.input, test.expected] {
      if let complaint = path.text.pathComplaint { fail(.type(complaint), at: path.span, in: context) }
    }
    let (input, expected) = (
      context.file.path(to: test.input.text), context.file.path(to: test.expected.text)
    )
    findings.tests.append(
      RecipeTest(input: input, expected: expected, overrides: overrides, location: context.location(span)))
  }

  /// A test may stand before the `param`s that it sets, so its values are checked last.
  func checkTests() {
    guard !options.isInteractive else { return }
    for test in findings.tests {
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
