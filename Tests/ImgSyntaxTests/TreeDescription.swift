import ImgSyntax

func parse(_ text: String) -> SyntaxTree { SyntaxTree(parsing: SourceFile(name: "t.fx", text: text)) }

/// A tree as S-expressions without positions, for comparing what two texts mean.
func describe(_ statements: [Statement]) -> String { statements.map(describe).joined(separator: "; ") }

private func group(_ parts: [String?]) -> String { "(\(parts.compactMap { $0 }.joined(separator: " ")))" }

private func describe(_ statement: Statement) -> String {
  switch statement.kind {
  case .version: "version"
  case .animate(let settings):
    "(animate " + settings.map { "\($0.name.text)=\(describe($0.value))" }.joined(separator: " ") + ")"
  case .let(let name, let value): group(["let", name.text, describe(value)])
  case .param(let name, let value, let range):
    group(["param", name.text, describe(value), range.map { "\(describe($0.low))..\(describe($0.high))" }])
  case .def(let definition):
    group([
      "def", definition.name.text,
      group(definition.parameters.map { $0.name.text + ($0.defaultValue.map { "=" + describe($0) } ?? "") }),
      describe(definition.body),
    ])
  case .import(let module):
    group([module.isBuiltIn ? "module" : "import", module.source.text, module.alias?.text])
  case .output(let output):
    group(
      ["output", output.fixedName ?? describe(output.name), describe(output.value)]
        + output.settings.map(describe))
  case .loop(let loop): describe(loop, result: nil)
  case .test(let test):
    group(["test", test.input.text] + test.expectations.map(describe) + test.overrides.map(describe))
  case .expression(let value): describe(value)
  case .invalid: "?"
  }
}

private func describe(_ setting: Statement.Setting) -> String {
  "\(setting.name.text)=\(describe(setting.value))"
}

private func describe(_ expectation: (output: Name?, value: Expression)) -> String {
  if expectation.output == nil, case .string(let path) = expectation.value.kind { return path }
  return "\(expectation.output?.text ?? "")->\(describe(expectation.value))"
}

private func describe(_ loop: Loop, result: Expression?) -> String {
  group([
    "for", loop.name.text, describe(loop.list), loop.condition.map { "where " + describe($0) },
    "{\(describe(loop.body))}", result.map(describe),
  ])
}

private func describe(_ expression: Expression) -> String {
  switch expression.kind {
  case .number(let value, let unit): "\(value)\(unit?.rawValue ?? "")"
  case .string(let text): RecipeFormatter.literal(for: text)
  case .template(let parts): group(["text"] + parts.map(describe))
  case .comprehension(let loop, let result): describe(loop, result: result)
  case .color(let bits): "#" + String(bits, radix: 16)
  case .boolean(let value): "\(value)"
  case .it: "it"
  case .input: "input"
  case .name(let name): name
  case .list(let elements): group(["list"] + elements.map(describe))
  case .call(let call):
    group(
      [(call.qualifiers + [call.name]).map(\.text).joined(separator: ".")]
        + call.arguments.map { ($0.label.map { $0.text + ":" } ?? "") + describe($0.value) })
  case .access(let base, let accessors): describe(base) + accessors.map(describe).joined()
  case .negation(let value): group(["-", describe(value)])
  case .not(let value): group(["not", describe(value)])
  case .operation(let first, let rest):
    group([describe(first)] + rest.flatMap { [$0.operation.rawValue, describe($0.value)] })
  case .pipeline(let stages): group(["|"] + stages.map(describe))
  case .conditional(let branches, let otherwise):
    group(["if"] + branches.flatMap { [describe($0.condition), describe($0.value)] } + [describe(otherwise)])
  case .block(let statements, let result): group(["block", describe(statements), describe(result)])
  case .parenthesized(let inner): describe(inner)
  case .invalid: "?"
  }
}

private func describe(_ accessor: Expression.Accessor) -> String {
  switch accessor {
  case .member(let name): "." + name.text
  case .index(let index): "[\(describe(index))]"
  }
}
