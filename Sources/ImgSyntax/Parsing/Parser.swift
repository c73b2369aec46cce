/// A recursive-descent parser that recovers at the next argument, step or statement.
///
/// The functions that call one another for each level of nesting keep few locals and build no messages:
/// unoptimised, 200 levels of them must fit a 512 KB stack.
final class Parser {
  /// What a line break means at the current place.
  enum LineMode {
    /// It ends the statement, unless the next line starts with `|`, `then` or `else`.
    case statement
    /// As `statement`, but an operator carries on too.
    case block
    case ignored
  }

  let file: SourceFile
  let tokens: [Token]
  private(set) var index = 0
  /// The kind of the current token.
  private(set) var kind: Token.Kind
  var lineMode = LineMode.statement
  /// How many brackets are open.
  var bracketDepth = 0
  var statementStarts: Set<Int> = []
  var keywords: Set<Int> = []
  /// The word that ends the pipeline being read, and so is no step that lacks its `|`.
  var endingWord: String?
  /// The value of `bracketDepth` at which an `output` may stand. Each top-level loop adds one.
  var outputDepth = 0
  var diagnostics: [Diagnostic] = []
  var doubtfulColors: ArraySlice<Span>
  /// How many errors more text could mend.
  var errorsAtEnd = 0
  /// Counts errors whether or not they were reported.
  var failures = 0
  /// Set by an error, and cleared at the next safe place. Errors in between are only echoes.
  var isRecovering = false
  private(set) var hasGivenUp = false
  private(set) var isInText = false
  private var nesting = 0

  init(_ lexer: Lexer) {
    file = lexer.file
    tokens = lexer.tokens
    kind = lexer.tokens[0].kind
    doubtfulColors = lexer.doubtfulColors[...]
    // The tokens stop short when the lexer has met too many errors.
    if lexer.offset < lexer.bytes.count { giveUp() }
  }

  /// For the tokens of a `\(...)`.
  init(_ insertion: Token.Insertion, in outer: Parser) {
    file = outer.file
    tokens = insertion.tokens
    kind = insertion.tokens[0].kind
    doubtfulColors = []
    nesting = outer.nesting
    isInText = true
  }

  var span: Span { tokens[index].span }
  func token(after distance: Int) -> Token { tokens[min(index + distance, tokens.count - 1)] }
  var previous: Token { tokens[max(0, index - 1)] }
  var next: Token { tokens[min(index + 1, tokens.count - 1)] }
  var startsLine: Bool { tokens[index].startsLine }

  /// Whether a line break has ended the statement before the current token.
  var isPastLineEnd: Bool {
    guard lineMode != .ignored, startsLine, !kind.continuesStatement else { return false }
    guard lineMode == .block, BinaryOperator(kind) != nil || kind == .comma else { return true }
    // `-d` starts a block's value, and `- d` subtracts.
    return kind == .minus && next.span.start == span.end
  }

  func advance() {
    index = min(index + 1, tokens.count - 1)
    kind = tokens[index].kind
  }

  /// Consumes the current token if it is of a kind and part of this statement.
  func take(_ expected: Token.Kind) -> Bool {
    guard kind == expected, !isPastLineEnd else { return false }
    advance()
    return true
  }

  /// Consumes a word that is a keyword only in its place.
  func take(word: String) -> Bool {
    tokens[index].text == word && take(.name)
  }

  /// Consumes a word that is known to be a keyword here.
  func skipKeyword() {
    keywords.insert(index)
    advance()
  }

  func takeName() -> Name {
    defer { advance() }
    return Name(tokens[index].text, span)
  }

  /// The span from an offset through the last token consumed.
  func span(from start: Int) -> Span { Span(start, previous.span.end) }

  /// Goes one level deeper. Past the limit, the rest of the file is passed over.
  func enterLevel() {
    nesting += 1
    guard nesting > SyntaxLimits.nesting else { return }
    let hint = "name the inner parts with 'let'"
    report("this is nested deeper than the limit of \(SyntaxLimits.nesting) levels", at: span, hint: hint)
    giveUp()
  }

  func leaveLevel() { nesting -= 1 }

  /// Reports a slip that leaves the parser sure of its place.
  func report(_ message: String, at span: Span, hint: String? = nil, notes: [Diagnostic.Note] = []) {
    failures += 1
    guard !hasGivenUp else { return }
    diagnostics.append(Diagnostic(.error, message, at: SourceLocation(file, span), hint: hint, notes: notes))
    if diagnostics.count > SyntaxLimits.diagnostics { giveUp() }
  }

  /// Reports an error after which the parser has to find its place again.
  func fail(_ message: String, at span: Span, hint: String? = nil, notes: [Diagnostic.Note] = []) {
    if isRecovering || kind == .invalid || previous.kind == .invalid {
      failures += 1
    } else {
      report(message, at: span, hint: hint, notes: notes)
    }
    isRecovering = true
  }

  /// Reports that something else should be here, and whether a further line could still bring it.
  func fail(expecting expected: String, hint: String? = nil, mayFollow: Bool = false) {
    let count = diagnostics.count
    let isOnLaterLine =
      startsLine && !statementStarts.contains(index) && (isPastLineEnd || kind.startsDeclaration)
    if kind == .end || isOnLaterLine {
      fail("expected \(expected) after \(quoted(previous.span))", at: Span(at: previous.span.end), hint: hint)
    } else {
      fail("expected \(expected), found \(quoted(span))", at: span, hint: hint)
    }
    if kind == .end && (mayFollow || bracketDepth > 0) { errorsAtEnd += diagnostics.count - count }
  }

  func quoted(_ span: Span) -> String { TerminalText.quoted(file.text(of: span)) }

  /// Passes over tokens, and whole brackets, up to the next step, argument, closer or statement.
  func skipToSafePlace() {
    var depth = 0
    while kind != .end {
      if depth == 0 {
        if kind == .pipe || isPastLineEnd || (kind == .semicolon && lineMode != .ignored) { return }
        if bracketDepth > 0 && (kind.closesBracket || kind == .comma) { return }
      }
      if kind.opensBracket && !tokens[index].isUnclosed { depth += 1 }
      if kind.closesBracket && depth > 0 { depth -= 1 }
      advance()
    }
  }

  func giveUp() {
    hasGivenUp = true
    index = tokens.count - 1
    kind = .end
  }
}
