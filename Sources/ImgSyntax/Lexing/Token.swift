/// A word, a literal or a mark of a recipe. Comments are kept apart from tokens.
package struct Token: Sendable {
  package enum Kind: Sendable {
    case name, number, string, color
    /// Text with `\(...)` in it.
    case template
    case `let`, param, def, `import`, output, `if`, then, `else`, and, or, not, `in`
    case `true`, `false`, it, input
    case leftParen, rightParen, leftBracket, rightBracket, leftBrace, rightBrace
    case pipe, comma, colon, semicolon, dot, range, assign
    case plus, minus, star, slash, equal, notEqual, less, lessOrEqual, greater, greaterOrEqual
    /// Something that the lexer has reported already.
    case invalid
    case end
  }

  package let kind: Kind
  package let span: Span
  /// Whether no token comes before it on its line.
  package let startsLine: Bool
  /// Whether it opens a bracket that nothing closes.
  package internal(set) var isUnclosed = false
  /// A word's spelling, a string's content, a number's unit or a colour's digits.
  package internal(set) var text = ""
  var number = 0.0
  /// A template's parts. Its `text` is what comes before the first.
  var insertions: [Insertion] = []

  /// One `\(...)` of a template.
  struct Insertion: Sendable {
    /// From the opening parenthesis to the closing one, and then `.end`.
    let tokens: [Token]
    /// The plain text that follows.
    var text = ""
  }

  package static let reservedWords: [String: Kind] = [
    "let": .let, "param": .param, "def": .def, "import": .import, "output": .output, "if": .if, "then": .then,
    "else": .else, "and": .and, "or": .or, "not": .not, "in": .in, "true": .true, "false": .false, "it": .it,
    "input": .input,
  ]

  package var isWord: Bool { kind == .name || Self.reservedWords[text] == kind }

  /// The code of each `\(...)`, from its opening parenthesis to `.end`.
  package var insertedTokens: [[Token]] { insertions.map(\.tokens) }

  /// The offset of a template's first backslash that opens an insertion.
  package var firstInsertionStart: Int? { insertions.first?.tokens.first.map { $0.span.start - 1 } }

  /// For text that ends inside a `\(`: the offset of that parenthesis.
  package var openInsertionStart: Int? {
    insertions.last?.tokens.first.flatMap { $0.isUnclosed ? $0.span.start : nil }
  }

  package func isWord(_ word: String) -> Bool { kind == .name && text == word }
}

extension Token.Kind {
  package var opensBracket: Bool { closer != nil }
  package var closesBracket: Bool { self == .rightParen || self == .rightBracket || self == .rightBrace }

  /// Whether a complete value can end with this token.
  package var endsValue: Bool {
    switch self {
    case .name, .number, .string, .template, .color, .true, .false, .it, .input, .invalid: true
    default: closesBracket
    }
  }

  var closer: Token.Kind? {
    switch self {
    case .leftParen: .rightParen
    case .leftBracket: .rightBracket
    case .leftBrace: .rightBrace
    default: nil
    }
  }

  var startsValue: Bool {
    opensBracket || (endsValue && !closesBracket) || self == .minus || self == .not || self == .if
  }

  var startsDeclaration: Bool {
    self == .let || self == .param || self == .def || self == .import || self == .output
  }

  /// Whether a line that starts with this token carries on the statement before it.
  var continuesStatement: Bool { self == .pipe || self == .then || self == .else }

  /// Whether a value must follow, on this line or a later one. A step follows `|`, which is not a value.
  var expectsValue: Bool {
    switch self {
    case .leftParen, .leftBracket, .comma, .colon, .assign, .range, .if, .then, .else, .not, .in: true
    default: BinaryOperator(self) != nil
    }
  }
}
