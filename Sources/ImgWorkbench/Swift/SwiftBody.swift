import ImgSyntax

/// The statements of a translated recipe.
struct SwiftBody {
  enum Line {
    case comment(String)
    /// The type is written out where Swift would infer another, or none.
    case constant(String, type: String?, SwiftCode)
    /// A parsed recipe, whose text takes several lines.
    case recipe(String, text: String, path: String?)
    /// Gives the current image a new value.
    case step(SwiftCode)

    func reads(_ name: String) -> Bool {
      switch self {
      case .constant(_, _, let code), .step(let code): code.names.contains(name)
      case .comment, .recipe: false
      }
    }
  }

  /// The variable that holds the current image.
  static let image = SwiftCode(variable: "image")

  var lines: [Line] = []

  /// Leaves out the constants that nothing reads, of which the compiler would warn.
  func text(returning given: SwiftCode) -> [String] {
    var (lines, result) = (lines, given)
    if result.text == Self.image.text,
      let last = lines.lastIndex(where: { if case .step = $0 { true } else { false } }),
      case .step(let code) = lines[last]
    {
      result = code
      lines.removeSubrange(last...)
    }
    var (needed, changesImage) = (result.names, false)
    var statements: [[String]] = []
    for line in lines.reversed() {
      switch line {
      case .comment(let text): statements.append(["//" + (text.isEmpty ? "" : " " + text)])
      case .constant(let name, let type, let code) where needed.contains(name):
        statements.append(Self.statement("let \(name)\(type.map { ": " + $0 } ?? "") = ", code))
        needed.formUnion(code.names)
      case .recipe(let name, let text, let path) where needed.contains(name):
        statements.append(Self.declaration(of: name, parsing: text, path: path))
      case .step(let code):
        statements.append(Self.statement("image = ", code))
        needed.formUnion(code.names)
        changesImage = true
      case .constant, .recipe: break
      }
    }
    if changesImage { statements.append(["var image = image"]) }
    return statements.reversed().joined() + Self.statement(statements.isEmpty ? "" : "return ", result)
  }

  static func declaration(of name: String, parsing text: String, path: String?) -> [String] {
    var literal = SwiftLiteral.lines(of: text).map { $0.isEmpty ? "" : "  " + $0 }
    literal[literal.count - 1] += (path.map { ", path: " + SwiftLiteral.string($0) } ?? "") + ")"
    return ["let \(name) = try Recipe("] + literal
  }

  /// A chain that is too long for a line has one call on each, and a call that is still too long one argument.
  private static func statement(_ opening: String, _ code: SwiftCode) -> [String] {
    func fits(_ line: String) -> Bool { line.count + 2 <= RecipeFormatter.lineWidth }
    func lines(of call: SwiftCode.Call, after start: String, indentation: String) -> [String] {
      guard !fits(start + call.text), call.arguments.count > 1 else { return [start + call.text] }
      let last = call.arguments.count - 1
      return [start + ".\(call.method)("]
        + call.arguments.enumerated().map { indentation + "  " + $1.text + ($0 == last ? ")" : ",") }
    }
    let start = opening + (code.canThrow ? "try " : "") + code.receiver
    if code.calls.count == 1 { return lines(of: code.calls[0], after: start, indentation: "") }
    let whole = start + code.calls.map(\.text).joined()
    return fits(whole)
      ? [whole] : [start] + code.calls.flatMap { lines(of: $0, after: "  ", indentation: "  ") }
  }
}
