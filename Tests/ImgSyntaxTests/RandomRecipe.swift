import TestSupport

/// Writes recipes from the grammar, with untidy space and comments wherever they may stand.
struct RandomRecipe {
  private var random: SeededGenerator

  init(seed: Int) {
    random = SeededGenerator(seed: seed)
  }

  mutating func text() -> String {
    (0..<number(below: 5)).map { _ in statement() + separator() }.joined()
  }

  /// A recipe with a few characters deleted or put in.
  mutating func damagedText() -> String {
    var characters = Array(text() + " ")
    for _ in 0...number(below: 3) {
      let position = number(below: characters.count)
      let noise = pick(
        "", "", "(", ")", "[", "]", "{", "}", ",", "\n", "#", "\"", "|", ";", ".", "-", " ", ":", "\\")
      characters.replaceSubrange(position..<position + number(below: 2), with: noise)
      characters.append(" ")
    }
    return String(characters)
  }

  private mutating func number(below limit: Int) -> Int { Int.random(in: 0..<limit, using: &random) }
  private mutating func pick(_ options: String...) -> String { options[number(below: options.count)] }
  private mutating func separator() -> String {
    pick("\n", ";", " ;\n", "\n\n\n", " #fade\n", "\n// note\n\n")
  }
  private mutating func gap() -> String {
    pick("", "", "", " ", "\t", "\n", " # why\n", "\n\n #add grain\n  ")
  }
  private mutating func gapAfterValue() -> String { pick("", "", "", " ", "\n", " #bad\n", "\n // so\n") }

  private mutating func statement() -> String {
    switch number(below: 11) {
    case 0: "let a=\(gap())\(pipeline(3))"
    case 1:
      "param p = \(pipeline(1)) in \(pick("0", "-1", "a"))\(pick("..", " .. "))\(pick("1", "-2", " .5"))"
    case 2: "def f(\(gap())a,b=\(pipeline(1))\(pick("", ",")))=\(gap())\(pipeline(3))"
    case 3: output()
    case 5: "\(header()){\(gap())\(pick("", "let a=1;", "f\n"))\(output())\(gapAfterValue())}"
    case 4: pick("import  css", "import \"a\" as b", "test \"a\" gives \"b\" with p=1,\nq=2")
    default: pipeline(3)
    }
  }

  private mutating func output() -> String {
    "output \(pick("o", #""o\(a)""#)) = \(pipeline(2))\(pick("", " with a=1", "\nwith a = [b] ,\nc=-1"))"
  }

  private mutating func header() -> String {
    "for i in \(pipeline(1))\(pick("", " where \(pick("(a)", "-a<1", "[a]==b"))"))\(pick("", " ", "\n"))"
  }

  private mutating func pipeline(_ depth: Int) -> String {
    var text = expression(depth)
    while number(below: 4) == 0 {
      text += "\(gapAfterValue())|\(gap())f\(pick("", "(1)", "(a_rather_long_label: 1)"))"
    }
    return text
  }

  private mutating func items(_ depth: Int, label: String) -> String {
    let items = (0..<number(below: 4)).map { _ in gap() + label + pipeline(depth) + gapAfterValue() }
    return items.joined(separator: ",") + (items.isEmpty ? "" : pick("", ",", ",\n"))
  }

  private mutating func expression(_ depth: Int) -> String {
    guard depth > 0 else {
      return pick("1", ".5", "2e3", "50%", "a", "it", "\"#s\"", "(#f80)", "true", "a.in")
    }
    let inner = depth - 1
    switch number(below: 12) {
    case 0:
      return "\(expression(inner)) \(pick("+", "-", "*", "/", "and ", "or "))\(gap())\(expression(inner))"
    case 1: return pick("-", "not ") + expression(inner)
    case 2: return "(\(gap())\(pipeline(inner))\(gapAfterValue()))"
    case 3: return "[\(items(inner, label: ""))]"
    case 4: return "\(pick("f", "m.f", "f "))(\(items(inner, label: pick("", "r:", "r : "))))"
    case 5: return "a[\(gap())\(pipeline(inner))\(gapAfterValue())].r"
    case 6:
      return
        "if (\(pipeline(inner)))<1 \(gapAfterValue())then \(gap())\(pipeline(inner)) else \(expression(inner))"
    case 7:
      return "{\(gap())let d=\(pipeline(inner))\(pick(";", "\n", ";\n"))\(pipeline(inner))\(gapAfterValue())}"
    case 8: return "[\(gap())\(header()){\(gap())\(pipeline(inner))\(gapAfterValue())}\(gapAfterValue())]"
    case 9: return #""a\( \#(expression(0)) )""#
    default: return expression(0)
    }
  }
}
