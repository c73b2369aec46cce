package final class Statement: Sendable {
  package enum Kind: Sendable {
    /// `imgdsl 1`. The parser has checked the number.
    case version
    case `let`(Name, Expression)
    case param(Name, default: Expression, range: Bounds?)
    case def(Definition)
    case `import`(Import)
    case output(OutputDeclaration)
    case loop(Loop)
    case test(TestCase)
    case animate([Setting])
    case expression(Expression)
    /// A statement too damaged to tell what it defines.
    case invalid
  }

  package struct Bounds: Sendable {
    package let low: Expression
    package let high: Expression
  }

  package struct Import: Sendable {
    /// A path, or the name of a built-in module.
    package let source: Name
    package let isBuiltIn: Bool
    package let alias: Name?
  }

  package struct TestCase: Sendable {
    package let input: Name
    /// Each has the name of an `output`, or nil for the recipe's result.
    package let expectations: [(output: Name?, value: Expression)]
    package let overrides: [Setting]
  }

  /// One `name = value` after `with`.
  package typealias Setting = (name: Name, value: Expression)

  package let kind: Kind
  package let span: Span

  init(_ kind: Kind, _ span: Span) {
    self.kind = kind
    self.span = span
  }
}

/// A `def`.
package final class Definition: Hashable, Sendable {
  package struct Parameter: Sendable {
    package let name: Name
    package let defaultValue: Expression?
  }

  package let name: Name
  package let parameters: [Parameter]
  package let body: Expression

  init(name: Name, parameters: [Parameter], body: Expression) {
    self.name = name
    self.parameters = parameters
    self.body = body
  }

  package static func == (left: Definition, right: Definition) -> Bool { left === right }

  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// An `output`.
package final class OutputDeclaration: Sendable {
  /// A string, also where a bare word is written, or a template.
  package let name: Expression
  package let value: Expression
  package let settings: [Statement.Setting]

  init(name: Expression, value: Expression, settings: [Statement.Setting]) {
    self.name = name
    self.value = value
    self.settings = settings
  }

  /// Nil if the name is worked out.
  package var fixedName: String? { if case .string(let text) = name.kind { text } else { nil } }
}

/// A `for`.
package final class Loop: Sendable {
  package let name: Name
  package let list: Expression
  package let condition: Expression?
  package let body: [Statement]
  /// From `for` to the closing brace.
  package let span: Span
  /// Whether it has a step, in itself or in a loop inside it.
  package let changesImage: Bool
  /// Its own, and those of the loops inside it.
  package let outputs: [OutputDeclaration]

  init(name: Name, list: Expression, condition: Expression?, body: [Statement], span: Span) {
    self.name = name
    self.list = list
    self.condition = condition
    self.body = body
    self.span = span
    var (changesImage, outputs) = (false, [OutputDeclaration]())
    for statement in body {
      switch statement.kind {
      case .expression: changesImage = true
      case .output(let output): outputs.append(output)
      case .loop(let inner):
        changesImage = changesImage || inner.changesImage
        outputs += inner.outputs
      default: break
      }
    }
    (self.changesImage, self.outputs) = (changesImage, outputs)
  }
}
