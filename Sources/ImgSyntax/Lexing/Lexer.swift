/// Splits a recipe into tokens. After a slip it reports, it gives the token that was probably meant, so
/// that the parser goes on as if nothing had happened.
struct Lexer {
  let file: SourceFile
  let bytes: [UInt8]
  var offset = 0
  private(set) var tokens: [Token] = []
  var comments: [Span] = []
  /// The words of comments that stand where a value is expected and look like mistyped colours.
  var doubtfulColors: [Span] = []
  private(set) var diagnostics: [Diagnostic] = []
  private(set) var brackets = BracketMatcher()
  private(set) var isAtLineStart = true
  /// How many texts this lexer is inside.
  let textDepth: Int
  /// Whether text passed the limit of nesting, which explains why the texts around it are left open.
  var isTooDeep = false

  /// Reads one `\(...)`, from its parenthesis. It stops at the end of the line if nothing closes it.
  init(insertionAt start: Int, in outer: Lexer) {
    (file, bytes, textDepth) = (outer.file, outer.bytes, outer.textDepth + 1)
    (offset, isAtLineStart) = (start, false)
    let end = file.line(around: start).end
    repeat { scan() } while offset < end && !brackets.isEmpty && diagnostics.count <= SyntaxLimits.diagnostics
    if offset > end { tokens[0].isUnclosed = true }
    append(.end, from: offset)
  }

  init(_ file: SourceFile) {
    self.file = file
    bytes = file.bytes
    textDepth = 0
    while offset < bytes.count, diagnostics.count <= SyntaxLimits.diagnostics { scan() }
    append(.end, from: offset)
  }

  /// The byte so far ahead as a scalar, or NUL past the end. Only ASCII is meaningful.
  func peek(_ distance: Int = 0) -> Unicode.Scalar {
    offset + distance < bytes.count ? Unicode.Scalar(bytes[offset + distance]) : "\0"
  }

  /// The scalar that starts at an offset, or NUL past the end.
  func scalar(at start: Int) -> Unicode.Scalar {
    guard start < bytes.count else { return "\0" }
    if bytes[start] < 0x80 { return Unicode.Scalar(bytes[start]) }
    return file.text(of: Span(start, start + 4)).unicodeScalars.first ?? "\0"
  }

  /// Where a run of scalars that pass a test ends.
  func end(from start: Int, while passes: (Unicode.Scalar) -> Bool) -> Int {
    var end = start
    while end < bytes.count, case let next = scalar(at: end), passes(next) { end += UTF8.width(next) }
    return end
  }

  mutating func append(
    _ kind: Token.Kind, from start: Int, text: String = "", number: Double = 0,
    insertions: [Token.Insertion] = []
  ) {
    var token = Token(kind: kind, span: Span(start, offset), startsLine: isAtLineStart)
    token.text = text
    token.number = number
    token.insertions = insertions
    tokens.append(token)
    isAtLineStart = false
    for index in brackets.takeLast(of: tokens, isLabel: peek() == ":") { tokens[index].isUnclosed = true }
  }

  mutating func report(_ message: String, at span: Span, hint: String? = nil) {
    guard diagnostics.count <= SyntaxLimits.diagnostics else { return }
    diagnostics.append(Diagnostic(.error, message, at: SourceLocation(file, span), hint: hint))
  }

  mutating func adopt(_ found: [Diagnostic]) {
    diagnostics += found.prefix(max(SyntaxLimits.diagnostics + 1 - diagnostics.count, 0))
  }

  private mutating func scan() {
    let first = scalar(at: offset)
    if first == "\n" {
      offset += 1
      isAtLineStart = true
    } else if first.isBlank {
      offset += UTF8.width(first)
    } else if first == "f" && (peek(1) == "\"" || peek(1) == "'") {
      scanFormatString()
    } else if first.startsWord {
      scanWord()
    } else if first.isDigit || (first == "." && peek(1).isDigit) {
      scanNumber()
    } else if first == "#" {
      scanColorOrComment()
    } else if first == "/" && peek(1) == "/" {
      scanComment()
    } else if first.isQuote {
      scanString()
    } else if !scanSlip(first) {
      scanMark(first)
    }
  }

  private mutating func scanWord() {
    let start = offset
    offset = end(from: start, while: \.continuesWord)
    guard offset - start <= SyntaxLimits.nameBytes else {
      report("this name is longer than the limit of \(SyntaxLimits.nameBytes) bytes", at: Span(start, offset))
      return append(.invalid, from: start)
    }
    let word = file.text(of: Span(start, offset))
    let isMember = tokens.last?.kind == .dot && !isAtLineStart
    append(isMember ? .name : Token.reservedWords[word] ?? .name, from: start, text: word)
  }

  private mutating func scanMark(_ first: Unicode.Scalar) {
    let start = offset
    if let kind = Self.pairKind(first, peek(1)) {
      offset += 2
      return append(kind, from: start)
    }
    guard let kind = Self.marks[first] else { return scanStray(first) }
    offset += 1
    append(kind, from: start)
  }

  private static func pairKind(_ first: Unicode.Scalar, _ second: Unicode.Scalar) -> Token.Kind? {
    switch (first, second) {
    case (".", "."): .range
    case ("=", "="): .equal
    case ("!", "="): .notEqual
    case ("<", "="): .lessOrEqual
    case (">", "="): .greaterOrEqual
    default: nil
    }
  }

  static let marks: [Unicode.Scalar: Token.Kind] = [
    "(": .leftParen, ")": .rightParen, "[": .leftBracket, "]": .rightBracket, "{": .leftBrace,
    "}": .rightBrace, "|": .pipe, ",": .comma, ":": .colon, ";": .semicolon, ".": .dot, "=": .assign,
    "+": .plus, "-": .minus, "*": .star, "/": .slash, "<": .less, ">": .greater,
  ]
}
