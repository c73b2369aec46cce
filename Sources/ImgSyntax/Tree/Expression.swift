/// A part of a recipe that has a value. Chains are flat lists, so a tree is only as deep as its brackets.
package final class Expression: Sendable {
  package enum Kind: Sendable {
    case number(Double, NumberUnit?)
    case string(String)
    /// Text with insertions: its plain pieces as strings, and the values between them.
    case template([Expression])
    /// Red in the highest byte, alpha in the lowest.
    case color(UInt32)
    case boolean(Bool)
    case it
    case input
    case name(String)
    case list([Expression])
    /// `[for ...]`: the loop's statements, and then the block's value.
    case comprehension(Loop, result: Expression)
    case call(Invocation)
    /// A value followed by members and indices, as in `logo.rgb[0]`.
    case access(Expression, [Accessor])
    case negation(Expression)
    case not(Expression)
    /// Operators of one precedence, applied from the left.
    case operation(Expression, [Operand])
    /// Two or more stages joined by `|`.
    case pipeline([Expression])
    /// An `if` and each `else if`, then the last `else`.
    case conditional([Branch], otherwise: Expression)
    case block([Statement], result: Expression)
    case parenthesized(Expression)
    /// Stands for text that has a syntax error.
    case invalid
  }

  package enum Accessor: Sendable {
    case member(Name)
    case index(Expression)

    fileprivate var index: Expression? { if case .index(let index) = self { index } else { nil } }
  }

  package struct Operand: Sendable {
    package let operation: BinaryOperator
    package let operatorSpan: Span
    package let value: Expression
  }

  package struct Branch: Sendable {
    package let condition: Expression
    package let value: Expression
  }

  /// Changed only while the last reference to it is being freed.
  nonisolated(unsafe) package private(set) var kind: Kind
  package let span: Span

  package init(_ kind: Kind, _ span: Span) {
    self.kind = kind
    self.span = span
  }

  /// Frees the tree in a loop: with seven operators at each of 200 levels, recursion overflows a small stack.
  deinit {
    var doomed = children
    kind = .invalid
    while var node = doomed.popLast() {
      guard isKnownUniquelyReferenced(&node) else { continue }
      doomed += node.children
      node.kind = .invalid
    }
  }

  /// The expressions directly inside, apart from those in a block's statements.
  private var children: [Expression] {
    switch kind {
    case .number, .string, .color, .boolean, .it, .input, .name, .invalid: []
    case .list(let parts), .pipeline(let parts), .template(let parts): parts
    case .comprehension(_, let result): [result]
    case .call(let call): call.arguments.map(\.value)
    case .access(let base, let accessors): [base] + accessors.compactMap(\.index)
    case .negation(let inner), .not(let inner), .parenthesized(let inner), .block(_, let inner): [inner]
    case .operation(let first, let rest): [first] + rest.map(\.value)
    case .conditional(let branches, let otherwise):
      branches.flatMap { [$0.condition, $0.value] } + [otherwise]
    }
  }
}

/// A word and where it is written.
package struct Name: Sendable {
  package let text: String
  package let span: Span

  package init(_ text: String, _ span: Span) {
    self.text = text
    self.span = span
  }
}

package enum NumberUnit: String, Sendable, CaseIterable {
  case pixels = "px"
  case percent = "%"
  case degrees = "deg"
  case radians = "rad"
}
